#include "protocol/views/helm/helm.hpp"

#include "protocol/views/compass.hpp"
#include "protocol/views/helm/parts.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/reasons.hpp"
#include "protocol/words/refusals.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/pipeline/intents.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

double sail_set(const World& world, const Ship& ship) {
    if (const auto* steering = ship.doing<Steering>()) return steering->sail;
    return world.helm(ship).pace > 0 ? 1 : 0;
}

JsonText own_ship_json(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    const auto& hull = world.rules.hulls[ship.hull_class];
    const auto* steering = ship.doing<Steering>();
    const bool commissioned = ship.role == Role::privateer;
    return JsonText(mention(world, ship.handle))
        .add(
            {{"role", ship.role},
             {"hull_class", ship.hull_class},
             {"home", mention(world, ship.home)},
             {"x", rounded(world.position(ship).x)},
             {"y", rounded(world.position(ship).y)},
             {"heading", whole_degrees_of(steering != nullptr ? steering->course : world.helm(ship).heading)},
             {"sail", share(sail_set(world, ship))},
             {"state", std::visit([](const auto& doing) { return doing.kind; }, ship.activity)},
             {"activity", describe_activity(world, ship).text},
             {"gold", rounded(ship.gold, 2)},
             {"hull", share(ship.hull)},
             {"rig", share(ship.rig)},
             {"morale", share(ship.morale)},
             {"food_days", rounded(crew_food_days(world.rules, ship), 1)},
             {"guns", round_down(guns(world.rules, ship))},
             {"gun_ports", hull.guns},
             {"hold", hull.hold},
             {"hold_used", rounded(hold_used(ship))},
             {"aim", ship.aim},
             {"target", quarry_of(ship).id},
             {"repairing", player.repairing},
             {"bounty", rounded(ship.bounty)},
             {"commission_days", commissioned
                                     ? rounded(greater(0, in_days(ship.commission_until - world.now())), 1)
                                     : JsonText()}});
}

JsonText stops_json(const DeckView& deck) {
    const Voyage& voyage = deck.ship.voyage;
    JsonText stops = JsonText::array();
    for (std::size_t index = voyage.next_stop; index < voyage.stops.size(); ++index)
        stops.push(mention(deck.world, voyage.stops[index].port));
    return stops;
}

// For each order that needs nothing filled in.
JsonText refusals_json(const World& world, PlayerId player) {
    JsonText refusals = JsonText::object();
    const auto add = [&](const auto&... orders) {
        (refusals.add(orders.kind, refusal_json(world, orders)), ...);
    };
    add(Steer{player}, Provision{player}, Repair{player}, Arm{player}, TakeContract{player},
        TakeCommission{player}, BreakOff{player}, AimAt{player}, Strike{player}, RaiseBlackFlag{player},
        HandOver{player}, StartAgain{player});
    return refusals;
}

std::string_view who_has_helm(const Ship* ship) {
    if (ship == nullptr) return "nobody";
    return ship->by_hand ? "captain" : "mate";
}

// The name is null for a ship that was lost before incidents were kept.
JsonText lost_ship_json(const Player& player) {
    JsonText name;
    for (const Event& incident : player.incidents) {
        for (const auto& actor : {incident.ship, incident.other_ship}) {
            if (actor && actor->id == player.ship) name = actor->name;
        }
    }
    return JsonText::object({{"id", player.ship}, {"name", name}});
}

}  // namespace

JsonText refusal_json(const World& world, const Intent& intent) {
    const auto refusal = check(world, intent);
    if (!refusal) return {};
    return JsonText::object({{"reason", refusal->code}, {"message", explain_alone(*refusal)}});
}

JsonText player_row(const World& world, const Player& player) {
    const Ship* ship = commanded_ship(world, player.id);
    return JsonText::object({{"id", player.id},
                             {"name", player.name},
                             {"ship", ship != nullptr ? mention(world, ship->handle) : JsonText()},
                             {"role", ship != nullptr ? ship->role : JsonText()},
                             {"helm", who_has_helm(ship)},
                             {"signed_on", player.signed_on},
                             {"ships_lost", player.ships_lost},
                             {"furthest_wave", player.furthest_wave}});
}

JsonText player_json(const World& world, const Player& player) {
    const auto told = [](const Event& incident) {
        return JsonText(ProseView{headline(incident)})
            .add({{"kind", incident.kind}, {"tick", incident.tick}});
    };
    const bool afloat = commanded_ship(world, player.id) != nullptr;
    return player_row(world, player)
        .add({{"lost_ship", afloat ? JsonText() : lost_ship_json(player)},
              {"incidents", array_of(player.incidents, told)}});
}

std::vector<JsonText::Member> helm_members(const World& world, const Player& player) {
    const Ship* ship = commanded_ship(world, player.id);
    const auto aboard = [&](JsonText (*show)(const DeckView&), const JsonText& otherwise) {
        return ship != nullptr ? show({world, player, *ship}) : otherwise;
    };
    const JsonText nothing;
    const JsonText none = JsonText::array();
    return {{"tick", world.now()},
            {"player",
             player_json(world, player)
                 .add({{"debt", rounded(player.debt, 2)}, {"repayment", world.rules.players.repayment}})},
            {"ship", aboard(own_ship_json, nothing)},
            {"cargo", aboard(cargo_json, none)},
            {"port", aboard(quay_json, nothing)},
            {"contract", charter_json(world, player)},
            {"passage", aboard(passage_json, nothing)},
            {"stops", aboard(stops_json, none)},
            {"most_stops", world.rules.voyages.most_stops},
            {"ports", aboard(known_ports_json, none)},
            {"sails", aboard(sails_json, none)},
            {"refusals", refusals_json(world, player.id)}};
}

std::string helm_json(const World& world, const Player& player) {
    JsonText json = JsonText::object();
    for (const auto& [name, value] : helm_members(world, player)) json.add(name, value);
    return json.text();
}

}  // namespace spindrift::protocol
