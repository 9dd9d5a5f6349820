// The capital's book of its own ports.
#pragma once

#include <algorithm>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null if the capital does not take that port to be its own.
auto* find_province(auto& realm, PortId port) {
    const auto found = std::ranges::lower_bound(realm.provinces, port, {}, &Province::port);
    return found != realm.provinces.end() && found->port == port ? &*found : nullptr;
}
Province& open_province(const World& world, Realm& realm, PortId port);

// The realm that is ruled from this port, or null.
auto* realm_seated_at(auto& world, const Port& port) {
    return port.fealty.capital == port.id ? world.find(port.fealty.realm) : nullptr;
}

inline double people_in(const Province& province) {
    return province.report.readings[Measure::population];
}

double debt_of(const Realm& realm);
double taxes_of(const Realm& realm);  // a day
// What lenders will let it owe in all. Nothing, after a bankruptcy.
double credit_of(const World& world, const Realm& realm);
inline constexpr std::string_view bankruptcy = "bankruptcy";

// Each cause's people over all its ports, with the mean of their radicalism. The largest comes first.
std::vector<Movement> believed_movements(const Realm& realm);

inline constexpr std::size_t most_writs = 8;  // waiting for one port
// The writ's gold leaves the treasury now.
void draw_writ(World& world, Realm& realm, Province& province, Writ writ);
// Takes back whatever gold was waiting to go there.
void recall_gold(Realm& realm, Province& province);

// A realm's own changes are made at once, and those to its people are sent to every port.
void bring_about(World& world, Realm& realm, const Outcomes& outcomes);
void bring_about(World& world, Port& port, const Outcome& outcome);

}  // namespace spindrift::sim
