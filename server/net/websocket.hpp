#pragma once

#include "server/net/socket.hpp"
#include "server/net/transport.hpp"

namespace spindrift::net {

// Answers a sound handshake with 101 and `headers`, and calls `opened` if that is sent within `timeout`.
void accept_websocket(Socket socket, const HttpRequest& request, Headers headers, Steady::duration timeout,
                      std::function<void(std::shared_ptr<WebSocket>)> opened);

}  // namespace spindrift::net
