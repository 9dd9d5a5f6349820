#include "sim/mechanics/accounts/events.hpp"

#include "sim/mechanics/accounts/absences.hpp"

namespace spindrift::sim {
namespace {

std::optional<PortActor> actor(const Port* port) {
    if (port == nullptr) return std::nullopt;
    return PortActor{port->id, port->name, keeper_of(*port)};
}

std::optional<ShipActor> actor(const Ship* ship) {
    if (ship == nullptr) return std::nullopt;
    return ShipActor{ship->handle.id, ship->name, keeper_of(*ship), ship->hull_class, ship->role, ship->home};
}

Vec2 scene_of(const World& world, const Facts& facts) {
    if (facts.ship != nullptr && facts.ship->handle.slot != no_slot) return world.position(*facts.ship);
    if (facts.port != nullptr) return world.position(facts.port->id);
    if (facts.realm == nullptr && facts.war != nullptr)
        return world.position(facts.war->sides.leader(Camp::defenders).capital);
    return facts.realm != nullptr ? world.position(facts.realm->capital) : world.state.size * 0.5;
}

}  // namespace

Keeper keeper_of(const Port& port) {
    const Office office = port.is_haven() ? Office::pirate_lord : Office::magistrate;
    return std::visit([&](const auto& ruler) { return Keeper{ruler.id, ruler.name, office}; }, port.ruler);
}

Keeper keeper_of(const Ship& ship) {
    constexpr EnumArray<Role, Office> offices{
        {Office::captain, Office::pirate_captain, Office::privateer_captain, Office::navy_captain}};
    return {ship.captain.id, ship.captain.name, offices[ship.role]};
}

Keeper keeper_of(const Realm& realm) {
    return {realm.ruler.id, realm.ruler.name, Office::sovereign};
}

Event& announce(World& world, EventKind kind, const Facts& facts) {
    Event& event = world.events.emplace_back(Event{
        .kind = kind,
        .tick = world.now(),
        .position = scene_of(world, facts),
        .port = actor(facts.port),
        .other_port = actor(facts.other_port),
        .ship = actor(facts.ship),
        .other_ship = actor(facts.other_ship),
        .former = facts.former,
        .cause = facts.cause,
        .good = facts.good,
        .amount = facts.amount,
        .gold = facts.gold,
        .subject = std::string(facts.subject),
        .others = facts.others,
        .leader = facts.leader,
        .other_leader = facts.other_leader,
    });
    for (const auto& [part, realm] :
         {std::pair{Part::realm, facts.realm}, {Part::other_realm, facts.other_realm}}) {
        if (realm != nullptr)
            event.others.push_back({part, subject_of(realm->id), realm->name, keeper_of(*realm)});
    }
    if (facts.war != nullptr) event.others.push_back({Part::war, subject_of(facts.war->id), facts.war->name});
    if (facts.crisis != nullptr)
        event.others.push_back({Part::crisis, subject_of(facts.crisis->id), facts.crisis->name});
    if (!world.state.muster.players.empty()) tell_players(world, facts, event);
    return event;
}

}  // namespace spindrift::sim
