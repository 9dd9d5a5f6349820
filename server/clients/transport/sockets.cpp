#include "server/clients/transport/sockets.hpp"

#include <fmt/core.h>

#include <boost/asio/connect.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <thread>

#include "protocol/records/bad_input.hpp"
#include "server/clients/transport/stream.hpp"

namespace spindrift::clients {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

using Socket = Stream::Socket;

constexpr int narrow_buffer = 4096;
constexpr std::size_t kept_capacity = 8192;
constexpr std::chrono::seconds patience{20};

struct Client {
    Client(asio::io_context& context, std::size_t number, Sockets::Listener& listener)
        : stream(context), number(number), listener(listener) {}

    void handshake(const std::string& host, const std::string& path, protocol::Form frames) {
        stream.set_option(websocket::stream_base::decorator([frames](websocket::request_type& request) {
            if (frames == protocol::Form::binary)
                request.set(http::field::sec_websocket_protocol, "spindrift.v1");
        }));
        auto response = std::make_shared<websocket::response_type>();
        stream.async_handshake(*response, host, path, [this, response](error_code error) {
            if (error == websocket::error::upgrade_declined)
                return listener.on_closed(number, response->body());
            if (!failed(error)) read();
        });
    }

    void read() {
        parked = !reading;
        if (parked) return;
        stream.async_read(inbox, [this](error_code error, std::size_t size) {
            if (failed(error)) return;
            listener.on_message(number, {static_cast<const char*>(inbox.data().data()), size},
                                stream.got_text());
            inbox.clear();
            if (inbox.capacity() > kept_capacity) inbox.shrink_to_fit();
            read();
        });
    }

    bool failed(error_code error) {
        if (error) listener.on_closed(number, stream.next_layer().explain(error));
        return error.failed();
    }

    websocket::stream<Stream, false> stream;
    boost::beast::flat_buffer inbox;
    std::string outgoing;
    std::size_t number;
    Sockets::Listener& listener;
    bool reading = true;
    bool parked = false;  // no read is pending
};

}  // namespace

struct Sockets::Pool {
    Target target;
    Listener& listener;
    Trust trust = target.secure ? system_trust() : nullptr;
    asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
    tcp::resolver::results_type addresses;
    tcp::endpoint endpoint;  // the one that answered
    std::deque<Client> clients;

    void secure_if_asked(Stream& stream, std::function<void(error_code)> done) const {
        if (trust) return stream.secure(trust, target.host, std::move(done));
        done({});
    }

    // Runs one step of a request, whose handler is `done`.
    template <class Start>
    void await(const Stream& stream, Start start) {
        error_code result = asio::error::timed_out;
        start([&](error_code error, const auto&...) { result = error; });
        context.restart();
        context.run_for(patience);
        if (result)
            throw std::runtime_error(
                fmt::format("cannot reach {}: {}", target.authority, stream.explain(result)));
    }
};

Sockets::Sockets(const Target& target, Listener& listener, protocol::Form frames)
    : frames_(frames), pool_(new Pool{target, listener}) {
    error_code error;
    pool_->addresses = tcp::resolver(pool_->context).resolve(target.host, target.port, error);
    if (error) throw std::runtime_error(fmt::format("cannot find {}: {}", target.host, error.message()));
}

Sockets::~Sockets() = default;

std::string Sockets::get(const std::string& path) {
    Stream stream(pool_->context);
    http::request<http::empty_body> request(http::verb::get, pool_->target.base + path, 11);
    request.set(http::field::host, pool_->target.authority);
    boost::beast::flat_buffer buffer;
    http::response<http::string_body> response;
    pool_->await(stream,
                 [&](auto done) { asio::async_connect(stream.next_layer(), pool_->addresses, done); });
    pool_->endpoint = stream.next_layer().remote_endpoint();
    pool_->await(stream, [&](auto done) { pool_->secure_if_asked(stream, done); });
    pool_->await(stream, [&](auto done) { http::async_write(stream, request, done); });
    pool_->await(stream, [&](auto done) { http::async_read(stream, buffer, response, done); });
    if (const std::string elsewhere(response[http::field::location]); !elsewhere.empty()) {
        throw std::runtime_error(fmt::format("{}{} has moved to {}", pool_->target.authority,
                                             std::string(request.target()), protocol::in_quotes(elsewhere)));
    }
    if (response.result() != http::status::ok) {
        throw std::runtime_error(fmt::format("{}{} gave status {}, so no world is served there now",
                                             pool_->target.authority, std::string(request.target()),
                                             response.result_int()));
    }
    return response.body();
}

void Sockets::connect(bool narrow) {
    Client& client = pool_->clients.emplace_back(pool_->context, pool_->clients.size(), pool_->listener);
    Socket& socket = client.stream.next_layer().next_layer();
    error_code error;
    if (client.failed(socket.open(pool_->endpoint.protocol(), error))) return;
    if (narrow) socket.set_option(Socket::receive_buffer_size(narrow_buffer));
    socket.async_connect(pool_->endpoint, [this, &client](error_code refusal) {
        if (client.failed(refusal)) return;
        pool_->secure_if_asked(client.stream.next_layer(), [this, &client](error_code distrust) {
            if (!client.failed(distrust))
                client.handshake(pool_->target.authority, pool_->target.base + "ws", frames_);
        });
    });
}

void Sockets::send(std::size_t client, std::string message) {
    Client& sender = pool_->clients[client];
    if (!sender.outgoing.empty()) return;
    sender.outgoing = std::move(message);
    sender.stream.async_write(asio::buffer(sender.outgoing),
                              [&sender](error_code, std::size_t) { sender.outgoing.clear(); });
}

void Sockets::set_reading(std::size_t client, bool reading) {
    Client& reader = pool_->clients[client];
    reader.reading = reading;
    if (reader.parked) reader.read();
}

void Sockets::run_for(std::chrono::milliseconds time) {
    const auto until = std::chrono::steady_clock::now() + time;
    pool_->context.restart();
    pool_->context.run_until(until);
    std::this_thread::sleep_until(until);
}

}  // namespace spindrift::clients
