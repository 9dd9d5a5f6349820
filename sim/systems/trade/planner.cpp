#include "sim/systems/trade/planner.hpp"

#include <algorithm>

#include "sim/core/fetch.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ships/roster.hpp"

namespace spindrift::sim {

Planner::Planner(const World& world, const Port& from, const Ship& for_ship)
    : rules(world.rules),
      home(from),
      ship(for_ship),

      now(world.now()),
      aid_readiness(factor(world, from, Stat::aid_readiness)),
      larder_wanted(larder_factor(world, from)),
      sea_has_room(sim::sea_has_room(world)),
      packet(packet_wanted(world, from, for_ship)),
      dice(world.dice("voyage", for_ship.handle.id.value)),
      home_position_(world.position(from.id)) {
    // Her near neighbours are on the chart; beyond them she goes only where she has news of, and dares to.
    const double range = rules.voyages.range * (0.5 + ship.captain.boldness);
    const std::vector<PortId>& near = world.derived.neighbours[home.id.value];
    for (const Report& report : home.book) fetch(world.island(report.port));
    for (const PortId port : near) fetch(world.island(port));
    prospects.reserve(near.size() + home.book.size());
    auto neighbour = near.begin();
    for (const Report& report : home.book) {
        for (; neighbour != near.end() && *neighbour < report.port; ++neighbour)
            consider(world, *neighbour, nullptr, 0);
        const bool is_near = neighbour != near.end() && *neighbour == report.port;
        if (is_near) ++neighbour;
        if (!hostile(world, ship, report)) consider(world, report.port, &report, is_near ? 0 : range);
    }
    for (; neighbour != near.end(); ++neighbour) consider(world, *neighbour, nullptr, 0);

    for (const Opinion& opinion : home.opinions) {
        if (opinion.stance == Stance::embargo)
            std::erase_if(prospects, [&](const Prospect& other) { return other.port == opinion.of; });
    }
    // A packet goes however far it is, and whatever the two ports think of each other.
    const Report* addressee = packet.port ? find_report(home.book, packet.port) : nullptr;
    if (packet.port && prospect_for(packet.port) == nullptr && (addressee == nullptr || !addressee->haven)) {
        consider(world, packet.port, addressee, 0);
        std::ranges::sort(prospects, {}, &Prospect::port);
    }
    start_over();
}

void Planner::consider(const World& world, PortId port, const Report* report, double range) {
    const Vec2 position = world.position(port);
    const double away = distance(position, home_position_);
    const Belief belief(world, report);
    const double reach =
        belief.priced() >= 0 ? range * lerp(1, rules.voyages.venture_range, ship.captain.seamanship) : range;
    if (range > 0 && away > (belief.makes(Good::ships) ? greater(reach, rules.fleets.yard_range) : reach))
        return;
    prospects.push_back({port, position, belief, away, 0,
                         belief.danger() * rules.voyages.peril_cost * (1.5 - ship.captain.boldness)});
}

void Planner::start_over() {
    voyage = {};
    room_out = room_back = greater(0, stowage(rules, ship) - hold_used(ship));
    budget = rules.voyages.purse_share * home.gold;
    purse = migrants = profit = 0;
    pressed = false;
    for (Prospect& prospect : prospects) {
        prospect.is_stop = false;
        prospect.detour = 2 * prospect.from_home;
    }
}

bool Planner::deals_in(Good good) const {
    return std::ranges::find(voyage.deals, good, &Deal::good) != voyage.deals.end();
}

Prospect* Planner::prospect_for(PortId port) {
    const auto found = std::ranges::lower_bound(prospects, port, {}, &Prospect::port);
    return found != prospects.end() && found->port == port ? &*found : nullptr;
}

Stop& Planner::call_at(Prospect& prospect, Reason reason) {
    if (prospect.is_stop) return *std::ranges::find(voyage.stops, prospect.port, &Stop::port);
    prospect.is_stop = true;
    // Any other port can now be taken on the way between this one and home.
    for (Prospect& other : prospects) {
        const double between =
            distance(other.position, prospect.position) + other.from_home - prospect.from_home;
        other.detour = lesser(other.detour, between);
    }
    return voyage.stops.emplace_back(Stop{prospect.port, reason});
}

void Planner::add_deal(Prospect& prospect, Good good, Side side, Reason reason, double quantity,
                       double price) {
    call_at(prospect, reason);
    voyage.deals.push_back({prospect.port, good, side, reason, quantity, price, prospect.belief.priced()});
    if (side != Side::buy) {
        room_out -= quantity;
        return;
    }
    // Prices will have moved by the time she gets there.
    const double set_aside = lesser(budget, quantity * price * rules.fleets.purse_margin);
    budget -= set_aside;
    purse += set_aside;
    if (good != Good::ships) room_back -= quantity;
}

void Planner::carry_people(Prospect& prospect, Reason reason) {
    call_at(prospect, reason).lands_migrants = true;
    migrants = rules.population.migrant_batch;
    room_out -= migrants;
    decide(reason, prospect, {Figure::distance, prospect.from_home});
}

void Planner::decide(Reason reason, const Prospect& prospect, Weighed figure) {
    if (voyage.plan.reason == Reason::none) voyage.plan = {reason, {{figure}}, prospect.port, {}, now};
}

}  // namespace spindrift::sim
