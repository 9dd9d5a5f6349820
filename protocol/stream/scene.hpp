// The world as feeds see it during one frame: sorted into tiles, with what the stream has kept of its events.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "protocol/stream/billboard.hpp"
#include "protocol/stream/channel.hpp"
#include "protocol/stream/newsdesk.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

struct Wreck {
    sim::ShipId id;
    sim::Vec2 position;
    sim::Tick tick = 0;
    sim::HullClass hull_class{};
    sim::Role role{};
};

class Scene {
public:
    Newsdesk newsdesk;
    Billboard billboard;

    void witness(const sim::World& world);
    void begin_frame(const sim::World& world);

    [[nodiscard]] const sim::World& world() const { return *world_; }
    [[nodiscard]] Tile tile_of(sim::Vec2 position, std::uint8_t level) const;

    // Each is in order of id. A level is sorted once a frame at most, however many tiles are watched.
    std::span<const sim::Slot> ships_in(Tile tile);
    std::span<const std::uint32_t> ports_in(Tile tile);
    [[nodiscard]] std::vector<Wreck> wrecks_in(Tile tile) const;

private:
    // By row and column. Empty until someone asks.
    using Sorted = std::vector<std::vector<std::uint32_t>>;

    [[nodiscard]] std::size_t index_of(Tile tile) const;
    void clear(Sorted& sorted, std::uint8_t level) const;

    const sim::World* world_ = nullptr;
    std::array<Sorted, levels.size()> ships_;
    std::array<Sorted, levels.size()> ports_;
    std::array<bool, levels.size()> ships_sorted_{};
    std::ptrdiff_t wild_ = 0;  // isles, when the ports were sorted
    std::deque<Wreck> wrecks_;
};

}  // namespace spindrift::protocol
