#include <fmt/core.h>

#include "protocol/subjects/ship/lost.hpp"
#include "protocol/subjects/ship/page.hpp"
#include "protocol/views/subject_type.hpp"
#include "protocol/words/figures.hpp"

namespace spindrift::protocol {
namespace {

using sim::Ship;
using sim::World;

// She may have sunk others, and one of those in the same exchange of fire as ended her.
std::optional<LostShipView> lost_ship(const std::vector<Entry>& losses, std::uint32_t id) {
    for (const Entry& loss : losses) {
        if (loss.ship == id) return LostShipView{loss};
    }
    return std::nullopt;
}

std::vector<SubjectNames> roll(const World& world) {
    return each(world.derived.by_id, [&](sim::ShipHandle handle) {
        const Ship& ship = world.state.ships[handle.slot];
        return SubjectNames{handle.id.value, ship.name, ship.captain.name};
    });
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const Ship* ship = find_ship(world, id);
    if (ship == nullptr) return std::nullopt;
    return Glance{ship->name, world.state.motions[ship->handle.slot],
                  fmt::format("{} {}", name_of(ship->role), spaced(name_of(ship->hull_class))),
                  keeper_of(*ship)};
}

std::string absence(const World& /*world*/, std::uint32_t id) {
    return fmt::format("no ship {} is afloat", id);
}

std::string unrecorded(std::uint32_t id) {
    return fmt::format("no ship {} is afloat, or known to the chronicle as lost", id);
}

const sim::Book& book(const World& world, std::uint32_t id) {
    return find_ship(world, id)->book;
}

}  // namespace

SubjectType ship_subject() {
    return {
        .kind = sim::SubjectKind::ship,
        .plural = "ships",
        .list_summary = "Ships afloat",
        .page_summary = "One ship, afloat or lost",
        .absence = absence,
        .roll = roll,
        .glance = glance,
        .row = view_of<ShipRowView, find_ship>,
        .page = view_of<ShipView, find_ship>,
        .channel = 8,
        .beliefs = {{.summary = "The sea as that ship's captain believes it to be",
                     .book = book,
                     .channel = 10}},
        .remains = {{.event_kinds = {"ship_lost"}, .page = lost_ship, .absence = unrecorded}},
    };
}

}  // namespace spindrift::protocol
