#pragma once

#include "server/net/socket.hpp"
#include "server/net/transport.hpp"

namespace spindrift::net {

// A request for a WebSocket that the handler has accepted, and that is still to be answered.
struct Upgrade {
    Socket socket;
    Peer peer;
    HttpRequest request;
    Headers headers;
};

using OnUpgrade = std::function<void(Upgrade)>;

// Speaks HTTP until the peer leaves or upgrades. Each request, with its response, must fit in `timeout`.
void serve_connection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout,
                      OnUpgrade on_upgrade);

}  // namespace spindrift::net
