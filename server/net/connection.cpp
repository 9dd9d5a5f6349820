#include "server/net/connection.hpp"

#include <fmt/core.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "protocol/records/bad_input.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;
using protocol::in_quotes;

using Parser = http::request_parser<http::string_body>;

// For one that is only being told to go away, or has been.
constexpr std::chrono::seconds brief_timeout{2};
constexpr unsigned http_1_1 = 11;
// Room for the largest body to come a byte to a chunk.
constexpr std::size_t largest_chunked_body = 8 * largest_request;
constexpr std::string_view host_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~%!$&'()*+;=:[]";

Problem too_large(std::string_view what, std::size_t bytes) {
    return {Code::too_large, fmt::format("{} may have {} bytes", what, bytes)};
}

// `taken` is how many bytes of the head, or else of the body, have been parsed.
std::optional<Problem> problem_reading(error_code error, bool in_head, std::size_t taken) {
    if (error == http::error::body_limit) return too_large("a body", largest_request);
    if (error == http::error::header_limit || error == http::error::buffer_overflow ||
        (in_head && taken > largest_header)) {
        return too_large(in_head ? "the URL and headers" : "a chunk's header, or the trailers,",
                         largest_header);
    }
    if (taken > largest_chunked_body)
        return too_large("a body with its chunks' headers", largest_chunked_body);
    const bool malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                           error != http::error::end_of_stream && error != http::error::partial_message;
    if (malformed) return Problem(Code::bad_request, "this is not HTTP/1.1: " + error.message());
    return std::nullopt;
}

// What Beast lets pass, though a proxy might see another host in it, or another end to the body.
std::optional<Problem> problem_in_head(const Parser& parser, const HttpRequest& request) {
    const auto& head = parser.get();
    if (request.target.path.empty()) {
        return Problem(Code::bad_request, "the target must be a path, or an http URL with no user in it");
    }
    const std::size_t hosts = head.count(http::field::host);
    if (hosts > 1 || (hosts == 0 && head.version() == http_1_1)) {
        return Problem(Code::bad_request, fmt::format("Host: must be given once, not {} times", hosts));
    }
    if (const std::string host = request.header("Host");
        host.find_first_not_of(host_characters) != std::string::npos) {
        return Problem(Code::bad_request, "Host: must be a name or an address, not " + in_quotes(host));
    }
    if (head.count(http::field::transfer_encoding) == 0) return std::nullopt;
    if (head.version() != http_1_1) return Problem(Code::bad_request, "Transfer-Encoding: needs HTTP/1.1");
    if (const std::string coding = request.header("Transfer-Encoding");
        !parser.chunked() || !same_ignoring_case(coding, "chunked")) {
        return Problem(Code::bad_request, "Transfer-Encoding: must be chunked, not " + in_quotes(coding));
    }
    return std::nullopt;
}

HttpRequest plain_head(const Parser::value_type& head) {
    HttpRequest request{.method = head.method_string(),
                        .target = parse_target(head.target()).value_or(Target{}),
                        .upgrade = beast::websocket::is_upgrade(head)};
    // A whole URL overrules Host.
    if (!request.target.host.empty()) request.headers.emplace_back("Host", request.target.host);
    for (const auto& field : head) {
        if (field.name() == http::field::host && !request.target.host.empty()) continue;
        request.headers.emplace_back(field.name_string(), field.value());
    }
    return request;
}

// The deadline's handler keeps it alive while it waits for a response.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout, OnUpgrade on_upgrade)
        : socket_(std::move(socket)),
          deadline_(socket_.get_executor()),
          peer_(std::move(peer)),
          handler_(handler),
          on_upgrade_(std::move(on_upgrade)),
          timeout_(peer_.unwelcome ? brief_timeout : timeout) {}

    void read_request() {
        allow(timeout_);
        request_.reset();
        taken_ = 0;
        parser_ = std::make_unique<Parser>();
        parser_->header_limit(largest_header);
        parser_->body_limit(largest_request);
        read();
    }

    void close_socket() {
        error_code ignored;
        std::ignore = socket_.close(ignored);
        deadline_.cancel();
    }

private:
    void allow(Steady::duration time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](error_code error) {
            if (!error) self->close_socket();
        });
    }

    // The head, or one piece of the body, at a time: Beast counts only some of a request against its limits.
    void read() {
        http::async_read_some(
            socket_, buffer_, *parser_,
            guarded(this, [this](error_code error, std::size_t size) { on_read(error, size); }));
    }

    void on_read(error_code error, std::size_t size) {
        const bool in_head = !request_;
        // Beast will add any trailers to the headers, so these are copied first.
        if (in_head) request_ = plain_head(parser_->get());
        taken_ += size;
        auto problem = problem_reading(error, in_head, taken_);
        if (error && !problem) return close_socket();
        if (in_head && !problem) problem = problem_in_head(*parser_, *request_);
        if (problem) return write(handler_.on_unreadable(*request_, *problem), false);
        if (in_head) {
            taken_ = 0;
            keep_alive_ = parser_->keep_alive() && !peer_.unwelcome;
        }
        if (parser_->is_done()) return hand_over();
        in_head&& awaits_continue() ? invite_body() : read();
    }

    [[nodiscard]] bool awaits_continue() const {
        return parser_->get().version() == http_1_1 &&
               http::token_list(request_->header("Expect")).exists("100-continue");
    }

    void invite_body() {
        static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
        asio::async_write(socket_, asio::buffer(go_on), guarded(this, [this](error_code error, std::size_t) {
                              error ? close_socket() : read();
                          }));
    }

    void hand_over() {
        allow(timeout_);
        request_->body = std::move(parser_->get().body());
        handler_.on_request(peer_, *request_, [weak = weak_from_this()](HttpResponse response) {
            if (const auto self = weak.lock())
                guarded(self.get(), [&] { self->respond(std::move(response)); })();
        });
    }

    void respond(HttpResponse response) {
        if (response.status != switching_protocols) return write(std::move(response), keep_alive_);
        deadline_.cancel();
        on_upgrade_({std::move(socket_), std::move(peer_), *request_, std::move(response.headers)});
    }

    void write(HttpResponse response, bool keep_alive) {
        response_ = {};
        response_.version(parser_->get().version());
        response_.result(response.status);
        for (const auto& [name, value] : response.headers) response_.insert(name, value);
        response_.keep_alive(keep_alive);
        if (response_.result() != http::status::not_modified &&
            response_.result() != http::status::no_content) {
            response_.content_length(response.body.size());
            if (request_->method != "HEAD") response_.body() = std::move(response.body);
        }
        http::async_write(socket_, response_,
                          guarded(this, [this, keep_alive](error_code error, std::size_t) {
                              std::string().swap(response_.body());
                              if (!error && keep_alive) return read_request();
                              std::ignore = socket_.shutdown(Socket::shutdown_send, error);
                              allow(brief_timeout);
                              discard_input();
                          }));
    }

    // Closing with input unread would reset the connection, and the peer might never see the response.
    void discard_input() {
        buffer_.clear();
        socket_.async_read_some(buffer_.prepare(buffer_.max_size()),
                                guarded(this, [this](error_code error, std::size_t) {
                                    error ? close_socket() : discard_input();
                                }));
    }

    Socket socket_;
    asio::steady_timer deadline_;
    Peer peer_;
    Handler& handler_;
    OnUpgrade on_upgrade_;
    Steady::duration timeout_;
    // Beast gathers a chunk's header and the trailers here whole, with no limit of its own.
    beast::flat_buffer buffer_{largest_header};
    std::unique_ptr<Parser> parser_;
    std::size_t taken_ = 0;
    std::optional<HttpRequest> request_;  // once the head has come
    bool keep_alive_ = false;
    http::response<http::string_body> response_;
};

}  // namespace

void serve_connection(Socket socket, Peer peer, Handler& handler, Steady::duration timeout,
                      OnUpgrade on_upgrade) {
    std::make_shared<HttpConnection>(std::move(socket), std::move(peer), handler, timeout,
                                     std::move(on_upgrade))
        ->read_request();
}

}  // namespace spindrift::net
