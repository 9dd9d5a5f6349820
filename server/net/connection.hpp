#pragma once

#include "server/net/socket.hpp"
#include "server/net/transport.hpp"

namespace spindrift::net {

// Speaks HTTP until the peer leaves or upgrades. Each request, with its response, must fit in `timeout`.
void serve_connection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout);

}  // namespace spindrift::net
