#include "sim/mechanics/knowledge/visitation_news.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::sim {

const Visitation* visitation_at(const World& world, PortId port) {
    for (const Visitation& visitation : world.state.visitations.running) {
        if (visitation.port == port) return &visitation;
    }
    return nullptr;
}

const Visited* lately_visited(const World& world, PortId port) {
    for (const Visited& visited : world.state.visitations.resting) {
        if (visited.record.port == port) return &visited;
    }
    return nullptr;
}

const Visitation* latest_visitation(const World& world, PortId port) {
    const Visited* visited = lately_visited(world, port);
    return visited != nullptr ? &visited->record : visitation_at(world, port);
}

Creed talk_of(const World& world, PortId port) {
    const Visited* visited = lately_visited(world, port);
    return visited != nullptr ? visited->record.legacy->prevailing : Creed::uncertain;
}

Cause cause_of(Creed creed) {
    constexpr EnumArray<Creed, Cause> causes{{Cause::none, Cause::care, Cause::ritual, Cause::favouritism}};
    return causes[creed];
}

void tell_of_wonders(World& world, const Ship& ship, Port& port) {
    constexpr EnumArray<Creed, double> esteem{{0, 1, 0, -1}};
    for (Visited& visited : world.state.visitations.resting) {
        const PortId source = visited.record.port;
        const Report* told = find_report(ship.book, source);
        // A report from before this visitation began tells of an earlier one.
        if (told == nullptr || told->hearsay || told->creed == Creed::uncertain ||
            told->priced <= visited.record.began || source == port.id)
            continue;
        const auto place = std::ranges::lower_bound(visited.heard_at, port.id);
        if (place != visited.heard_at.end() && *place == port.id) continue;
        visited.heard_at.insert(place, port.id);
        announce(world, EventKind::word_of_miracle,
                 {.port = &port,
                  .other_port = &world.port(source),
                  .ship = &ship,
                  .cause = cause_of(told->creed)});
        sway(world, port, source, esteem[told->creed] * world.rules.visitations.word_opinion);
    }
}

}  // namespace spindrift::sim
