// What a port has built, and what it has promised.
#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/words/labels.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::protocol {

struct WorkView {
    const sim::World& world;
    const sim::Port& port;
    sim::Work work{};
    SPINDRIFT_VIEW(PortWork, "Something that a port builds by levels, and must keep up")
    FIELD(work) { return work; }
    FIELD(level) { return port.works[work].level; }
    FIELD(gives, "In words; empty at level 0") { return describe(world.rules, port, work); }
    FIELD(upkeep, "In gold a day") { return whole(upkeep_of(world.rules, port, work)); }
    FIELD(next_cost, "Of the next level") { return whole(next_level_cost(world.rules, port, work)); }
    FIELD(building, "Whether the port's spare gold goes to it") { return port.policy.project == work; }
    FIELD(progress, "Toward the next level, from 0 to 1") { return share(port.works[work].progress); }
    FIELD(decay, "At 1 it loses a level") { return share(port.works[work].decay); }
};

struct SupplyView {
    const sim::World& world;
    const sim::Supply& supply;
    SPINDRIFT_VIEW(Supply, "A standing deal to send food to an ally")
    FIELDS_OF() { return mention(world, supply.to).value(); }
    FIELD(until, "A tick") { return supply.until; }
};

}  // namespace spindrift::protocol
