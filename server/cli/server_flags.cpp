#include "server/cli/server_flags.hpp"

#include <csignal>

#include "server/net/log.hpp"

namespace spindrift::cli {

void ServerFlags::add_to(std::vector<Flag>& flags) {
    constexpr std::uint64_t million = 1'000'000;
    flags.insert(
        flags.end(),
        {text_flag("--host", "ADDRESS", "Where to listen; 0.0.0.0 is every interface", net.host),
         whole_flag("--port", "The port for HTTP and WebSocket; 0 picks a free one", net.port, 0, UINT16_MAX),
         text_flag("--nats", "URL", "The NATS server between the world and its relays", bus.url),
         text_flag("--nats-subject", "NAME", "Tells this world from others on the same NATS", bus.subject),
         list_flag("--trusted-proxy", "NETWORK", "A proxy whose X-Forwarded-For is believed",
                   net.trusted_proxies),
         list_flag("--allow-origin", "ORIGIN", "Another site whose pages may use the API and the socket",
                   net.allowed_origins),
         list_flag("--embed-origin", "ORIGIN", "A site that may show /embed in a frame",
                   net.embedding_origins),
         whole_flag("--max-connections", "Connections in all", net.max_connections, 1, million),
         whole_flag("--max-per-client",
                    "Connections from one address (default 256, and any number from localhost)",
                    net.max_per_client, 1, million),
         number_flag("--request-rate", "HTTP requests a second from one address", net.request_rate, 1,
                     million),
         whole_flag("--io-threads",
                    "Threads that write to viewers (default: the cores less two, from 1 to 16)",
                    net.io_threads, 1, 256),
         number_flag("--timeout", "Seconds for which a connection may be silent or stuck",
                     net.timeout_seconds, 1, 3600),
         choice_flag("--log-format", "How the log is written", log_format, {"text", "json"}),
         choice_flag("--log-level", "The least that is logged", log_level, {"info", "warning", "error"}),
         number_flag("--status-every", "Seconds between status lines in the log", net.status_seconds, 0.1,
                     86400)});
}

void ServerFlags::start_log() const {
    // A server outlives whatever was reading its log.
    std::signal(SIGPIPE, SIG_IGN);
    net::start_log(log_format, log_level);
}

}  // namespace spindrift::cli
