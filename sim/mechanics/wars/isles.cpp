#include "sim/mechanics/wars/isles.hpp"

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"

namespace spindrift::sim {
namespace {

bool is_believed_empty(const World& world, const Realm& realm, PortId isle) {
    if (find_province(realm, isle) != nullptr) return false;
    if (const Prospectus* known = find_prospectus(realm, isle)) return !known->closed;
    const bool reported = std::ranges::any_of(
        realm.provinces, [&](const Province& province) { return province.report.ruin == isle; });
    return reported || (isle.value >= world.state.first_ports() && find_sighting(realm, isle) == nullptr);
}

}  // namespace

double harshness_of(const World& world, PortId isle) {
    return isle.value < world.state.first_ports()
               ? 0
               : Dice(world.state.seed, "harshness", isle.value, 0).share();
}

double free_colonial_points(const World& world, const Realm& realm) {
    const auto& rules = world.rules.colonies;
    if (government_of(world.rules, realm.statutes).league) return 0;
    const EnumArray<Tenure, double> upkeep{{0, 1.5 * rules.colony_points, rules.colony_points}};
    double points = supply_used(world.rules, realm);
    for (const Province& province : realm.provinces)
        points +=
            rules.dockyard_points * province.report.levels[Work::dockyard] - upkeep[province.report.tenure];
    for (const Prospectus& isle : realm.abroad.isles)
        points -= isle.closed ? 0 : rules.stake_points * isle.level;
    return points;
}

bool could_settle(const World& world, const Realm& realm, PortId isle) {
    const auto& rules = world.rules.colonies;
    if (harshness_of(world, isle) > rules.hardihood + bonus(world, realm, Stat::hardihood) ||
        !is_believed_empty(world, realm, isle))
        return false;
    double dockyard = 0;
    double nearest = 1e9;
    for (const Province& province : realm.provinces) {
        dockyard = greater(dockyard, province.report.levels[Work::dockyard]);
        nearest = lesser(nearest, days_between(world, province.port, isle));
    }
    return nearest <= rules.range_days * (1 + dockyard / 4);
}

void award_race(World& world, PortId isle, RealmId winner) {
    Race* race = find_race(world, isle);
    if (race == nullptr) return;
    std::erase_if(race->stakes, [&](const Stake& stake) { return stake.realm != winner; });
    race->phase = RacePhase::won;
    race->since = world.now();
}

}  // namespace spindrift::sim
