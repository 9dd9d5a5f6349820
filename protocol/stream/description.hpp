// The welcome's `world`, by which the stream describes itself.
#pragma once

#include "protocol/records/view.hpp"
#include "protocol/stream/channel.hpp"
#include "protocol/stream/table.hpp"

namespace spindrift::protocol {

// How colours are laid along an overlay's range.
SPINDRIFT_ENUM(Shading, more_is_better, more_is_worse, about_middle, about_ratio, by_category)

struct ColumnView {
    const Column& column;
    SPINDRIFT_VIEW(Column)
    FIELD(name) { return column.name; }
    FIELD(type) { return column.type; }
    FIELD(per_unit, "Steps on the wire") {
        return omitted_unless(column.type == FieldType::number, column.per_unit);
    }
    FIELD(tolerance) { return omitted_unless(column.tolerance != 0, column.tolerance); }
    FIELD(movement) { return omitted_unless(column.movement != Movement::none, column.movement); }
    FIELD(choices) { return omitted_unless(!column.choices.empty(), column.choices); }
};

struct LayoutView {
    const Layout& layout;
    SPINDRIFT_VIEW(Layout)
    FIELD(name) { return layout.name; }
    FIELD(fields) { return each<ColumnView>(layout.fields); }
};

struct LevelView {
    const Level& level;
    SPINDRIFT_VIEW(Level)
    FIELD(tile_size) { return level.tile_size; }
    FIELD(quantum) { return level.quantum; }
    FIELD(widest_view) { return level.widest_view; }
};

struct MenuItem {
    std::string_view name;
    std::string_view meaning;
    SPINDRIFT_VIEW()
    FIELD(name) { return name; }
    FIELD(meaning) { return meaning; }
};

struct OverlayView {
    MenuItem item;
    std::string_view unit;
    double low = 0;
    double high = 0;
    double step = 0;
    Shading shading{};
    std::vector<std::string> categories;
    SPINDRIFT_VIEW(Overlay)
    FIELDS_OF() { return item; }
    FIELD(unit) { return unit; }
    FIELD(low) { return low; }
    FIELD(high) { return high; }
    FIELD(step) { return step; }
    FIELD(shading) { return shading; }
    FIELD(categories, "If it is shaded by category, a reading is a place in this list, or -1 for none") {
        return categories;
    }
};

struct DescriptionView {
    std::uint64_t seed = 0;
    std::size_t islands = 0;
    std::size_t wild_isles = 0;
    sim::Vec2 size;
    std::vector<std::string> channels;
    std::vector<Layout> tables;
    std::vector<OverlayView> overlays;
    std::vector<MenuItem> links;
    SPINDRIFT_VIEW(Description)
    FIELD(seed) { return std::to_string(seed); }
    FIELD(islands) { return islands; }
    FIELD(wild_isles, "More islands, whose ids follow those; each is a port once it is settled") {
        return wild_isles;
    }
    FIELD(width) { return size.x; }
    FIELD(height) { return size.y; }
    FIELD(channels) { return channels; }
    FIELD(levels) { return each<LevelView>(levels); }
    FIELD(tables) { return each<LayoutView>(tables); }
    FIELD(overlays) { return overlays; }
    FIELD(links) { return links; }
};

}  // namespace spindrift::protocol
