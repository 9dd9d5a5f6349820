// Which earlier event led to a later one. The later names its cause and its parties, and those pick out the
// last event of one kind that befell one subject: a "lead".
#pragma once

#include "sim/state/event.hpp"

namespace spindrift::protocol::annals {

// Those for which this event is now the latest, such as "raid port 3".
std::vector<std::string> leads_left_by(const sim::Event& event);

struct Lead {
    std::string name;
    sim::Tick within = 0;  // an older event is no cause
};

std::optional<Lead> lead_to(const sim::Event& event);

}  // namespace spindrift::protocol::annals
