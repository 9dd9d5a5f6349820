#include "server/net/connection.hpp"

#include <fmt/core.h>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace spindrift::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using boost::system::error_code;

using Request = http::request<http::string_body>;

// For one that is only being told to go away, or has been.
constexpr std::chrono::seconds brief_timeout{2};

class WebSocket final : public Link, public std::enable_shared_from_this<WebSocket> {
public:
    explicit WebSocket(Socket socket) : stream_(std::move(socket)) {
        stream_.auto_fragment(false);
        stream_.read_message_max(largest_request);
        stream_.control_callback([this](websocket::frame_type, beast::string_view) {
            if (listener_ != nullptr) listener_->on_control_frame();
        });
    }

    void accept(const Request& request, Headers headers, std::function<void(std::shared_ptr<Link>)> opened) {
        stream_.set_option(websocket::stream_base::decorator(
            [headers = std::move(headers)](websocket::response_type& response) {
                for (const auto& [name, value] : headers) response.set(name, value);
            }));
        stream_.async_accept(request,
                             [self = shared_from_this(), opened = std::move(opened)](error_code error) {
                                 if (!error) opened(self);
                             });
    }

    void set_listener(Listener& listener) override { listener_ = &listener; }

    void read() override {
        stream_.async_read(inbox_, [self = shared_from_this()](error_code error, std::size_t size) {
            if (!self->goes_on(error)) return;
            const std::string message(static_cast<const char*>(self->inbox_.data().data()), size);
            self->inbox_ = {};
            self->listener_->on_message(message, self->stream_.got_text());
        });
    }

    void write(std::string_view bytes, bool text) override {
        stream_.text(text);
        stream_.async_write(asio::const_buffer(bytes.data(), bytes.size()),
                            [self = shared_from_this()](error_code error, std::size_t) {
                                // A write is aborted once a close has begun, which the read must see through.
                                if (error == asio::error::operation_aborted) return;
                                if (self->goes_on(error)) self->listener_->on_written();
                            });
    }

    void ping() override {
        if (std::exchange(pinging_, true)) return;
        stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    }

    void close() override {
        if (!stream_.is_open()) return cut();
        stream_.async_close(websocket::close_code::going_away,
                            [self = shared_from_this()](error_code) { self->finish(); });
    }

    void cut() override {
        asio::post(stream_.get_executor(), [self = shared_from_this()] { self->finish(); });
    }

private:
    bool goes_on(error_code error) {
        if (error) finish();
        return listener_ != nullptr;
    }

    void finish() {
        error_code ignored;
        std::ignore = stream_.next_layer().close(ignored);
        if (listener_ != nullptr) std::exchange(listener_, nullptr)->on_closed();
    }

    websocket::stream<Socket, false> stream_;  // without deflate, whose frames could not be shared
    beast::flat_buffer inbox_;
    Listener* listener_ = nullptr;
    bool pinging_ = false;
};

std::optional<Problem> problem_reading(error_code error) {
    if (error == http::error::body_limit) {
        return Problem(Code::too_large, fmt::format("a body may have {} bytes", largest_request));
    }
    if (error == http::error::header_limit) {
        return Problem(Code::too_large, fmt::format("the URL and headers may have {} bytes", largest_header));
    }
    const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                           error != http::error::end_of_stream && error != http::error::partial_message;
    if (malformed) return Problem(Code::bad_request, "this is not HTTP/1.1: " + error.message());
    return std::nullopt;
}

HttpRequest plain_request(const Request& message) {
    HttpRequest request{.method = message.method_string(),
                        .target = message.target(),
                        .body = message.body(),
                        .upgrade = websocket::is_upgrade(message)};
    for (const auto& field : message) request.headers.emplace_back(field.name_string(), field.value());
    return request;
}

// The deadline's handler keeps it alive while it waits for a response.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout)
        : socket_(std::move(socket)),
          deadline_(socket_.get_executor()),
          peer_(std::move(peer)),
          handler_(handler),
          timeout_(peer_.unwelcome ? brief_timeout : timeout) {}

    void read() {
        allow(timeout_);
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->header_limit(largest_header);
        parser_->body_limit(largest_request);
        http::async_read(
            socket_, buffer_, *parser_,
            [self = shared_from_this()](error_code error, std::size_t) { self->on_read(error); });
    }

private:
    void allow(Steady::duration time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](error_code error) {
            if (!error) std::ignore = self->socket_.close(error);
        });
    }

    void on_read(error_code error) {
        if (!error) {
            allow(timeout_);
            handler_.on_request(peer_, plain_request(parser_->get()),
                                [weak = weak_from_this()](auto response) {
                                    if (const auto self = weak.lock()) self->respond(std::move(response));
                                });
        } else if (const auto problem = problem_reading(error)) {
            write(handler_.on_unreadable(*problem), false);
        } else {
            deadline_.cancel();
        }
    }

    void respond(HttpResponse response) {
        if (response.status != switching_protocols) {
            return write(std::move(response), parser_->get().keep_alive() && !peer_.unwelcome);
        }
        deadline_.cancel();
        std::make_shared<WebSocket>(std::move(socket_))
            ->accept(parser_->get(), std::move(response.headers), [self = shared_from_this()](auto link) {
                self->handler_.on_socket(std::move(self->peer_), plain_request(self->parser_->get()),
                                         std::move(link));
            });
    }

    void write(HttpResponse response, bool keep_alive) {
        response_ = {};
        response_.version(parser_->get().version());
        response_.result(response.status);
        for (const auto& [name, value] : response.headers) response_.set(name, value);
        response_.keep_alive(keep_alive);
        if (response_.result() != http::status::not_modified) response_.content_length(response.body.size());
        if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
        http::async_write(socket_, response_,
                          [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                              std::string().swap(self->response_.body());
                              if (!error && keep_alive) return self->read();
                              std::ignore = self->socket_.shutdown(Socket::shutdown_send, error);
                              self->allow(brief_timeout);
                              self->discard_input();
                          });
    }

    // Closing with input unread would reset the connection, and the peer might never see the response.
    void discard_input() {
        buffer_.clear();
        socket_.async_read_some(buffer_.prepare(4096),
                                [self = shared_from_this()](error_code error, std::size_t) {
                                    if (!error) return self->discard_input();
                                    self->deadline_.cancel();
                                });
    }

    Socket socket_;
    asio::steady_timer deadline_;
    Peer peer_;
    Handler& handler_;
    Steady::duration timeout_;
    beast::flat_buffer buffer_;
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
};

}  // namespace

void serve_connection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout) {
    std::make_shared<HttpConnection>(std::move(socket), std::move(peer), handler, timeout)->read();
}

}  // namespace spindrift::net
