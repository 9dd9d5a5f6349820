#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <utility>

namespace spindrift::net {

// Naming the executor saves a type-erased copy in every operation.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// A handler that keeps the connection alive until `step` has run, and closes its socket if that throws. The
// exception goes on to the loop, as one from within Beast does, whose connection is left to time out.
template <class Connection, class Step>
auto guarded(Connection* connection, Step step) {
    return [self = connection->shared_from_this(), step = std::move(step)](auto... results) {
        try {
            step(std::move(results)...);
        } catch (...) {
            self->close_socket();
            throw;
        }
    };
}

}  // namespace spindrift::net
