#include "protocol/words/headline.hpp"

#include <algorithm>

#include "protocol/words/figures.hpp"
#include "protocol/words/telling.hpp"

namespace spindrift::protocol {

Prose headline(const sim::Event& event) {
    Slots slots = slots_of(event, "gold");
    for (const Telling& telling : tellings()) {
        if (!telling.suits(event)) continue;
        if (auto prose = slots.fill(draw(telling.headline, lot_of(event)))) return std::move(*prose);
    }
    // The chronicle must keep even an event that lacks the facts its kind promises.
    slots.set("kind", spaced(name_of(event.kind)));
    return slots.fill("{kind}[: {ship}][ at {port}] (no more is known).").value_or(Prose{});
}

int importance(const sim::Event& event) {
    const auto rows = tellings();
    const int base = std::find_if(rows.begin(), rows.end(), [&](const Telling& row) {
                         return row.suits(event);
                     })->importance;
    const auto is_galleon = [](const std::optional<sim::ShipActor>& ship) {
        return ship && ship->hull_class == sim::HullClass::galleon;
    };
    const int stakes = static_cast<int>(sim::clamp(event.gold / 200, 0, 10)) +
                       (is_galleon(event.ship) || is_galleon(event.other_ship) ? 4 : 0);
    // High stakes make a story bigger, but never make routine into news.
    return std::min(base + stakes, base < newsworthy ? newsworthy - 1 : 100);
}

}  // namespace spindrift::protocol
