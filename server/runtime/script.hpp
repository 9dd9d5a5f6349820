// What a side world does in place of the live sea's plain substep. It belongs to its runner's tick thread.
#pragma once

#include <string>

#include "protocol/chronicle/entry.hpp"
#include "protocol/intents/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::host {

class Script {
public:
    virtual ~Script() = default;

    virtual void step(sim::World& world) = 0;
    // Why the clock must not run, or nothing. Asked before every substep.
    virtual std::string why_held(const sim::World& world) = 0;
    // Whether substeps are to run as fast as they can, whatever the clock says.
    [[nodiscard]] virtual bool hurries(const sim::World& /*world*/) const { return false; }
    // Adds what the annals made of an entry, if it is one of theirs.
    virtual void judge(protocol::Entry& /*entry*/) {}
    // Throws a Problem for an intent that has no place in this world.
    virtual void vet(const protocol::Intent& intent) const = 0;
};

}  // namespace spindrift::host
