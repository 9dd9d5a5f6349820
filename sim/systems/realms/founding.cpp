#include <algorithm>

#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/systems/realms/circumstances.hpp"
#include "sim/systems/realms/parts.hpp"
#include "sim/systems/realms/realms.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t least_ports = 3;
constexpr double league_share = 0.25;

// The free ports within reach of a capital, nearest first. It walks the chart's neighbours, so that the cost
// does not grow with the sea.
std::vector<PortId> free_ports_about(const World& world, PortId capital, std::size_t most) {
    std::vector<PortId> found{capital};
    for (std::size_t next = 0; next < found.size() && found.size() < 3 * most; ++next) {
        for (const PortId other : world.derived.neighbours[found[next].value]) {
            if (!world.port(other).fealty.realm && std::ranges::count(found, other) == 0 &&
                days_between(world, capital, other) <= world.rules.realms.reach_days)
                found.push_back(other);
        }
    }
    std::ranges::sort(found, {},
                      [&](PortId port) { return std::pair(days_between(world, capital, port), port); });
    found.resize(std::min(found.size(), most));
    return found;
}

void give_a_past(World& world, Realm& realm, Dice& dice) {
    const Rules& rules = world.rules;
    realm.gold = rules.crown.reserve * static_cast<double>(realm.standing.ports.size());
    realm.prestige = dice.between(0, 40);
    realm.ruler.age += dice.between(0, 20);
    realm.founded = -days(dice.between(0, government_of(rules, realm.statutes).term_days));
    for (const Technology& technology : rules.technologies) {
        if (technology.needs.empty() && !government_of(rules, realm.statutes).league && dice.chance(0.5))
            adopt(world, realm, technology.name, ModifierSource::learning);
    }
    // Its grudges: ports of other realms, hard by its own, that it holds to be rightly its.
    for (const PortId own : realm.standing.ports) {
        grant_claim(world.port(own), realm.id, never);
        Port& neighbour = world.port(dice.pick(world.derived.neighbours[own.value]));
        if (neighbour.fealty.realm && neighbour.fealty.realm != realm.id)
            grant_claim(neighbour, realm.id, days(rules.realms.claim_lapse_days));
    }
}

// A dockyard, with half the ships that it could keep, and some companies at the capital.
void give_forces(World& world, Realm& realm, Dice& dice) {
    const Rules& rules = world.rules;
    Port& capital = world.port(realm.capital);
    realm.abroad.points = dice.between(1, 5);
    realm.navy.leadership = 2;
    if (most_level(rules, realm.statutes, Work::dockyard) < 1) return;
    set_level(capital, Work::dockyard, 1);
    confer(world, realm, capital);
    const double frigates = naval_supply(rules, realm) * dice.between(0.35, 0.85);
    for (int built = 1; built <= frigates; ++built) {
        launch_warship(world, capital, HullClass::frigate);
        if (built % 2 == 1) launch_warship(world, capital, HullClass::transport);
    }
    const Company pattern{
        .kind = token_of(rules.companies[std::min<std::size_t>(1, rules.companies.size() - 1)].name),
        .realm = realm.id};
    call_up(world, capital, pattern,
            rules.armies.company_men * round_down(lesser(frigates + 1, most_companies(rules, realm))));
}

// It begins with every port under its orders, and a fresh return from each.
void introduce(World& world, Realm& realm) {
    for (int round = 0; round < 2; ++round) {
        for (const PortId port : realm.standing.ports) confer(world, realm, world.port(port));
        take_stock(world, realm);
        lay_circumstances(world, realm);
        put_in_order(world, realm);
    }
    // So that their packets do not all sail on one day.
    for (const PortId id : realm.standing.ports)
        world.port(id).fealty.reported -=
            days(world.dice("first return", id.value).between(0, world.rules.realms.return_days));
}

}  // namespace

void found_first_realms(World& world) {
    const auto& rules = world.rules.realms;
    auto& ports = world.state.ports;
    for (Port& port : ports) port.folk.bank.coin = world.rules.classes.first_savings * port.population;
    if (!rules.enabled) return;
    Dice dice = world.dice("first realms", 0);
    std::vector<std::pair<double, PortId>> seats;
    for (const Port& port : std::span(ports).first(world.state.first_ports()))
        seats.emplace_back(-port.capacity * dice.between(0.5, 1), port.id);
    std::ranges::sort(seats);
    const double sea = static_cast<double>(world.state.first_ports());
    double wanted = rules.first_share * sea;
    for (const auto& [appeal, seat] : seats) {
        if (wanted < least_ports) break;
        if (world.port(seat).fealty.realm) continue;
        const double size = lesser(rules.first_size, sea / 5) * (0.35 + 2 * squared(dice.share()));
        const std::vector<PortId> members =
            free_ports_about(world, seat, static_cast<std::size_t>(clamp(size, least_ports, wanted)));
        if (members.size() < least_ports) continue;
        Realm& realm = raise_realm(world, world.port(seat), dice.chance(league_share));
        for (const PortId member : members) {
            if (member != seat) swear_to(world, world.port(member), realm);
        }
        wanted -= static_cast<double>(members.size());
    }
    for (Realm& realm : world.state.realms) {
        give_a_past(world, realm, dice);
        introduce(world, realm);
        give_forces(world, realm, dice);
    }
    commit_roster(world);
    for (Ship& ship : world.state.ships) {
        if (ship.home) ship.flag = flag_of(world, world.port(ship.home));
    }
    rank_realms(world);
}

void mend_realms(World& world, std::span<const RealmId> patched) {
    for (Port& port : world.state.ports) {
        level_shares(port);
        if (port.fealty.realm && (port.is_haven() || port.is_ruin())) lower_flag(world, port);
    }
    for (Realm& realm : world.state.realms) {
        if (std::ranges::count(patched, realm.id) == 0) continue;
        put_in_order(world, realm);
        std::erase_if(realm.provinces, [&](Province& province) {
            const bool gone = world.port(province.port).fealty.realm != realm.id;
            if (gone) recall_gold(realm, province);
            return gone;
        });
        introduce(world, realm);
    }
    for (Ship& ship : world.state.ships) {
        if (ship.home && (!ship.flag.port || !patched.empty()))
            ship.flag = flag_of(world, world.port(ship.home));
    }
    rank_realms(world);
}

}  // namespace spindrift::sim
