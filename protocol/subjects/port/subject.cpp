#include <fmt/core.h>

#include "protocol/chronicle/samples.hpp"
#include "protocol/subjects/port/page.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

using sim::Port;
using sim::World;

std::vector<SubjectNames> roll(const World& world) {
    std::vector<SubjectNames> names;
    for (const Port& port : world.state.ports) {
        if (!port.wild)
            names.push_back({port.id.value, port.name,
                             of_ruler(port, [](const auto& ruler) { return std::string_view(ruler.name); })});
    }
    return names;
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const Port* port = find_port(world, id);
    if (port == nullptr) return std::nullopt;
    return Glance{port->name,
                  {world.position(port->id)},
                  port->is_haven()  ? "haven"
                  : port->is_ruin() ? "ruin"
                                    : "port",
                  keeper_of(*port)};
}

std::string absence(const World& world, std::uint32_t id) {
    const std::size_t last = world.state.first_ports() - 1;
    if (id < world.state.ports.size())
        return fmt::format("island {} is a wild isle, which nobody has settled", id);
    const bool colonies =
        std::ranges::any_of(std::span(world.state.ports).subspan(last + 1), std::not_fn(&Port::wild));
    return fmt::format("the ports are 0 to {}{}", last, colonies ? ", and the colonies after them" : "");
}

const sim::Book& book(const World& world, std::uint32_t id) {
    return find_port(world, id)->book;
}

std::vector<double> sample(const World& world) {
    std::vector<double> samples;
    samples.reserve(world.state.ports.size() * (7 + sim::names_of<sim::Good>.size()));
    for (const Port& port : world.state.ports) {
        if (port.wild) continue;
        samples.insert(samples.end(),
                       {1.0 * port.id.value, port.population, port.gold, sim::food_days(world.rules, port),
                        port.prosperity, port.loyalty, port.lawlessness});
        samples.insert(samples.end(), port.price.begin(), port.price.end());
    }
    return samples;
}

}  // namespace

SubjectType port_subject() {
    return {
        .kind = sim::SubjectKind::port,
        .plural = "ports",
        .list_summary = "Ports",
        .page_summary = "One port",
        .one_to_an_island = true,
        .absence = absence,
        .roll = roll,
        .glance = glance,
        .row = view_of<PortRowView, find_port>,
        .page = view_of<PortView, find_port>,
        .channel = 7,
        .beliefs = {{.summary = "The sea as that port believes it to be", .book = book, .channel = 9}},
        .series = {{with_prices(
                        {"population", "treasury", "food_days", "prosperity", "loyalty", "lawlessness"}),
                    sample}},
    };
}

}  // namespace spindrift::protocol
