#include "protocol/files/scenario_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <span>

#include "protocol/records/bad_input.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::protocol {
namespace {

constexpr double most_repeated_mib = 16;

// Only a list can make a record larger.
std::size_t bytes_of_lists(const nlohmann::json& given) {
    if (given.is_array()) return given.dump().size();
    std::size_t bytes = 0;
    if (given.is_object()) {
        for (const nlohmann::json& part : given) bytes += bytes_of_lists(part);
    }
    return bytes;
}

void require(bool holds, const std::string& path, std::string_view complaint) {
    if (!holds) throw BadInput(fmt::format("{}{}", path, complaint));
}

void require_good_among(sim::Good good, std::span<const sim::Good> allowed, const std::string& path) {
    if (std::find(allowed.begin(), allowed.end(), good) != allowed.end()) return;
    std::vector<std::string_view> names;
    for (const sim::Good each : allowed) names.push_back(sim::name_of(each));
    throw BadInput(
        fmt::format("{} must be one of {}, not {}", path, fmt::join(names, ", "), sim::name_of(good)));
}

void complete_heading(sim::Vec2& heading, const std::string& path) {
    require(sim::length(heading) > 1e-6, path, ".heading must point somewhere");
    heading = sim::direction(heading);
}

void complete_book(sim::Book& book, std::size_t most, sim::Tick now, const std::string& path) {
    require(book.size() <= most, path, fmt::format(".book holds at most {} reports", most));
    std::sort(book.begin(), book.end(),
              [](const auto& one, const auto& other) { return one.port < other.port; });
    sim::PortId last;
    for (const sim::Report& report : book) {
        require(report.port && report.port != last, path, ".book: each report needs a port of its own");
        require(report.priced <= now && report.sighted <= now, path,
                ".book: a report cannot be from after the starting tick");
        if (report.contract) require_good_among(*report.contract, sim::cargo_goods, path + ".book.contract");
        last = report.port;
    }
}

// A ruler who changes kind is still the same person, unless renamed.
void complete_ruler(sim::Port& port, const sim::Port& before) {
    std::visit(
        [](auto& ruler, const auto& former) {
            ruler.id = former.id;
            ruler.since = former.since;
            if (ruler.name.empty()) ruler.name = former.name;
        },
        port.ruler, before.ruler);
}

}  // namespace

void require_room_to_repeat(const nlohmann::json& given, std::size_t times, std::string_view noun,
                            const std::string& path) {
    const std::size_t bytes = bytes_of_lists(given);
    if (static_cast<double>(bytes * times) <= most_repeated_mib * (1 << 20)) return;
    throw BadInput(fmt::format("{}: its lists take {} bytes for each of {} {}, and may take {} MiB in all",
                               path, bytes, times, noun, most_repeated_mib));
}

void require_at_sea(const sim::State& state, sim::Vec2 point, double margin, const std::string& path) {
    const sim::Vec2 far = state.size - sim::Vec2{margin, margin};
    if (point.x >= margin && point.y >= margin && point.x <= far.x && point.y <= far.y) return;
    throw BadInput(fmt::format("{}: on this sea x must be from {:.0f} to {:.0f} and y from {:.0f} to {:.0f}",
                               path, margin, far.x, margin, far.y));
}

void complete_wind(const sim::Weather& weather, const std::string& path) {
    require(sim::length(weather.wind) <= 1, path, ".wind must be no longer than 1");
    require(sim::length(weather.wind_target) <= 1, path, ".wind_target must be no longer than 1");
}

void complete_storms(sim::State& state, const std::string& path) {
    sim::Weather& weather = state.weather;
    for (sim::Storm& storm : weather.storms) {
        require(
            !storm.name.empty() && storm.radius > 0 && storm.until > storm.born && storm.born <= state.tick,
            path,
            ".storms: each needs a name, a radius, and an `until` after `born`, which is not after the "
            "starting tick");
        require_at_sea(state, storm.position, 0, path + ".storms");
        complete_heading(storm.heading, path + ".storms");
        storm.id = weather.storms_born++;
    }
}

void complete_port(const sim::World& world, sim::Port& port, const sim::Port& before,
                   const std::string& path) {
    require(!port.name.empty(), path, ".name must not be empty");
    port.id = before.id;
    require_good_among(port.primary, sim::raw_goods, path + ".primary");
    require_good_among(port.secondary, sim::raw_goods, path + ".secondary");
    const std::uint32_t most_sites = world.rules.production.most_sites;
    require(port.workshops.size() <= std::max<std::size_t>(most_sites, before.workshops.size()), path,
            fmt::format(".workshops: at most {}", most_sites));
    for (const sim::Workshop& workshop : port.workshops) {
        require_good_among(workshop.good, sim::workshop_goods, path + ".workshops.good");
    }
    if (port.contract) require_good_among(port.contract->good, sim::cargo_goods, path + ".contract.good");
    for (const sim::Supply& supply : port.supplied)
        require(supply.to && supply.to != port.id, path, ".supplied: each needs another port as its `to`");
    std::set<std::string_view> names;
    for (const sim::Modifier& modifier : port.modifiers) {
        require(!modifier.name.empty() && names.insert(modifier.name).second, path,
                ".modifiers: each needs a name of its own");
    }
    complete_ruler(port, before);
    complete_book(port.book, world.rules.knowledge.port_book, world.now(), path);
}

void complete_ship(const sim::World& world, ShipDraft& draft, const std::string& path) {
    sim::Ship& ship = draft.ship;
    require(!ship.handle || !ship.name.empty(), path, ".name must not be empty");
    require(ship.home || ship.role == sim::Role::pirate, path, " needs a home, since she is no pirate");
    require(ship.cargo[sim::Good::ships] == 0 && ship.stores[sim::Good::ships] == 0, path,
            " cannot carry ships");
    require(std::find(ship.friends.begin(), ship.friends.end(), sim::PortId{}) == ship.friends.end(), path,
            ".friends must all be ports");
    std::sort(ship.friends.begin(), ship.friends.end());
    const auto& events = world.rules.chance_events;
    const auto carried = [&](const sim::ChanceEvent& event) { return event.name == ship.contagion; };
    require(ship.contagion.empty() || std::any_of(events.begin(), events.end(), carried), path,
            ".contagion must be the name of one of the rules' chance events");
    require_at_sea(world.state, draft.position, 0, path);
    complete_heading(draft.heading, path);
    complete_book(ship.book, world.rules.knowledge.ship_book, world.now(), path);
}

void make_room_for_opinion(sim::World& world, const OpinionDraft& draft) {
    if (!draft.port) return;
    auto& opinions = world.port(draft.port).opinions;
    std::erase_if(opinions, [&](const sim::Opinion& opinion) { return opinion.of == draft.opinion.of; });
    const auto strength = [](const sim::Opinion& opinion) { return sim::magnitude(opinion.value); };
    while (!opinions.empty() && opinions.size() >= world.rules.diplomacy.most_opinions)
        opinions.erase(std::ranges::min_element(opinions, {}, strength));
}

void add_opinion(sim::World& world, const OpinionDraft& draft, const std::string& path) {
    const sim::PortId of = draft.opinion.of;
    require(draft.port && of && draft.port != of, path, " needs `port` and `of`, two different ports");
    auto& opinions = world.port(draft.port).opinions;
    std::erase_if(opinions, [&](const sim::Opinion& opinion) { return opinion.of == of; });
    const std::uint32_t most = world.rules.diplomacy.most_opinions;
    require(opinions.size() < most, path, fmt::format(": a port holds at most {} opinions", most));
    const auto later =
        std::find_if(opinions.begin(), opinions.end(), [&](const auto& each) { return each.of > of; });
    opinions.insert(later, draft.opinion)->stance =
        sim::stance_for(world.rules, draft.opinion.value, sim::Stance::neutral);
}

void check_islands(const sim::State& state, const std::vector<sim::PortId>& moved) {
    for (const sim::PortId id : moved) {
        const sim::Island& island = state.islands[id.value];
        const std::string path = fmt::format("port {}", id.value);
        require_at_sea(state, island.position, island.shore + sea_room, path);
        for (std::uint32_t other = 0; other < state.islands.size(); ++other) {
            const double least = island.shore + state.islands[other].shore + (2 * sea_room);
            if (other == id.value || sim::distance(island.position, state.islands[other].position) >= least)
                continue;
            throw BadInput(
                fmt::format("{} must be at least {:.0f} u from port {}", path, least + 0.5, other));
        }
    }
}

}  // namespace spindrift::protocol
