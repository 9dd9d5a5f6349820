// A realm's ships and companies, by its capital's books unless it says otherwise.
#pragma once

#include <algorithm>
#include "sim/state/world.hpp"

namespace spindrift::sim {

inline bool is_transport(const Rules& rules, HullClass hull) {
    return rules.hulls[hull].companies >= 1;
}

// Null once it has come home, or is lost.
auto* find_squadron(auto& world, SquadronId id) {
    auto& squadrons = world.state.strife.squadrons;
    const auto found = std::ranges::lower_bound(squadrons, id, {}, &Squadron::id);
    return found != squadrons.end() && found->id == id ? &*found : nullptr;
}

double naval_supply(const Rules& rules, const Realm& realm);
double supply_used(const Rules& rules, const Realm& realm);
// Levies apart.
double companies_of(const Realm& realm);
// As many as its soldiers can keep up.
double most_companies(const Rules& rules, const Realm& realm);
double navy_upkeep(const Rules& rules, const Realm& realm);  // a day
double army_pay(const Rules& rules, const Realm& realm);
double warship_price(const Rules& rules, HullClass hull);

// In frigates' worth.
double might_of(const Rules& rules, const Realm& realm);
// Its own and half its allies', over what the other gives out.
double believed_odds(const Rules& rules, const Realm& realm, const Relation& other);
// From the ships that are truly afloat and the men truly under arms.
double true_might(const World& world, const Realm& realm);
// With the allies of both. For the record only.
double true_odds(const World& world, const Realm& realm, RealmId other);

// Those that lie at the capital fit for sea: its transports, or else its warships with the heaviest first.
std::vector<ShipHandle> ships_at_hand(const World& world, const Realm& realm, bool transports);
// Whether that one of the capital's companies can be embarked.
bool is_at_hand(const Rules& rules, const Port& capital, const Company& company);
std::uint32_t companies_at_hand(const World& world, const Realm& realm);

// With two traits from the rules.
Leader new_leader(World& world);

}  // namespace spindrift::sim
