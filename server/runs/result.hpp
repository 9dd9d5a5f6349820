// What a headless run saw, as `run --json` prints it.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/records/types.hpp"
#include "server/runs/substep_timer.hpp"
#include "sim/pipeline/census.hpp"
#include "sim/pipeline/dynamics.hpp"
#include "sim/pipeline/history.hpp"

namespace spindrift::runs {

// At the end.
struct Counts {
    std::int64_t people = 0;
    std::uint32_t merchants = 0;
    std::uint32_t pirates = 0;
    std::uint32_t privateers = 0;
    std::uint32_t havens = 0;
    SPINDRIFT_FIELDS(people, merchants, pirates, privateers, havens)
};

// Of the census, over the days that health is judged on.
struct Means {
    double people = 0;
    double gold = 0;
    double prosperity = 0;
    double loyalty = 0;
    double lawlessness = 0;
    double merchants = 0;
    double pirates = 0;
    double privateers = 0;
    double havens = 0;
    SPINDRIFT_FIELDS(people, gold, prosperity, loyalty, lawlessness, merchants, pirates, privateers, havens)
};

// A new field goes last. To have a sweep compare a new group, list it in measures.cpp.
struct Result {
    std::uint64_t seed = 0;
    std::uint32_t islands = 0;
    sim::Tick tick = 0;
    std::string digest;
    SubstepTimes substep_us;
    Counts counts;
    sim::Health health;
    sim::EnumArray<sim::EventKind, std::int64_t> events;
    sim::Dynamics dynamics;
    Means means;
    sim::Goods prices;  // means, likewise
    std::uint64_t dice_seed = 0;
    sim::RealmHistory history;
    sim::RealmHistory recent_history;  // of the last 1,000 days
    SPINDRIFT_FIELDS(seed, islands, tick, digest, substep_us, counts, health, events, dynamics, means, prices,
                     dice_seed, history, recent_history)
};

}  // namespace spindrift::runs

namespace spindrift::protocol {

// It is slow to compile, and is described in one place.
extern template const Type& type_of<runs::Result>();

}  // namespace spindrift::protocol
