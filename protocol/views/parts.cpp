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

JsonText mention(const sim::World& world, sim::PortId port) {
    return port ? JsonText::object({{"id", port}, {"name", world.port(port).name}}) : JsonText();
}

JsonText mention(const sim::World& world, sim::ShipHandle ship) {
    const sim::Ship* found = world.find(ship);
    return found != nullptr ? JsonText::object({{"id", ship.id}, {"name", found->name}}) : JsonText();
}

JsonText prose_json(const Prose& prose) {
    return JsonText::object({{"text", prose.text}, {"links", JsonText::verbatim(links_json(prose))}});
}

JsonText decision_json(const sim::World& world, const sim::Decision& decision) {
    if (decision.reason == sim::Reason::none) return {};
    JsonText figures = JsonText::array();
    for (const sim::Weighed& weighed : decision.weighed) {
        if (weighed.figure == sim::Figure::none) continue;
        const Reading reading = read_figure(weighed);
        figures.push(JsonText::object({{"figure", weighed.figure},
                                       {"value", rounded(weighed.value, 2)},
                                       {"label", reading.label},
                                       {"text", reading.text}}));
    }
    return prose_json(explain(world, decision))
        .add({{"reason", decision.reason}, {"tick", decision.tick}, {"figures", figures}});
}

JsonText deadline_json(sim::Tick tick) {
    return tick >= sim::never ? JsonText() : JsonText(tick);
}

JsonText person_json(const sim::Keeper& keeper) {
    return JsonText::object({{"id", keeper.id},
                             {"name", keeper.name},
                             {"office", keeper.office},
                             {"title", label_of(keeper.office)}});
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
