#include "protocol/views/parts.hpp"

#include <algorithm>

#include "protocol/words/labels.hpp"
#include "protocol/words/reasons.hpp"
#include "sim/mechanics/knowledge/books.hpp"

namespace spindrift::protocol {

const sim::Port* find_port(const sim::World& world, std::uint32_t id) {
    return id < world.state.ports.size() ? &world.state.ports[id] : nullptr;
}

const sim::Ship* find_ship(const sim::World& world, std::uint32_t id) {
    return world.find(world.handle_of(sim::ShipId{id}));
}

std::optional<Mention> mention(const sim::World& world, sim::PortId port) {
    return port ? std::optional(Mention{port.value, world.port(port).name}) : std::nullopt;
}

std::optional<Mention> mention(const sim::World& world, sim::ShipHandle ship) {
    const sim::Ship* found = world.find(ship);
    return found != nullptr ? std::optional(Mention{ship.id.value, found->name}) : std::nullopt;
}

JsonText knowledge_json(const sim::World& world, const sim::Book& book) {
    std::vector<double> ages;
    for (const sim::Report& report : book) {
        if (has_prices(report)) ages.push_back(rounded(sim::in_days(world.now() - report.priced), 1));
    }
    std::sort(ages.begin(), ages.end());
    const auto havens =
        std::count_if(book.begin(), book.end(), [](const sim::Report& report) { return report.haven; });
    return JsonText::object({{"ports", book.size()},
                             {"markets", ages.size()},
                             {"havens", havens},
                             {"median_age_days", ages.empty() ? JsonText() : ages[ages.size() / 2]},
                             {"oldest_age_days", ages.empty() ? JsonText() : ages.back()}});
}

}  // namespace spindrift::protocol
