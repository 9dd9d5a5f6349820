#include "server/net/transport.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <cstring>

#include "protocol/records/bad_input.hpp"
#include "server/net/connection.hpp"
#include "server/net/hangup.hpp"
#include "server/net/log.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::milliseconds accept_retry{100};
constexpr int most_accepted_at_once = 64;

// Without this the kernel would hold megabytes, which is minutes of the stream, for one who reads slowly.
constexpr int most_unsent_bytes = 16 * 1024;

Steady::duration steady(Transport::Seconds span) {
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

}  // namespace

struct Transport::Loop {
    asio::io_context context{1};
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

    void welcome(Handler& handler, Socket socket) const {
        error_code error;
        const tcp::endpoint remote = socket.remote_endpoint(error);
        if (error || socket.set_option(tcp::no_delay(true), error)) return;
        setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes,
                   sizeof most_unsent_bytes);
        serve_connection(std::move(socket), handler.on_connection(remote.address().to_string()), handler,
                         timeout);
    }
};

std::string HttpRequest::header(std::string_view name) const {
    std::vector<std::string_view> values;
    for (const auto& [key, value] : headers) {
        if (same_ignoring_case(key, name)) values.emplace_back(value);
    }
    return join_list(values);
}

Transport::Transport(const Options& options) : loop_(std::make_unique<Loop>()) {
    allow_many_connections();
    if (heeds_hangup()) loop_->signals.add(SIGHUP);
    loop_->timeout = steady(Seconds(options.timeout_seconds));
    const tcp::endpoint endpoint = resolve(loop_->context, options);
    try {
        loop_->acceptor = decltype(loop_->acceptor)(loop_->context, endpoint);
        loop_->acceptor.non_blocking(true);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot listen on {} port {}: {}. Choose another --port or --host.", options.host,
                        options.port, error.code().message()));
    }
}

Transport::~Transport() = default;

std::string Transport::url() const {
    const tcp::endpoint local = loop_->acceptor.local_endpoint();
    const std::string host = local.address().is_unspecified() ? "127.0.0.1"
                             : local.address().is_v6()        ? "[" + local.address().to_string() + "]"
                                                              : local.address().to_string();
    return fmt::format("http://{}:{}/", host, local.port());
}

void Transport::post(std::function<void()> task) {
    asio::post(loop_->context, std::move(task));
}

void Transport::after(Seconds delay, std::function<void()> task) {
    const auto timer = std::make_shared<asio::steady_timer>(loop_->context, steady(delay));
    timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
}

void Transport::run(Handler& handler) {
    loop_->signals.async_wait([this](error_code, int signal) {
        log_info(fmt::format("stopping on SIG{}", sigabbrev_np(signal)));
        loop_->acceptor.close();
        loop_->context.stop();
    });
    loop_->accept(handler);
    while (!survives([this] { loop_->context.run(); })) {
    }
}

void Transport::linger(Seconds patience, const std::function<bool()>& done) {
    const auto deadline = Steady::now() + steady(patience);
    loop_->context.restart();
    do {
        survives([this] { loop_->context.run_for(std::chrono::milliseconds(10)); });
    } while (!done() && Steady::now() < deadline);
}

void allow_many_connections() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace spindrift::net
