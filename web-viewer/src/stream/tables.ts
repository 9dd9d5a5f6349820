// Generated from the server's description of its stream by `npm run generate`.
