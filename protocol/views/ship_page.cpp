#include <algorithm>

#include "protocol/views/pages.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/reasons.hpp"
#include "sim/mechanics/books.hpp"
#include "sim/mechanics/broadside.hpp"
#include "sim/mechanics/events.hpp"
#include "sim/mechanics/market.hpp"

namespace spindrift::protocol {
namespace {

using sim::Good;
using sim::Ship;
using sim::World;

constexpr std::size_t sightings_shown = 6;

JsonText captain_json(const Ship& ship) {
    const sim::Captain& captain = ship.captain;
    const JsonText skills = JsonText::object({{"seamanship", share(captain.seamanship)},
                                              {"gunnery", share(captain.gunnery)},
                                              {"command", share(captain.command)}});
    const JsonText traits = JsonText::object({{"boldness", share(captain.boldness)},
                                              {"greed", share(captain.greed)},
                                              {"wanderlust", share(captain.wanderlust)}});
    return person_json(keeper_of(ship))
        .add({{"since", captain.since},
              {"rank", rank_name(rank_of(captain))},
              {"skills", skills},
              {"traits", traits},
              {"voyages", captain.voyages},
              {"prizes", captain.prizes},
              {"best_profit", rounded(captain.best_profit)}});
}

JsonText crew_json(const World& world, const Ship& ship) {
    return JsonText::object(
        {{"food_days", rounded(ship.stores[Good::food] / world.rules.crews.food_per_day, 1)},
         {"hungry_days", rounded(ship.hungry_days, 1)},
         {"unrest_days", rounded(ship.unrest.days, 1)},
         {"risen", ship.unrest.risen()}});
}

JsonText goods_json(const sim::Goods& goods) {
    JsonText json = JsonText::object();
    for (const Good good : sim::every<Good>) {
        if (rounded(goods[good]) > 0) json.add(name_of(good), rounded(goods[good]));
    }
    return json;
}

JsonText hold_json(const World& world, const Ship& ship) {
    return JsonText::object({{"capacity", world.rules.hulls[ship.hull_class].hold},
                             {"used", rounded(hold_used(ship))},
                             {"passengers", rounded(ship.passengers)},
                             {"cargo", goods_json(ship.cargo)}});
}

JsonText deal_json(const World& world, const sim::Deal& deal, bool visited) {
    return JsonText::object(
        {{"good", deal.good},
         {"side", deal.side},
         {"quantity", rounded(deal.quantity)},
         {"believed_price", rounded(deal.believed_price, 1)},
         {"priced", deal.priced < 0 ? JsonText() : deal.priced},
         {"true_price", rounded(world.port(deal.port).price[deal.good], 1)},
         {"found_price", visited && deal.found_price > 0 ? rounded(deal.found_price, 1) : JsonText()},
         {"done", visited ? rounded(deal.done) : JsonText()}});
}

JsonText stop_json(const World& world, const sim::Voyage& voyage, std::size_t index) {
    const sim::Stop& stop = voyage.stops[index];
    const bool visited = index < voyage.next_stop;
    JsonText deals = JsonText::array();
    for (const sim::Deal& deal : voyage.deals) {
        if (deal.port == stop.port) deals.push(deal_json(world, deal, visited));
    }
    return JsonText::object({{"port", mention(world, stop.port)},
                             {"x", rounded(world.position(stop.port).x)},
                             {"y", rounded(world.position(stop.port).y)},
                             {"reason", stop.reason},
                             {"purpose", purpose_of(stop.reason)},
                             {"visited", visited},
                             {"turned_away", stop.turned_away},
                             {"deals", deals}});
}

JsonText voyage_json(const World& world, const sim::Voyage& voyage) {
    if (voyage.stops.empty()) return {};
    JsonText stops = JsonText::array();
    for (std::size_t index = 0; index < voyage.stops.size(); ++index)
        stops.push(stop_json(world, voyage, index));
    return JsonText::object({{"departed", voyage.departed},
                             {"outlay", rounded(voyage.outlay)},
                             {"plan", decision_json(world, voyage.plan)},
                             {"stops", stops}});
}

JsonText destination_json(const sim::Helm& helm) {
    if (helm.moored || helm.drifting || helm.pace == 0) return {};
    return JsonText::object({{"x", rounded(helm.mark.x)}, {"y", rounded(helm.mark.y)}});
}

// The last few ports that she has seen for herself.
JsonText sightings_json(const World& world, const Ship& ship) {
    sim::Book seen = ship.book;
    std::erase_if(seen, [](const sim::Report& report) { return report.hearsay; });
    std::sort(seen.begin(), seen.end(), [](const sim::Report& a, const sim::Report& b) {
        return a.sighted == b.sighted ? a.port < b.port : a.sighted > b.sighted;
    });
    seen.resize(std::min(seen.size(), sightings_shown));
    return array_of(seen, [&](const sim::Report& report) {
        return mention(world, report.port)
            .add({{"tick", report.sighted}, {"haven", report.haven}, {"landed", has_prices(report)}});
    });
}

}  // namespace

std::optional<std::string> ship_json(const World& world, std::uint32_t id) {
    const Ship* found = find_ship(world, id);
    if (found == nullptr) return std::nullopt;
    const Ship& ship = *found;
    const sim::Helm& helm = world.helm(ship);
    return ship_row(world, ship)
        .add({{"tick", world.now()},
              {"launched", ship.launched},
              {"home_port", mention(world, ship.home)},
              {"moored_at", helm.moored ? helm.harbour : sim::PortId{}},
              {"destination", destination_json(helm)},
              {"activity", prose_json(describe_activity(world, ship))},
              {"decision", decision_json(world, ship.decision)},
              {"captain", captain_json(ship)},
              {"crew", crew_json(world, ship)},
              {"hull_soundness", share(ship.hull_soundness)},
              {"rig_soundness", share(ship.rig_soundness)},
              {"guns", sim::round_down(guns(world.rules, ship))},
              {"gun_ports", world.rules.hulls[ship.hull_class].guns},
              {"commission_until", ship.role == sim::Role::privateer ? ship.commission_until : JsonText()},
              {"hold", hold_json(world, ship)},
              {"stores", goods_json(ship.stores)},
              {"voyage", voyage_json(world, ship.voyage)},
              {"threat", mention(world, ship.threat)},
              {"sightings", sightings_json(world, ship)},
              {"knowledge", knowledge_json(world, ship.book)}})
        .text();
}

}  // namespace spindrift::protocol
