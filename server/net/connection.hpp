#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <chrono>

#include "server/net/transport.hpp"

namespace spindrift::net {

// Naming the executor saves a type-erased copy in every operation.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// Speaks HTTP until the peer leaves or upgrades. Each request, with its response, must fit in `timeout`.
void serve_connection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout);

}  // namespace spindrift::net
