// A TCP connection, with TLS or without, as one type, so that Beast is compiled once for both.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/role.hpp>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace boost::asio::ssl {
class context;
}

namespace spindrift::clients {

// Believes the authorities in the system's store. It is slow to load, so connections share one.
using Trust = std::shared_ptr<boost::asio::ssl::context>;
Trust system_trust();

class Stream {
public:
    using executor_type = boost::asio::io_context::executor_type;
    using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;
    using Error = boost::system::error_code;

    explicit Stream(boost::asio::io_context& context);
    ~Stream();

    // Starts TLS on a connected socket. It fails unless the certificate is trusted and names `host`.
    void secure(const Trust& trust, const std::string& host, std::function<void(Error)> done);
    // The error in words, with what was wrong with the certificate if that is the cause.
    [[nodiscard]] std::string explain(Error error) const;

    // The rest is what Beast asks of a stream.

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
        const auto parts = list<boost::asio::mutable_buffer>(buffers);
        read_securely(parts, erase_type(std::forward<Handler>(handler)));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
        const auto parts = list<boost::asio::const_buffer>(buffers);
        write_securely(parts, erase_type(std::forward<Handler>(handler)));
    }

    // The WebSocket's own closing handshake has shown that nothing was cut short.
    template <class Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, Stream& stream, Handler handler) {
        Error error;
        error = stream.socket_.close(error);
        boost::asio::post(stream.get_executor(), boost::beast::bind_front_handler(std::move(handler), error));
    }

private:
    struct Tls;
    using Transferred = std::function<void(Error, std::size_t)>;

    template <class Buffer, class Buffers>
    static std::vector<Buffer> list(const Buffers& buffers) {
        return {boost::asio::buffer_sequence_begin(buffers), boost::asio::buffer_sequence_end(buffers)};
    }

    // Beast's handlers cannot be copied.
    template <class Handler>
    static Transferred erase_type(Handler handler) {
        return [shared = std::make_shared<Handler>(std::move(handler))](Error error, std::size_t size) {
            (*shared)(error, size);
        };
    }

    void read_securely(const std::vector<boost::asio::mutable_buffer>& buffers, Transferred done);
    void write_securely(const std::vector<boost::asio::const_buffer>& buffers, Transferred done);

    Socket socket_;
    std::unique_ptr<Tls> tls_;
};

}  // namespace spindrift::clients
