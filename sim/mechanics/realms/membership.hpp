// Realms begin and end, and ports come and go, through these.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Its ruler and council are the port's own, and it keeps whatever learning the port had.
Realm& found_realm(World& world, Port& capital, const Government& government);
// A free port hoists the flag. The capital learns of it from the port's first return.
void swear_to(World& world, Port& port, Realm& realm);
// The realm ends if this was its capital. Its other ports go on as they were until they hear of it.
void leave_realm(World& world, Port& port, Cause cause, const Realm* for_realm = nullptr);
// The same, with nothing announced.
void lower_flag(World& world, Port& port);
void grant_claim(Port& port, RealmId realm, Tick until);

// Whoever holds the port gives it up, and its faction scatters.
void disband_faction(Port& port);

// What a port shows of itself, and what it has seen of another.
Flag flag_of(const World& world, const Port& port);
const Flag* find_flag(const Port& port, PortId other);
void note_flag(Port& port, const Flag& flag);
// The same for a capital's papers, which keep only other realms' ports.
void note_sighting(Realm& realm, const Flag& flag);

// The realm that it truly belongs to, which is none if that has ended.
RealmId realm_of(const World& world, const Port& port);
RealmId realm_of(const World& world, const Ship& ship);

}  // namespace spindrift::sim
