#include "protocol/views/parts.hpp"

namespace spindrift::protocol {

const sim::Port* find_port(const sim::World& world, std::uint32_t id) {
    return world.state.has_port({id}) ? &world.state.ports[id] : nullptr;
}

const sim::Ship* find_ship(const sim::World& world, std::uint32_t id) {
    return world.find(world.handle_of(sim::ShipId{id}));
}

std::optional<Mention> mention(const sim::World& world, sim::PortId port) {
    return port ? std::optional(Mention{port.value, world.port(port).name}) : std::nullopt;
}

std::optional<Mention> mention(const sim::World& world, sim::RealmId realm) {
    const sim::Realm* found = world.find(realm);
    return found != nullptr ? std::optional(Mention{realm.value, found->name}) : std::nullopt;
}

std::optional<Mention> mention(const sim::World& world, sim::ShipHandle ship) {
    const sim::Ship* found = world.find(ship);
    return found != nullptr ? std::optional(Mention{ship.id.value, found->name}) : std::nullopt;
}

}  // namespace spindrift::protocol
