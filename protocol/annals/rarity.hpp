// What is great: an event is scored against its own sea's past, and must clear a bar that moves to keep
// great events rare.
#pragma once

#include "sim/state/event.hpp"

namespace spindrift::protocol::annals {

// From this importance an event is scored, and the annals keep it.
inline constexpr int notable = 50;

// What was at stake: its gold, or failing that its amount.
double stakes_of(const sim::Event& event);

struct Precedent {
    std::int64_t notable_events = 0;  // before this one
    std::int64_t of_its_kind = 0;
    double stakes_of_its_kind = 0;  // summed
    std::int64_t ports_of_its_realms = 0;
    bool breaks_a_record = false;
};

int score_of(const sim::Event& event, int importance, const Precedent& precedent);

// The host's own doings are great whatever else has happened, and do not move the bar.
bool is_hosts_doing(sim::EventKind kind);

struct Bar {
    double level = 122;
    sim::Tick tick = 0;
    std::int64_t great_day = -1;

    // Whether an event of that score is great. The bar rises with each that is, and sinks with time.
    bool admits(int score, sim::Tick now, std::int64_t islands);
};

}  // namespace spindrift::protocol::annals
