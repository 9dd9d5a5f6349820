#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/unicode.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::protocol {
namespace {

// From best to worst.
enum class Fit : std::uint8_t { whole, start, word, within, none };

std::string needle_of(std::string_view text) {
    const std::string needle = search_form(text);
    // Prose puts "the" before a ship's name.
    return needle.starts_with("the ") ? needle.substr(4) : needle;
}

Fit fit_of(std::string_view written, std::string_view needle) {
    const std::string name = search_form(written);
    Fit best = Fit::none;
    for (std::size_t at = name.find(needle); at != std::string::npos; at = name.find(needle, at + 1)) {
        if (at == 0) return name.size() == needle.size() ? Fit::whole : Fit::start;
        if (name[at - 1] == ' ') return Fit::word;
        best = Fit::within;
    }
    return best;
}

// A given name is no closer a fit than a family name.
Fit fit_of_person(std::string_view name, std::string_view needle) {
    const Fit fit = fit_of(name, needle);
    return fit == Fit::start ? Fit::word : fit;
}

// In the order of its fields: the closest fit, then a name before its keeper's, then a port before a ship.
struct Match {
    Fit fit{};
    bool by_keeper = false;
    bool is_ship = false;
    std::uint32_t id = 0;

    auto operator<=>(const Match&) const = default;
};

JsonText match_json(const sim::World& world, const Match& match) {
    const auto result = [&](std::string_view kind, std::string_view name, std::string_view sort,
                            sim::Vec2 position, const sim::Keeper& keeper) {
        return JsonText::object({{"kind", kind},
                                 {"id", match.id},
                                 {"name", name},
                                 {"x", rounded(position.x)},
                                 {"y", rounded(position.y)},
                                 {"sort", sort},
                                 {"keeper", JsonText(PersonView{keeper})}});
    };
    if (match.is_ship) {
        const sim::Ship& ship = *find_ship(world, match.id);
        const std::string sort = fmt::format("{} {}", name_of(ship.role), name_of(ship.hull_class));
        return result("ship", ship.name, sort, world.position(ship), keeper_of(ship));
    }
    const sim::Port& port = *find_port(world, match.id);
    return result("port", port.name, port.is_haven() ? "haven" : "port", world.position(port.id),
                  keeper_of(port));
}

}  // namespace

RowsText search_names(const sim::World& world, std::string_view text, std::size_t limit) {
    const std::string needle = needle_of(text);
    if (needle.empty()) return {};
    std::vector<Match> matches;
    const auto consider = [&](bool is_ship, std::uint32_t id, std::string_view name,
                              std::string_view keeper) {
        const Match match = std::min(Match{fit_of(name, needle), false, is_ship, id},
                                     Match{fit_of_person(keeper, needle), true, is_ship, id});
        if (match.fit != Fit::none) matches.push_back(match);
    };
    for (const sim::Port& port : world.state.ports) {
        consider(false, port.id.value, port.name,
                 std::visit([](const auto& ruler) { return std::string_view(ruler.name); }, port.ruler));
    }
    for (const sim::Ship& ship : world.state.ships) {
        if (ship.handle) consider(true, ship.handle.id.value, ship.name, ship.captain.name);
    }
    std::vector<Match> best(std::min(limit, matches.size()));
    std::partial_sort_copy(matches.begin(), matches.end(), best.begin(), best.end());
    return {array_of(best, [&](const Match& match) { return match_json(world, match); }).items(),
            std::nullopt};
}

}  // namespace spindrift::protocol
