#include "sim/mechanics/wars/forces.hpp"

#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/wars/relations.hpp"

namespace spindrift::sim {
namespace {

constexpr double company_might = 0.4;
constexpr double least_might = 1.5;  // any realm has walls and levies
constexpr double ally_worth = 0.5;   // it may come late, or not at all
constexpr double ready_for_sea = 0.8;

double ship_might(const Rules& rules, HullClass hull) {
    return is_transport(rules, hull) ? 0 : rules.hulls[hull].supply;
}

bool would_fight_for(const Relation& relation) {
    return relation.allied || relation.vassalage != Bond::none;
}

double true_side(const World& world, const Realm& realm, RealmId against, bool defending) {
    double might = true_might(world, realm);
    for (const Relation& relation : realm.abroad.relations) {
        const Realm* ally = world.find(relation.realm);
        const bool comes = would_fight_for(relation) || (defending && relation.sphere == Bond::above);
        if (ally != nullptr && comes && ally->id != against) might += ally_worth * true_might(world, *ally);
    }
    return might;
}

}  // namespace

double naval_supply(const Rules& rules, const Realm& realm) {
    double supply = 0;
    for (const Province& province : realm.provinces) {
        const double level = province.report.levels[Work::dockyard];
        supply +=
            rules.squadrons.port_supply + (level > 0 ? rules.squadrons.dockyard_supply * (1 + level) / 2 : 0);
    }
    return supply;
}

double supply_used(const Rules& rules, const Realm& realm) {
    double used = 0;
    for (const FleetEntry& entry : realm.navy.ships) used += rules.hulls[entry.hull_class].supply;
    return used;
}

double companies_of(const Realm& realm) {
    double companies = 0;
    for (const Province& province : realm.provinces) companies += province.report.companies;
    for (const Expedition& expedition : realm.navy.expeditions) companies += expedition.companies;
    return companies;
}

double most_companies(const Rules& rules, const Realm& realm) {
    const Readings& survey = realm.statutes.survey;
    return 1 + survey[Measure::soldiers] * survey[Measure::population] / rules.armies.company_men;
}

double navy_upkeep(const Rules& rules, const Realm& realm) {
    double upkeep = 0;
    for (const FleetEntry& entry : realm.navy.ships) upkeep += rules.hulls[entry.hull_class].upkeep;
    return upkeep;
}

double army_pay(const Rules& rules, const Realm& realm) {
    return companies_of(realm) * rules.armies.company_men * rules.armies.pay;
}

double warship_price(const Rules& rules, HullClass hull) {
    return rules.goods[Good::ships].base_price * rules.hulls[hull].price;
}

double might_of(const Rules& rules, const Realm& realm) {
    double might = least_might + company_might * companies_of(realm);
    for (const FleetEntry& entry : realm.navy.ships) might += ship_might(rules, entry.hull_class);
    return might;
}

double believed_odds(const Rules& rules, const Realm& realm, const Relation& other) {
    double might = might_of(rules, realm);
    for (const Relation& relation : realm.abroad.relations)
        might += would_fight_for(relation) && &relation != &other ? ally_worth * relation.repute.might : 0;
    return might / greater(least_might, other.repute.might);
}

double true_might(const World& world, const Realm& realm) {
    const Rules& rules = world.rules;
    double ships = 0;
    double companies = 0;
    for (const FleetEntry& entry : realm.navy.ships) {
        const Ship* ship = world.find(entry.ship);
        if (ship == nullptr || ship->role != Role::navy || ship->flag.realm != realm.id) continue;
        ships += ship_might(rules, ship->hull_class);
        companies += men_in(ship->troops) / rules.armies.company_men;
    }
    for (const PortId id : realm.standing.ports) {
        companies += companies_at(rules, world.port(id), [&](const Company& company) {
            return company.realm == realm.id && !company.levy;
        });
    }
    return least_might + ships + company_might * companies;
}

double true_odds(const World& world, const Realm& realm, RealmId other) {
    const Realm* foe = world.find(other);
    return true_side(world, realm, other, false) /
           (foe != nullptr ? true_side(world, *foe, realm.id, true) : least_might);
}

std::vector<ShipHandle> ships_at_hand(const World& world, const Realm& realm, bool transports) {
    std::vector<ShipHandle> ships;
    for (const FleetEntry& entry : realm.navy.ships) {
        const Ship* ship = entry.due == never ? world.find(entry.ship) : nullptr;
        if (ship != nullptr && ship->role == Role::navy && !ship->squadron && world.helm(*ship).moored &&
            is_transport(world.rules, ship->hull_class) == transports &&
            lesser(ship->hull, ship->rig) >= ready_for_sea)
            ships.push_back(entry.ship);
    }
    std::ranges::sort(ships, {}, [&](ShipHandle ship) {
        return std::pair(-world.rules.hulls[world.find(ship)->hull_class].supply, ship.id);
    });
    return ships;
}

bool is_at_hand(const Rules& rules, const Port& capital, const Company& company) {
    return is_loyal(capital, company) && !company.levy && !capital.battle &&
           company.men >= rules.armies.company_men / 2;
}

std::uint32_t companies_at_hand(const World& world, const Realm& realm) {
    const Port& capital = world.port(realm.capital);
    return static_cast<std::uint32_t>(std::ranges::count_if(capital.companies, [&](const Company& company) {
        return is_at_hand(world.rules, capital, company);
    }));
}

Leader new_leader(World& world) {
    Leader leader{.id = PersonId{world.state.people_named++}, .since = world.now()};
    Dice dice = world.dice("person", leader.id.value);
    leader.name = person_name(dice);
    leader.age = dice.between(28, 55);
    for (int drawn = 0; drawn < 2 && !world.rules.leader_traits.empty(); ++drawn) {
        const LeaderTrait& trait = dice.pick(world.rules.leader_traits);
        if (std::ranges::count(leader.traits, trait.name) > 0) continue;
        leader.traits.push_back(trait.name);
        for (const auto talent :
             {&Talents::attack, &Talents::defence, &Talents::speed, &Talents::organisation})
            leader.talents.*talent += trait.talents.*talent;
    }
    return leader;
}

}  // namespace spindrift::sim
