// The page, the API and the socket on one port, for whichever authority it is given.
#pragma once

#include <memory>
#include <string>

#include "server/net/admission.hpp"
#include "server/net/authority.hpp"
#include "server/net/metrics.hpp"
#include "server/net/transport.hpp"
#include "server/net/viewer_hub.hpp"

namespace spindrift::net {

class FrontEnd;

// The authority must be stopped before this is destroyed.
class Server {
public:
    // Binds at once, so that a busy port is found before anything else is touched.
    explicit Server(Options options);
    ~Server();

    [[nodiscard]] std::string url() const { return transport_.url(); }
    Metrics& metrics() { return metrics_; }

    // Serves until a signal to stop. Then it calls `stop_authority`, sends what that settled, and closes the
    // sockets properly.
    void run(Authority& authority, const std::function<void()>& stop_authority);

private:
    // Over all the threads.
    std::uint64_t total(std::atomic<std::uint64_t> ViewerHub::Figures::* figure);
    void show_totals();
    void log_status_later(const Authority& authority);

    Options options_;
    std::string frame_ancestors_;
    Metrics metrics_;
    Admission admission_;
    Transport transport_;
    ViewerHubs hubs_;
    std::unique_ptr<FrontEnd> front_end_;
};

}  // namespace spindrift::net
