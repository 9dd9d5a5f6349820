#include <utility>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr double most_leadership = 3;
constexpr double gentry_enough = 0.025;
constexpr double supply_pace = 0.2;  // a day
constexpr double notable_shortfall = 0.1;

void give_up_the_lost(const World& world, Realm& realm) {
    Admiralty& navy = realm.navy;
    std::erase_if(navy.ships, [&](const FleetEntry& entry) {
        const Ship* moored = entry.due == never ? world.find(entry.ship) : nullptr;
        return entry.due == never ? moored == nullptr || moored->role != Role::navy
                                  : entry.due <= world.now();
    });
    std::erase_if(navy.expeditions, [&](const Expedition& sent) {
        return world.now() > sent.orders.until + days(world.rules.knowledge.overdue_days);
    });
    std::erase_if(realm.statutes.recalled, [&](SquadronId id) {
        return std::ranges::count(navy.expeditions, id, &Expedition::squadron) == 0;
    });
}

// The capital's chandlers victual the ships, and its soldiers hold the army's pay.
void pay_forces(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    Port& capital = world.port(realm.capital);
    const double ships = navy_upkeep(rules, realm);
    const double soldiers = army_pay(rules, realm);
    const double paid =
        note(capital.gold_account, Flow::navy, withdraw(realm, capital.gold, ships, Flow::navy)) +
        withdraw(realm, capital.folk.classes[Calling::soldiers].gold, soldiers, Flow::army);
    realm.revenue -= ships + soldiers;
    const double provided = (ships + soldiers > 0 ? paid / (ships + soldiers) : 1) *
                            lesser(1, naval_supply(rules, realm) / greater(supply_used(rules, realm), 1e-9));
    double& supply = realm.statutes.footing.supply;
    const double before = std::exchange(
        supply, magnitude(provided - supply) < 0.01 ? provided : ease(supply, provided, supply_pace));
    if (magnitude(supply - before) > notable_shortfall) realm.statutes.issued = world.now();
}

// It may keep half of what it could otherwise.
void disarm(World& world, Realm& realm) {
    const Disband ship{realm.id, realm.capital, Unit::ship};
    const Disband company{realm.id, realm.capital, Unit::company};
    if (supply_used(world.rules, realm) > naval_supply(world.rules, realm) / 2 && !check_intent(world, ship))
        apply_intent(world, ship);
    if (companies_of(realm) > most_companies(world.rules, realm) / 2 && !check_intent(world, company))
        apply_intent(world, company);
}

}  // namespace

void keep_forces(World& world, Realm& realm) {
    Admiralty& navy = realm.navy;
    give_up_the_lost(world, realm);
    pay_forces(world, realm);
    if (realm.abroad.disarmed_until > world.now()) disarm(world, realm);
    navy.leadership =
        lesser(most_leadership,
               navy.leadership + world.rules.armies.leadership_per_day *
                                     lesser(1, realm.statutes.survey[Measure::gentry] / gentry_enough));
    for (auto admiral = navy.admirals.begin(); admiral != navy.admirals.end(); ++admiral) {
        if (!dies_of_age(world, admiral->id, admiral->age)) continue;
        announce(world, EventKind::leader_lost,
                 {.former = keeper_of(*admiral, Office::admiral), .cause = Cause::death, .realm = &realm});
        navy.admirals.erase(admiral);
        return;
    }
}

}  // namespace spindrift::sim
