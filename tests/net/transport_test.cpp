// No request is known to make the real handler throw, so this gives the real transport one that does.
#include "server/net/transport.hpp"

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace spindrift::net {
namespace {

enum class Fault : std::uint8_t { none, connection, request, response, unreadable, socket, message };

constexpr std::string_view get = "GET / HTTP/1.0\r\n\r\n";
constexpr std::string_view handshake =
    "GET / HTTP/1.1\r\nHost: sea\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
constexpr std::string_view masked_message = "\x81\x81mask\x01";

class Faults : public testing::Test, Handler, WebSocket::Listener {
protected:
    Faults() : thread_([this] { transport_.run(*this); }) {}
    ~Faults() override { kill(getpid(), SIGTERM); }

    // All that the server says until it closes. `then` is sent once it has begun.
    std::string converse(Fault fault, std::string_view first, std::string_view then = {}) {
        fault_ = fault;
        const std::string url = transport_.url();
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(std::stoi(url.substr(url.rfind(':') + 1))),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
        const timeval patience{.tv_sec = 30};
        setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        EXPECT_EQ(connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        send(socket, first.data(), first.size(), MSG_NOSIGNAL);
        std::string heard;
        std::array<char, 1024> piece{};
        ssize_t size = 0;
        while ((size = recv(socket, piece.data(), piece.size(), 0)) > 0) {
            if (heard.empty()) send(socket, then.data(), then.size(), MSG_NOSIGNAL);
            heard.append(piece.data(), size);
        }
        EXPECT_TRUE(size == 0 || errno == ECONNRESET) << "the connection was left open";
        close(socket);
        return heard;
    }

    void expect_still_serving() { EXPECT_TRUE(converse(Fault::none, get).starts_with("HTTP/1.0 200")); }

private:
    void fail_at(Fault fault) const {
        if (fault_ == fault) throw std::logic_error("a fault");
    }

    Peer on_connection(std::string /*address*/) override {
        fail_at(Fault::connection);
        return {};
    }

    void on_request(Peer& /*peer*/, const HttpRequest& request, const Respond& respond) override {
        fail_at(Fault::request);
        HttpResponse response{.status = request.upgrade ? switching_protocols : 200};
        // Beast throws at a field of this length.
        if (fault_ == Fault::response) response.headers.emplace_back("X", std::string(70'000, 'a'));
        transport_.loop(0).post([respond, response] { respond(response); });
    }

    HttpResponse on_unreadable(const HttpRequest& /*request*/, const Problem& /*problem*/) override {
        fail_at(Fault::unreadable);
        return {.status = 400};
    }

    void on_socket(Peer /*peer*/, const HttpRequest& /*request*/,
                   std::shared_ptr<WebSocket> socket) override {
        socket_ = std::move(socket);
        fail_at(Fault::socket);
        socket_->set_listener(*this);
        socket_->read();
    }

    void on_message(std::string_view /*message*/, bool /*text*/) override { fail_at(Fault::message); }
    void on_control_frame() override {}
    void on_written() override {}
    void on_closed() override {}

    std::atomic<Fault> fault_ = Fault::none;
    Transport transport_{{.port = 0, .io_threads = 1, .timeout_seconds = 3600}};
    std::shared_ptr<WebSocket> socket_;
    std::jthread thread_;
};

TEST_F(Faults, AnExceptionOverHttpClosesThatConnectionAlone) {
    for (const Fault fault : {Fault::connection, Fault::request, Fault::response}) {
        EXPECT_EQ(converse(fault, get), "");
        expect_still_serving();
    }
    EXPECT_EQ(converse(Fault::unreadable, "ahoy there\r\n\r\n"), "");
    expect_still_serving();
}

TEST_F(Faults, AnExceptionOnAWebSocketClosesThatConnectionAlone) {
    EXPECT_EQ(converse(Fault::response, handshake), "");
    for (const Fault fault : {Fault::socket, Fault::message}) {
        EXPECT_TRUE(converse(fault, handshake, masked_message).starts_with("HTTP/1.1 101"));
        expect_still_serving();
    }
}

// Such are the acknowledgements of the intents that the last commit made durable.
TEST(Lingering, RunsAllThatWasPostedHoweverManyThreadsShareTheTime) {
    Transport transport({.port = 0, .io_threads = 16});
    int answered = 0;
    for (int answer = 0; answer < 50; ++answer) {
        transport.loop(0).post([&answered] {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
            ++answered;
        });
    }
    transport.linger(Seconds(3600), [] { return true; });
    EXPECT_EQ(answered, 50);
}

}  // namespace
}  // namespace spindrift::net
