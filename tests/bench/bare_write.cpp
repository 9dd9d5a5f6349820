// The least that a frame can cost: Beast writing the same bytes to many loopback sockets ten times a second,
// with nothing else to do. BARE_VIEWERS and BARE_BYTES set how many, and how large.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/websocket.hpp>
#include <cstdlib>
#include <deque>
#include <thread>

namespace spindrift {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using Stream = boost::beast::websocket::stream<Socket, false>;

constexpr std::string_view upgrade_request =
    "GET / HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

std::size_t setting(const char* name, std::size_t otherwise) {
    const char* const text = std::getenv(name);
    return text == nullptr ? otherwise : std::stoul(text);
}

void drain(Socket& socket, asio::mutable_buffer room) {
    socket.async_read_some(room, [&socket, room](error_code error, std::size_t) {
        if (!error) drain(socket, room);
    });
}

void bare_write(benchmark::State& state) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    asio::io_context writing(1);
    asio::io_context reading(1);
    asio::basic_socket_acceptor<tcp, Socket::executor_type> acceptor(writing,
                                                                     {asio::ip::address_v4::loopback(), 0});
    std::deque<Stream> streams;
    std::deque<Socket> readers;
    std::string room(65536, '\0');
    while (streams.size() < setting("BARE_VIEWERS", 1000)) {
        readers.emplace_back(reading).connect(acceptor.local_endpoint());
        asio::write(readers.back(), asio::buffer(upgrade_request));
        drain(readers.back(), asio::buffer(room));
        Stream& stream = streams.emplace_back(acceptor.accept());
        stream.next_layer().set_option(tcp::no_delay(true));
        stream.auto_fragment(false);
        stream.binary(true);
        stream.accept();
    }
    const std::jthread reader([&] { reading.run(); });

    const std::string frame(setting("BARE_BYTES", 400), 'x');
    auto due = std::chrono::steady_clock::now();
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(streams.size()))) {
        std::this_thread::sleep_until(due += std::chrono::milliseconds(100));
        for (Stream& stream : streams)
            stream.async_write(asio::buffer(frame), [](error_code, std::size_t) {});
        writing.restart();
        writing.run();
    }
    reading.stop();
}

// Fifty frames. Its CPU time is the writing thread's, for one write.
BENCHMARK(bare_write)
    ->Iterations(static_cast<benchmark::IterationCount>(50 * setting("BARE_VIEWERS", 1000)))
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace spindrift
