#include "server/net/transport.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <cstring>
#include <deque>
#include <thread>

#include "protocol/records/bad_input.hpp"
#include "server/net/connection.hpp"
#include "server/net/hangup.hpp"
#include "server/net/log.hpp"
#include "server/net/text.hpp"
#include "server/net/websocket.hpp"

namespace spindrift::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::milliseconds accept_retry{100};
constexpr int most_accepted_at_once = 64;

// Without this the kernel would hold megabytes, which is minutes of the stream, for one who reads slowly.
constexpr int most_unsent_bytes = 16 * 1024;

Steady::duration steady(Seconds span) {
    return std::chrono::duration_cast<Steady::duration>(span);
}

tcp::endpoint resolve(asio::io_context& context, const Options& options) {
    error_code error;
    const auto found = tcp::resolver(context).resolve(options.host, std::to_string(options.port),
                                                      tcp::resolver::numeric_service, error);
    if (error) {
        throw protocol::BadInput(fmt::format(
            "--host: {} must be an address of this machine, such as 127.0.0.1, 0.0.0.0 or :: ({})",
            protocol::in_quotes(options.host), error.message()));
    }
    return *found.begin();
}

// Whether the step came to its end. An exception costs the connection that it came from, and no more.
template <class Step>
bool survives(Step step) {
    try {
        step();
        return true;
    } catch (const std::exception& error) {
        log_error(fmt::format("serving a connection failed: {}", error.what()));
        return false;
    }
}

// The tick and the store have a core each.
std::uint32_t threads_to_spare() {
    constexpr int cores_kept = 2;
    constexpr int most_threads = 16;
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return static_cast<std::uint32_t>(std::clamp(CPU_COUNT(&cores) - cores_kept, 1, most_threads));
}

struct AsioLoop final : Loop {
    std::atomic<std::size_t> sockets = 0;  // outlives the handlers that hold them
    asio::io_context context{1};
    asio::executor_work_guard<Executor> even_when_idle{context.get_executor()};

    void post(std::function<void()> task) override { asio::post(context, std::move(task)); }

    void after(Seconds delay, std::function<void()> task) override {
        const auto timer = std::make_shared<asio::steady_timer>(context, steady(delay));
        timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
    }

    void run() {
        while (!survives([this] { context.run(); })) {
        }
    }
};

}  // namespace

struct Transport::Listener {
    explicit Listener(std::size_t threads) : loops(threads) {}

    std::deque<AsioLoop> loops;
    asio::io_context& context = loops.front().context;
    asio::signal_set signals{context, SIGINT, SIGTERM};
    asio::basic_socket_acceptor<tcp, Executor> acceptor{context};
    asio::steady_timer retry{context};
    Steady::duration timeout{};
    bool accept_failing = false;

    void accept(Handler& handler) {
        acceptor.async_accept([this, &handler](error_code error, Socket socket) {
            if (!acceptor.is_open()) return;
            if (error) return accept_later(handler, error);
            if (std::exchange(accept_failing, false)) log_info("accepting connections again");
            // Under load the loop comes round slowly, and one connection a round would leave a crowd waiting.
            for (int taken = 1; !error; ++taken) {
                survives([&] { welcome(handler, std::move(socket)); });
                if (taken == most_accepted_at_once) break;
                socket = acceptor.accept(error);
            }
            accept(handler);
        });
    }

    // With no file descriptor to spare, the connection stays in the backlog and would be offered again at
    // once.
    void accept_later(Handler& handler, error_code error) {
        if (!std::exchange(accept_failing, true)) {
            log_warning(fmt::format("cannot accept connections: {}", error.message()));
        }
        retry.expires_after(accept_retry);
        retry.async_wait([this, &handler](error_code) { accept(handler); });
    }

    void welcome(Handler& handler, Socket socket) {
        error_code error;
        const tcp::endpoint remote = socket.remote_endpoint(error);
        if (error || socket.set_option(tcp::no_delay(true), error)) return;
        setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes,
                   sizeof most_unsent_bytes);
        serve_connection(std::move(socket), handler.on_connection(remote.address().to_string()), handler,
                         timeout,
                         [this, &handler](Upgrade upgrade) { hand_over(handler, std::move(upgrade)); });
    }

    void hand_over(Handler& handler, Upgrade upgrade) {
        const auto loop =
            std::ranges::min_element(loops, {}, [](const AsioLoop& one) { return one.sockets.load(); });
        ++loop->sockets;
        upgrade.peer.thread = static_cast<std::size_t>(loop - loops.begin());
        upgrade.peer.thread_pass = {&*loop, [](AsioLoop* left) { --left->sockets; }};
        if (loop != loops.begin()) {
            const tcp family = upgrade.socket.local_endpoint().protocol();
            upgrade.socket = Socket(loop->context, family, upgrade.socket.release());
        }
        loop->post([this, &handler, moved = std::make_shared<Upgrade>(std::move(upgrade))] {
            accept_websocket(std::move(moved->socket), moved->request, std::move(moved->headers), timeout,
                             [&handler, moved](std::shared_ptr<WebSocket> socket) {
                                 handler.on_socket(std::move(moved->peer), moved->request, std::move(socket));
                             });
        });
    }
};

std::string HttpRequest::header(std::string_view name) const {
    std::vector<std::string_view> values;
    for (const auto& [key, value] : headers) {
        if (same_ignoring_case(key, name)) values.emplace_back(value);
    }
    return join_list(values);
}

Transport::Transport(const Options& options)
    : listener_(std::make_unique<Listener>(options.io_threads.value_or(threads_to_spare()))) {
    allow_many_connections();
    if (heeds_hangup()) listener_->signals.add(SIGHUP);
    listener_->timeout = steady(Seconds(options.timeout_seconds));
    const tcp::endpoint endpoint = resolve(listener_->context, options);
    try {
        listener_->acceptor = decltype(listener_->acceptor)(listener_->context, endpoint);
        listener_->acceptor.non_blocking(true);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on {} port {}: {}. Choose another --port or --host.", options.host,
                        options.port, error.code().message()));
    }
}

Transport::~Transport() = default;

std::string Transport::url() const {
    const tcp::endpoint local = listener_->acceptor.local_endpoint();
    const std::string host = local.address().is_unspecified() ? "127.0.0.1"
                             : local.address().is_v6()        ? "[" + local.address().to_string() + "]"
                                                              : local.address().to_string();
    return fmt::format("http://{}:{}/", host, local.port());
}

std::size_t Transport::threads() const {
    return listener_->loops.size();
}

Loop& Transport::loop(std::size_t thread) {
    return listener_->loops.at(thread);
}

void Transport::run(Handler& handler) {
    listener_->signals.async_wait([this](error_code, int signal) {
        log_info(fmt::format("stopping on SIG{}", sigabbrev_np(signal)));
        listener_->acceptor.close();
        listener_->context.stop();
    });
    listener_->accept(handler);
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < threads(); ++thread) {
        others.emplace_back([&loop = listener_->loops[thread]](const std::stop_token& stop) {
            const std::stop_callback on_stop(stop, [&loop] { loop.context.stop(); });
            loop.run();
        });
    }
    listener_->loops.front().run();
}

void Transport::linger(Seconds patience, const std::function<bool()>& done) {
    const auto deadline = Steady::now() + steady(patience);
    const auto turn = steady(Seconds(0.01) / threads());
    // A loop takes its tasks in order, so all the answers that were waiting are sent before this one is run.
    const auto loops_behind = std::make_shared<std::size_t>(threads());
    for (AsioLoop& loop : listener_->loops) {
        loop.context.restart();
        loop.post([loops_behind] { --*loops_behind; });
    }
    do {
        for (AsioLoop& loop : listener_->loops) survives([&] { loop.context.run_for(turn); });
    } while ((*loops_behind > 0 || !done()) && Steady::now() < deadline);
}

void allow_many_connections() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace spindrift::net
