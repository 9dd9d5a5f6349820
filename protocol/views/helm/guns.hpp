// How her guns lie on the ship that she is fighting.
#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/words/gunnery.hpp"
#include "sim/systems/players/deck.hpp"

namespace spindrift::protocol {

struct GunsView : sim::DeckView {
    const sim::Ship& foe;
    SPINDRIFT_VIEW(Guns, "How her guns lie on her quarry, or else on a ship that is attacking her")
    FIELD(foe) { return mention(world, foe.handle).value(); }
    FIELD(state) { return gun_state(world, ship, foe); }
    FIELD(battery, "What bears now") { return battery_bearing(world, ship, foe); }
    FIELD(turn, "The least that would bring a broadside to bear, in degrees to starboard") {
        return turn_to_bear(world, ship, foe);
    }
    FIELD(hit_chance, "Of each salvo. Null out of range") {
        return only_if(in_gun_range(world, ship, foe), share(hit_chance(world, ship, foe)));
    }
    FIELD(weather_gauge, "Whether she is to windward") { return to_windward(world, ship, foe) > 0; }
    FIELD(text) { return tell_guns(world, ship, foe); }
};

}  // namespace spindrift::protocol
