#include <utility>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"

namespace spindrift::sim {
namespace {

constexpr double people_a_point = 200;
constexpr double gold_a_point = 1000;  // invested abroad

void score(const World& world, Realm& realm) {
    Standing& standing = realm.standing;
    double people = 0;
    standing.industry = 0;
    for (const PortId id : standing.ports) {
        const Port& port = world.port(id);
        people += port.population;
        for (const Workshop& workshop : port.workshops)
            standing.industry += workshop.level * workshop.hired / 4;
    }
    for (const Relation& relation : realm.abroad.relations)
        standing.industry += relation.embassy.invested / gold_a_point;
    standing.might = true_might(world, realm);
    standing.score = realm.prestige + people / people_a_point + standing.industry + standing.might;
}

// One that is outranked keeps its place for a while, and no other takes it until then.
void choose_great_powers(World& world, const std::vector<Realm*>& ranked) {
    const auto& rules = world.rules.powers;
    std::vector<Realm*> chartered;
    std::ranges::copy_if(ranked, std::back_inserter(chartered), [&](const Realm* realm) {
        return !government_of(world.rules, realm->statutes).league && realm->standing.ports.size() > 1;
    });
    const std::size_t places = std::min<std::size_t>(rules.most_great, chartered.size() / 3);
    chartered.resize(places);
    std::size_t great = 0;
    for (Realm* realm : ranked) {
        Tick& until = realm->standing.great_until;
        if (until != 0 && std::ranges::count(chartered, realm) > 0)
            until = world.now() + days(rules.greatness_days) + 1;
        if (until != 0 && until <= world.now()) {
            until = 0;
            announce(world, EventKind::power_fell, {.realm = realm});
        }
        great += until != 0 ? 1 : 0;
    }
    for (Realm* realm : chartered) {
        if (is_great(*realm) || great++ >= places) continue;
        realm->standing.great_until = world.now() + days(rules.greatness_days) + 1;
        if (world.now() > 0) announce(world, EventKind::power_rose, {.realm = realm});
    }
}

}  // namespace

void rank_realms(World& world) {
    auto& realms = world.state.realms;
    const Vec2 size = world.state.size;
    const double across = greater(1, round_down(square_root(static_cast<double>(world.state.first_ports()) /
                                                            world.rules.realms.region_islands) +
                                                0.5));
    const auto region_of = [&](const Realm& realm) {
        const Vec2 seat = world.position(realm.capital);
        return round_down(seat.y / size.y * across) * across + round_down(seat.x / size.x * across);
    };
    std::vector<std::tuple<double, double, std::size_t>> order;
    for (Realm& realm : realms) {
        score(world, realm);
        order.emplace_back(region_of(realm), -realm.standing.score, order.size());
    }
    std::ranges::sort(order);
    std::vector<Realm*> region;
    for (std::size_t place = 0; place < order.size(); ++place) {
        region.push_back(&realms[std::get<2>(order[place])]);
        region.back()->standing.rank = static_cast<std::uint32_t>(region.size());
        if (place + 1 == order.size() || std::get<0>(order[place + 1]) != std::get<0>(order[place]))
            choose_great_powers(world, std::exchange(region, {}));
    }
}

}  // namespace spindrift::sim
