#include "protocol/stream/scene.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::protocol {
namespace {

constexpr sim::Tick wreckage_floats = sim::days(0.5);
constexpr std::size_t most_wrecks = 512;

}  // namespace

void Scene::witness(const sim::World& world) {
    for (const sim::Event& event : world.events) {
        if (event.kind != sim::EventKind::ship_lost || !event.ship) continue;
        wrecks_.push_back(
            {event.ship->id, event.position, event.tick, event.ship->hull_class, event.ship->role});
        if (wrecks_.size() > most_wrecks) wrecks_.pop_front();
    }
}

void Scene::begin_frame(const sim::World& world) {
    world_ = &world;
    ships_sorted_ = {};
    const auto wild =
        std::ranges::count(std::span(world.state.ports).last(world.state.wild_isles), true, &sim::Port::wild);
    if (std::exchange(wild_, wild) != wild) ports_ = {};
    std::erase_if(wrecks_, [now = world.now()](const Wreck& wreck) {
        return wreck.tick > now || now - wreck.tick > wreckage_floats;
    });
}

Tile Scene::tile_of(sim::Vec2 position, std::uint8_t level) const {
    const sim::Vec2 size = world_->state.size;
    return {level, tile_line(sim::lesser(position.x, size.x), level),
            tile_line(sim::lesser(position.y, size.y), level)};
}

std::size_t Scene::index_of(Tile tile) const {
    const std::size_t columns = tile_line(world_->state.size.x, tile.level) + 1U;
    return tile.column < columns ? tile.row * columns + tile.column : SIZE_MAX;
}

void Scene::clear(Sorted& sorted, std::uint8_t level) const {
    sorted.resize(index_of(tile_of(world_->state.size, level)) + 1);
    for (auto& members : sorted) members.clear();
}

std::span<const sim::Slot> Scene::ships_in(Tile tile) {
    Sorted& sorted = ships_.at(tile.level);
    if (!std::exchange(ships_sorted_.at(tile.level), true)) {
        clear(sorted, tile.level);
        for (const sim::ShipHandle ship : world_->derived.by_id) {
            sorted[index_of(tile_of(world_->state.motions[ship.slot].position, tile.level))].push_back(
                ship.slot);
        }
    }
    if (index_of(tile) >= sorted.size()) return {};
    return sorted[index_of(tile)];
}

std::span<const std::uint32_t> Scene::ports_in(Tile tile) {
    Sorted& sorted = ports_.at(tile.level);
    if (sorted.empty()) {
        clear(sorted, tile.level);
        for (std::uint32_t port = 0; port < world_->state.islands.size(); ++port) {
            if (!world_->state.ports[port].wild)
                sorted[index_of(tile_of(world_->state.islands[port].position, tile.level))].push_back(port);
        }
    }
    if (index_of(tile) >= sorted.size()) return {};
    return sorted[index_of(tile)];
}

std::vector<Wreck> Scene::wrecks_in(Tile tile) const {
    std::vector<Wreck> found;
    for (const Wreck& wreck : wrecks_) {
        if (index_of(tile_of(wreck.position, tile.level)) == index_of(tile)) found.push_back(wreck);
    }
    std::sort(found.begin(), found.end(), [](const Wreck& a, const Wreck& b) { return a.id < b.id; });
    return found;
}

}  // namespace spindrift::protocol
