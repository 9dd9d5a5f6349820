// Takes a world through a stretch of history that another revision of the simulation lived, and that cannot
// be replayed. Only routine life is simulated. What would be news is taken from the events that were told:
// who is afloat, who commands and who rules, what befell each port and what it decreed, and where players
// called and what they dealt.
#pragma once

#include <map>
#include <span>

#include "sim/state/world.hpp"

namespace spindrift::sim {

class Reenactment {
public:
    // `told` is all that happened from the world's present on, in order. It must outlive this.
    Reenactment(World& world, std::span<const Event> told);

    // These two drain the world's events.
    void note_intent();
    void step();
    void finish();

private:
    // What a player's purse and hold should have gained, beyond what they have.
    struct Owed {
        double gold = 0;
        Goods cargo;
    };

    void follow_next();
    void follow_at(Port& port, const Event& event);
    void enrol(const std::optional<ShipActor>& actor, const Event& event);
    void count_dealing(const Event& event, double sign);
    void drain_events();
    void restore_stances();

    World& world_;
    std::span<const Event> told_;
    // As they were last told of.
    std::map<ShipId, ShipActor> ships_;
    std::map<PortId, Keeper> rulers_;
    std::map<PortId, bool> famines_;
    std::map<std::pair<PortId, PortId>, Stance> stances_;
    std::map<ShipId, Owed> owed_;
};

}  // namespace spindrift::sim
