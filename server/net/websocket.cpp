#include "server/net/websocket.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

namespace spindrift::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using boost::system::error_code;

class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket> {
public:
    explicit BeastSocket(Socket socket) : stream_(std::move(socket)) {
        stream_.auto_fragment(false);
        stream_.read_message_max(largest_request);
        stream_.control_callback([this](websocket::frame_type, beast::string_view) {
            if (listener_ != nullptr) listener_->on_control_frame();
        });
    }

    void accept(const HttpRequest& request, Headers headers, Steady::duration timeout,
                std::function<void(std::shared_ptr<WebSocket>)> opened) {
        // Beast is shown only what the handler has approved, so it finds nothing of its own to refuse.
        http::request<http::empty_body> handshake(http::verb::get, "/", 11);
        handshake.set(http::field::connection, "upgrade");
        handshake.set(http::field::upgrade, "websocket");
        for (const char* name : {"Host", "Sec-WebSocket-Key", "Sec-WebSocket-Version"}) {
            handshake.set(name, request.header(name));
        }
        stream_.set_option(websocket::stream_base::timeout{timeout, websocket::stream_base::none(), false});
        stream_.set_option(websocket::stream_base::decorator(
            [headers = std::move(headers)](websocket::response_type& response) {
                for (const auto& [name, value] : headers) response.set(name, value);
            }));
        stream_.async_accept(handshake, guarded(this, [this, opened = std::move(opened)](error_code error) {
                                 if (!error) opened(shared_from_this());
                             }));
    }

    void set_listener(Listener& listener) override { listener_ = &listener; }

    void read() override {
        stream_.async_read(inbox_, guarded(this, [this](error_code error, std::size_t size) {
                               if (!goes_on(error)) return;
                               const std::string message(static_cast<const char*>(inbox_.data().data()),
                                                         size);
                               inbox_ = {};
                               listener_->on_message(message, stream_.got_text());
                           }));
    }

    void write(std::string_view bytes, bool text) override {
        stream_.text(text);
        stream_.async_write(asio::const_buffer(bytes.data(), bytes.size()),
                            guarded(this, [this](error_code error, std::size_t) {
                                // A write is aborted once a close has begun, which the read must see through.
                                if (error == asio::error::operation_aborted) return;
                                if (goes_on(error)) listener_->on_written();
                            }));
    }

    void ping() override {
        if (std::exchange(pinging_, true)) return;
        stream_.async_ping({}, guarded(this, [this](error_code) { pinging_ = false; }));
    }

    void close() override {
        if (!stream_.is_open()) return cut();
        stream_.async_close(websocket::close_code::going_away,
                            guarded(this, [this](error_code) { finish(); }));
    }

    void cut() override {
        asio::post(stream_.get_executor(), guarded(this, [this] { finish(); }));
    }

    void close_socket() {
        error_code ignored;
        std::ignore = stream_.next_layer().close(ignored);
    }

private:
    bool goes_on(error_code error) {
        if (error) finish();
        return listener_ != nullptr;
    }

    void finish() {
        close_socket();
        if (listener_ != nullptr) std::exchange(listener_, nullptr)->on_closed();
    }

    websocket::stream<Socket, false> stream_;  // without deflate, whose frames could not be shared
    beast::flat_buffer inbox_;
    Listener* listener_ = nullptr;
    bool pinging_ = false;
};

}  // namespace

void accept_websocket(Socket socket, const HttpRequest& request, Headers headers, Steady::duration timeout,
                      std::function<void(std::shared_ptr<WebSocket>)> opened) {
    std::make_shared<BeastSocket>(std::move(socket))
        ->accept(request, std::move(headers), timeout, std::move(opened));
}

}  // namespace spindrift::net
