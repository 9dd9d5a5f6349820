#include <algorithm>

#include "protocol/views/pages.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/reasons.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/voyages.hpp"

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
    return JsonText(PersonView{keeper_of(ship)})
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

double true_price(const World& world, const Ship& ship, const sim::Deal& deal) {
    return deal.good == Good::ships ? hull_on_offer(world, ship, deal).price
                                    : world.port(deal.port).price[deal.good];
}

JsonText deal_json(const World& world, const Ship& ship, const sim::Deal& deal, bool visited) {
    return JsonText::object(
        {{"good", deal.good},
         {"side", deal.side},
         {"quantity", rounded(deal.quantity)},
         {"believed_price", rounded(deal.believed_price, 1)},
         {"priced", deal.priced < 0 ? JsonText() : deal.priced},
         {"true_price", rounded(true_price(world, ship, deal), 1)},
         {"found_price", visited && deal.found_price > 0 ? rounded(deal.found_price, 1) : JsonText()},
         {"done", visited ? rounded(deal.done) : JsonText()}});
}

// A world stored at revision 1 kept no setbacks, but a merchant who called has always noted the price.
sim::Setback setback_at(const Ship& ship, const sim::Stop& stop) {
    const auto unpriced = [&](const sim::Deal& deal) {
        return deal.port == stop.port && deal.side != sim::Side::give && deal.found_price == 0;
    };
    if (stop.given_up != sim::Setback::none || stop.turned_away || ship.player) return stop.given_up;
    return std::ranges::any_of(ship.voyage.deals, unpriced) ? sim::Setback::unrecorded : sim::Setback::none;
}

JsonText stop_json(const World& world, const Ship& ship, std::size_t index) {
    const sim::Voyage& voyage = ship.voyage;
    const sim::Stop& stop = voyage.stops[index];
    const bool behind = index < voyage.next_stop;
    const sim::Setback setback = behind ? setback_at(ship, stop) : sim::Setback::none;
    const bool visited = behind && setback == sim::Setback::none;
    const JsonText given_up = JsonText::object({{"cause", setback}, {"text", explain(setback)}});
    JsonText deals = JsonText::array();
    for (const sim::Deal& deal : voyage.deals) {
        if (deal.port == stop.port) deals.push(deal_json(world, ship, deal, visited));
    }
    return JsonText::object({{"port", mention(world, stop.port)},
                             {"x", rounded(world.position(stop.port).x)},
                             {"y", rounded(world.position(stop.port).y)},
                             {"reason", stop.reason},
                             {"purpose", purpose_of(stop.reason)},
                             {"visited", visited},
                             {"turned_away", stop.turned_away},
                             {"given_up", behind && !visited ? given_up : JsonText()},
                             {"deals", deals}});
}

JsonText voyage_json(const World& world, const Ship& ship) {
    const sim::Voyage& voyage = ship.voyage;
    if (voyage.stops.empty()) return {};
    JsonText stops = JsonText::array();
    for (std::size_t index = 0; index < voyage.stops.size(); ++index)
        stops.push(stop_json(world, ship, index));
    return JsonText::object({{"departed", voyage.departed},
                             {"over", voyage_is_over(world, ship)},
                             {"outlay", rounded(voyage.outlay)},
                             {"plan", decided(world, voyage.plan)},
                             {"stops", stops}});
}

JsonText destination_json(const sim::Helm& helm) {
    if (helm.moored || helm.drifting || helm.pace == 0) return {};
    return JsonText::object({{"x", rounded(helm.mark.x)}, {"y", rounded(helm.mark.y)}});
}

// She goes on minding a raider that has dropped out of sight, or changed her flag.
JsonText threat_json(const World& world, const Ship& ship) {
    const Ship* raider = world.find(ship.threat);
    const double sight = sim::greater(world.rules.knowledge.sight_range, world.rules.combat.evade_range);
    const bool in_sight = raider != nullptr && hostile(world, ship, *raider) &&
                          within(world.position(ship), world.position(*raider), sight);
    return in_sight ? mention(world, ship.threat) : JsonText();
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
        return JsonText(mention(world, report.port))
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
              {"activity", JsonText(ProseView{describe_activity(world, ship)})},
              {"decision", decided(world, ship.decision)},
              {"captain", captain_json(ship)},
              {"crew", crew_json(world, ship)},
              {"hull_soundness", share(ship.hull_soundness)},
              {"rig_soundness", share(ship.rig_soundness)},
              {"guns", sim::round_down(guns(world.rules, ship))},
              {"gun_ports", world.rules.hulls[ship.hull_class].guns},
              {"commission_until", ship.role == sim::Role::privateer ? ship.commission_until : JsonText()},
              {"hold", hold_json(world, ship)},
              {"stores", goods_json(ship.stores)},
              {"voyage", voyage_json(world, ship)},
              {"threat", threat_json(world, ship)},
              {"sightings", sightings_json(world, ship)},
              {"knowledge", knowledge_json(world, ship.book)}})
        .text();
}

}  // namespace spindrift::protocol
