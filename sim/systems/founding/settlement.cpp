#include "sim/systems/founding/founding.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ships/roster.hpp"

namespace spindrift::sim {
namespace {

// Main and second goods are each dealt from a deck of six, so that every stretch of sea has some of each.
void deal_raw_goods(World& world) {
    Dice dice = world.dice("raw goods", 0);
    auto deck = raw_goods;
    std::size_t cut = 0;
    double yards_due = 0.9;
    for (Port& port : world.state.ports) {
        if (port.wild) break;
        const std::size_t card = port.id.value % deck.size();
        if (card == 0) {
            for (std::size_t top = 0; top < deck.size(); ++top)
                std::swap(deck[top], deck[top + dice.below(deck.size() - top)]);
            cut = 1 + dice.below(deck.size() - 1);
        }
        port.primary = deck[card];
        port.secondary = deck[(card + cut) % deck.size()];

        yards_due += world.rules.founding.shipyard_share;
        if (yards_due >= 1 && (port.primary == Good::wood || port.primary == Good::iron)) {
            yards_due -= 1;
            port.secondary = port.primary == Good::wood ? Good::iron : Good::wood;
            port.workshops.push_back({.good = Good::ships});
        }
    }
}

void put_food_in_reach(World& world, Port& port) {
    const auto feeds = [&](PortId other) { return is_crop(world.port(other).primary); };
    if (nearest_port(world, world.position(port.id), world.rules.founding.food_reach, feeds)) return;
    if (port.secondary == Good::grain) port.secondary = port.primary;
    port.primary = Good::grain;
}

void open_workshops(const Rules& rules, Port& port) {
    for (const auto& [raw, good] : {std::pair{Good::fiber, Good::clothing},
                                    {Good::iron, Good::weapons},
                                    {Good::precious_metal, Good::luxuries}}) {
        if (grows(port, raw) && port.workshops.size() < workshop_sites(rules, port))
            port.workshops.push_back({.good = good});
    }
}

void stock_port(World& world, Port& port) {
    const Rules& rules = world.rules;
    port.gold = rules.founding.gold + rules.founding.gold_per_head * port.population;
    port.target = wants(world, port);
    for (const Good good : every<Good>) port.stock[good] = port.target[good] * rules.founding.stocked_share;
    port.stock[Good::food] = food_per_day(rules, port) * rules.founding.food_days;
    port.stock[Good::ships] = port.target[Good::ships];
    for (const Good good : every<Good>)
        port.price[good] = rules.goods[good].base_price * price_level(rules, port, good);
}

}  // namespace

void settle_ports(World& world) {
    deal_raw_goods(world);
    for (Port& port : world.state.ports) {
        if (port.wild) break;
        put_food_in_reach(world, port);
        port.population =
            greater(world.rules.population.least_people, port.capacity * world.rules.founding.settled_share);
        open_workshops(world.rules, port);
        seat_magistrate(world, port);
        // The first rulers have been in office a while already, and are known for what they are.
        learn(port.magistrate()->skill,
              world.dice("first ruler", port.id.value).between(0, 1) * world.rules.policy.tenure_days *
                  world.rules.policy.calm_experience,
              world.rules.policy.experience_scale);
        port.grievance = clamp01(misrule(port, *port.magistrate()));
        apply_season(world, port);
        stock_port(world, port);
    }
}

void launch_first_ships(World& world) {
    const Rules& rules = world.rules;
    Dice dice = world.dice("first ships", 0);
    for (const Port& port : world.state.ports) {
        for (std::uint32_t hull = 0; hull < rules.founding.hulls && !port.wild; ++hull) {
            const double means = port.capacity * dice.between(0.5, 1.5);
            const HullClass larger = means > 260 ? HullClass::galleon : HullClass::brig;
            Ship& ship =
                launch(world, Role::merchant, means < 90 ? HullClass::sloop : larger, port.id, port.id).ship;
            ship.activity = Idle{seconds(dice.between(0, rules.voyages.rest_seconds))};
        }
    }
    if (rules.returns.temptation == 0) return commit_roster(world);
    const double pirates =
        round_down(rules.founding.pirates_per_island * static_cast<double>(world.state.first_ports()) + 0.5);
    for (int count = 0; count < pirates; ++count) {
        Launch& raider =
            launch(world, Role::pirate, dice.chance(0.6) ? HullClass::sloop : HullClass::brig, {}, {});
        raider.position.x = dice.between(0, world.state.size.x);
        raider.position.y = dice.between(0, world.state.size.y);
        raider.ship.stores[Good::food] =
            rules.crews.food_per_day * rules.piracy.victual_days * dice.between(0.4, 1);
        raider.ship.stores[Good::weapons] = rules.hulls[raider.ship.hull_class].guns;
        raider.ship.stores[Good::wood] = rules.sailing.wood_per_hull;
        raider.ship.stores[Good::fiber] = rules.sailing.fiber_per_rig;
    }
    commit_roster(world);
}

}  // namespace spindrift::sim
