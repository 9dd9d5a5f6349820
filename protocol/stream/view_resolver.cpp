#include "protocol/stream/view_resolver.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

using Json = nlohmann::json;

constexpr double farthest = 1e7;
// An island or a ship just outside the view still reaches into it.
constexpr double margin = 160;
// From farther off, lanes would be a blur.
constexpr std::uint8_t last_lane_level = 1;

const Json* given(const Json& view, const char* name) {
    const auto found = view.find(name);
    return found == view.end() || found->is_null() ? nullptr : &*found;
}

double read_length(const Json& view, const char* name, double least) {
    const Json* value = given(view, name);
    if (value == nullptr || !value->is_number() || *value < least || *value > farthest) {
        throw BadView(std::string{name} + " must be a number from " +
                      std::to_string(static_cast<int>(least)) + " to " +
                      std::to_string(static_cast<int>(farthest)));
    }
    return *value;
}

std::optional<std::uint32_t> read_id(const Json& view, const char* name, std::uint32_t count) {
    const Json* value = given(view, name);
    if (value == nullptr) return std::nullopt;
    if (!value->is_number_integer() || *value < 0 || *value >= count) {
        throw BadView(std::string{name} + " must be an id from 0 to " + std::to_string(count - 1));
    }
    return value->get<std::uint32_t>();
}

std::optional<std::uint32_t> read_name(const Json& view, const char* name,
                                       const std::vector<std::string>& names) {
    const Json* value = given(view, name);
    if (value == nullptr) return std::nullopt;
    std::string allowed;
    for (std::uint32_t index = 0; index < names.size(); ++index) {
        if (*value == names[index]) return index;
        allowed += (index == 0 ? "" : ", ") + names[index];
    }
    throw BadView(std::string{name} + " must be one of: " + allowed);
}

bool read_flag(const Json& view, const char* name) {
    const Json* value = given(view, name);
    if (value != nullptr && !value->is_boolean()) throw BadView(std::string{name} + " must be true or false");
    return value != nullptr && value->get<bool>();
}

std::vector<std::string> names_in(const Json& list) {
    std::vector<std::string> names;
    for (const Json& item : list) names.push_back(item.at("name"));
    return names;
}

// The part of one axis of the view that lies over the sea.
struct Stretch {
    double from = 0;
    double to = 0;

    Stretch(double start, double length, double sea)
        : from(std::clamp(start, 0.0, sea)), to(std::clamp(start + length, 0.0, sea)) {}
};

std::vector<Tile> tiles_over(Stretch across, Stretch down, double width, double height) {
    std::uint8_t level = 0;
    while (std::max(across.to - across.from, down.to - down.from) > levels.at(level).widest_view) ++level;
    const auto line = [&](double coordinate, double sea) {
        return tile_line(std::min(coordinate, sea), level);
    };
    std::vector<Tile> tiles;
    for (auto row = line(down.from - margin, height); row <= line(down.to + margin, height); ++row) {
        for (auto column = line(across.from - margin, width); column <= line(across.to + margin, width);
             ++column) {
            tiles.push_back({level, column, row});
        }
    }
    return tiles;
}

}  // namespace

ViewResolver::ViewResolver(std::string_view description) {
    const Json world = Json::parse(description);
    width_ = world.at("width");
    height_ = world.at("height");
    islands_ = world.at("islands").get<std::uint32_t>() + world.value("wild_isles", 0U);
    overlays_ = names_in(world.at("overlays"));
    links_ = names_in(world.at("links"));
}

std::vector<ChannelKey> ViewResolver::whole_sea() const {
    return channels_for({{"x", 0}, {"y", 0}, {"w", width_}, {"h", height_}});
}

std::vector<ChannelKey> ViewResolver::channels_for(const Json& view) const {
    const double x = read_length(view, "x", -farthest);
    const double y = read_length(view, "y", -farthest);
    const Stretch across{x, read_length(view, "w", 1), width_};
    const Stretch down{y, read_length(view, "h", 1), height_};
    const auto overlay = read_name(view, "overlay", overlays_);
    const auto links = read_name(view, "links", links_);
    const bool lanes = read_flag(view, "lanes");

    std::vector<ChannelKey> keys;
    const auto watch = [&keys](ChannelKind kind, Tile tile = {}, std::optional<std::uint32_t> subject = 0) {
        if (subject) keys.push_back(Channel{kind, tile, *subject}.key());
    };
    for (const Tile tile : tiles_over(across, down, width_, height_)) {
        if (tile.level == overview_level) {
            watch(ChannelKind::overview, tile);
        } else {
            watch(ChannelKind::hot, tile);
            watch(ChannelKind::cold, tile);
        }
        watch(ChannelKind::overlay, tile, overlay);
        watch(ChannelKind::links, tile, links);
        if (lanes && tile.level <= last_lane_level) watch(ChannelKind::lanes, tile);
    }
    watch(ChannelKind::weather);
    watch(ChannelKind::news);
    for (std::size_t kind = 0; kind < channel_types().size(); ++kind) {
        const auto& [name, subject] = channel_types()[kind];
        if (subject == nullptr) continue;
        watch(static_cast<ChannelKind>(kind), {},
              read_id(view, name.c_str(), subject->one_to_an_island ? islands_ : UINT32_MAX));
    }
    watch(ChannelKind::visitation, {}, read_id(view, "visitation", islands_));
    std::sort(keys.begin(), keys.end());
    return keys;
}

}  // namespace spindrift::protocol
