#include "protocol/files/visit_file.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <sstream>

#include "protocol/files/document.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim::ashore;

constexpr std::size_t longest_list = 1000;

// A value in the file, with the path by which to blame it.
struct Node {
    const nlohmann::json& json;
    std::string path;
    bool given = true;  // a null that was written is given, and is of the wrong type

    explicit operator bool() const { return given; }
    Node operator[](std::string_view key) const {
        return {member(json, key), join_path(path, key), find_member(json, key) != nullptr};
    }

    [[noreturn]] void must_be(std::string_view allowed) const {
        if (!given) throw BadInput(fmt::format("{} must be given, as {}", path, allowed));
        refuse(path, allowed, json);
    }

    void allow(const std::vector<std::string_view>& keys) const {
        if (!json.is_object()) refuse(path, "an object", json);
        for (const auto& [key, value] : json.items()) match_name(key, keys, path, "key");
    }

    [[nodiscard]] std::vector<Node> items() const {
        if (!*this) return {};
        if (!json.is_array() || json.size() > longest_list)
            refuse(path, fmt::format("a list of at most {}", longest_list), json);
        std::vector<Node> nodes;
        for (const auto& item : json) nodes.push_back({item, fmt::format("{}[{}]", path, nodes.size())});
        return nodes;
    }

    [[nodiscard]] std::optional<double> figure() const {
        if (!*this) return std::nullopt;
        if (!json.is_number()) refuse(path, "a number", json);
        return json.get<double>();
    }

    [[nodiscard]] double up_to(double most) const {
        if (!json.is_number() || json < 0 || json > most) must_be(fmt::format("a number from 0 to {}", most));
        return json.get<double>();
    }

    [[nodiscard]] std::uint32_t below(std::size_t count) const {
        if (!json.is_number_integer() || json < 0 || json >= count)
            must_be(fmt::format("a whole number from 0 to {}", count - 1));
        return json.get<std::uint32_t>();
    }

    template <class Enum>
    [[nodiscard]] Enum choice() const {
        if (!json.is_string()) must_be("a name");
        const auto& names = sim::names_of<Enum>;
        return static_cast<Enum>(
            match_name(json.get<std::string>(), {names.begin(), names.end()}, path, "name"));
    }
};

std::optional<sim::Vec2> read_place(const Node& node) {
    if (!node) return std::nullopt;
    if (node.json.is_object()) {
        node.allow({"x", "y"});
        return sim::Vec2{node["x"].up_to(extent.x), node["y"].up_to(extent.y)};
    }
    if (!node.json.is_array() || node.json.size() != 2) refuse(node.path, "a place, as [x, y]", node.json);
    const std::vector<Node> axes = node.items();
    return sim::Vec2{axes[0].up_to(extent.x), axes[1].up_to(extent.y)};
}

// A number if the text is one, so that it is checked and blamed as the same value in a file would be.
nlohmann::json as_written(const std::string& text) {
    const char* end = text.data() + text.size();
    std::int64_t whole = 0;
    if (std::from_chars(text.data(), end, whole) == std::from_chars_result{end, {}}) return whole;
    double real = 0;
    const bool read = std::from_chars(text.data(), end, real) == std::from_chars_result{end, {}};
    return read && std::isfinite(real) ? nlohmann::json(real) : nlohmann::json(text);
}

void read_trust(const Node& node, IslanderPatch& patch) {
    if (!node.json.is_object()) refuse(node.path, "an object from ids to trust", node.json);
    for (const auto& [key, value] : node.json.items()) {
        const IslanderId other = Node{as_written(key), "a key of " + node.path}.below(islander_count);
        patch.trust.emplace_back(other, *Node{value, join_path(node.path, key)}.figure());
    }
}

IslanderPatch read_person(const Node& node) {
    node.allow({"id", "pos", "home", "hunger", "thirst", "history", "traits", "trust"});
    IslanderPatch patch{node["id"].below(islander_count), read_place(node["pos"]), read_place(node["home"]),
                        node["hunger"].figure(), node["thirst"].figure()};
    if (node["history"]) patch.history = node["history"].choice<History>();
    if (const Node traits = node["traits"]) {
        traits.allow({"generosity", "piety", "grievance"});
        patch.generosity = traits["generosity"].figure();
        patch.piety = traits["piety"].figure();
        patch.grievance = traits["grievance"].figure();
    }
    if (node["trust"]) read_trust(node["trust"], patch);
    return patch;
}

HamletPatch read_hamlet(const Node& node) {
    node.allow({"id", "food", "water", "crop"});
    return {node["id"].below(hamlet_count), node["food"].figure(), node["water"].figure(),
            node["crop"].figure()};
}

PlannedCast read_cast(const Node& node) {
    node.allow({"miracle", "x", "y", "step"});
    return {node["miracle"].choice<sim::MiracleKind>(),
            {node["x"].up_to(extent.x), node["y"].up_to(extent.y)},
            node["step"] ? static_cast<Step>(node["step"].below(last_step)) : 0};
}

}  // namespace

VisitPlan read_visit_file(const Document& file) {
    VisitPlan plan;
    with_document(file, [&](const nlohmann::json& json) {
        const Node root{json, ""};
        root.allow({"people", "villages", "hamlets", "well_water", "casts"});
        for (const Node& node : root["people"].items()) plan.patches.people.push_back(read_person(node));
        for (const std::string_view key : {"villages", "hamlets"}) {
            for (const Node& node : root[key].items()) plan.patches.hamlets.push_back(read_hamlet(node));
        }
        plan.patches.well_water = root["well_water"].figure();
        for (const Node& node : root["casts"].items()) plan.casts.push_back(read_cast(node));
    });
    return plan;
}

PlannedCast parse_cast(std::string_view text) {
    constexpr std::array keys{"miracle", "x", "y", "step"};
    std::string spaced(text);
    std::replace(spaced.begin(), spaced.end(), ',', ' ');
    std::istringstream stream(spaced);
    std::vector<std::string> parts;
    for (std::string part; stream >> part;) parts.push_back(part);
    if (parts.size() < keys.size() - 1 || parts.size() > keys.size())
        throw BadInput("must be MIRACLE,X,Y or MIRACLE,X,Y,STEP, such as rain,240,340, not " +
                       in_quotes(text));
    nlohmann::json cast;
    for (std::size_t index = 0; index < parts.size(); ++index) cast[keys[index]] = as_written(parts[index]);
    return read_cast({cast, ""});
}

}  // namespace spindrift::protocol
