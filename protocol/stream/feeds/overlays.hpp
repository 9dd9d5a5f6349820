// The figures that can be painted on every port. The viewer builds its menu and legends from this list.
#pragma once

#include <functional>

#include "protocol/stream/description.hpp"
#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {

struct Overlay {
    std::string name;
    std::string_view meaning;
    std::string_view unit;
    double low = 0;
    double high = 1;
    double step = 0.02;  // readings are rounded to this, so a port is mentioned only when the eye could tell
    Shading shading{};
    std::function<double(const sim::World&, const sim::Port&)> read;
    std::vector<std::string> (*categories)(const sim::World&) = nullptr;
};

std::span<const Overlay> overlays();

// A price overlay's range is in shares of the base price, which each world sets for itself.
double range_scale(const sim::Rules& rules, const Overlay& overlay);

std::string price_name(sim::Good good);

}  // namespace spindrift::protocol
