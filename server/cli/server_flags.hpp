// The flags that `serve` and `relay` share.
#pragma once

#include <string>
#include <vector>

#include "server/cli/flag.hpp"
#include "server/net/options.hpp"
#include "server/relay/bus.hpp"

namespace spindrift::cli {

struct ServerFlags {
    net::Options net;
    relay::BusOptions bus;
    std::string log_format = "text";
    std::string log_level = "info";

    void add_to(std::vector<Flag>& flags);
    void start_log() const;
};

}  // namespace spindrift::cli
