#include <nlohmann/json.hpp>

#include "protocol/stream/feeds/links.hpp"
#include "protocol/stream/feeds/overlays.hpp"
#include "protocol/stream/streamer.hpp"

namespace spindrift::protocol {
namespace {

using Json = nlohmann::json;

Json describe(const Column& field) {
    Json described{{"name", field.name}, {"type", sim::name_of(field.type)}};
    if (field.type == FieldType::number) described["per_unit"] = field.per_unit;
    if (field.tolerance != 0) described["tolerance"] = field.tolerance;
    if (field.movement != Movement::none) described["movement"] = sim::name_of(field.movement);
    for (const std::string_view choice : field.choices) described["choices"].push_back(choice);
    return described;
}

Json describe(const Overlay& overlay, const sim::Rules& rules) {
    const double scale = range_scale(rules, overlay);
    return {{"name", overlay.name},
            {"meaning", overlay.meaning},
            {"unit", overlay.unit},
            {"low", overlay.low * scale},
            {"high", overlay.high * scale},
            {"step", overlay.step * scale},
            {"shading", sim::name_of(overlay.shading)}};
}

}  // namespace

std::string describe_world(const sim::World& world) {
    Json described{{"seed", std::to_string(world.state.seed)},
                   {"islands", world.state.islands.size()},
                   {"width", world.state.size.x},
                   {"height", world.state.size.y},
                   {"channels", channel_kind_names}};
    for (const Level& level : levels) {
        described["levels"].push_back(
            {{"tile_size", level.tile_size}, {"quantum", level.quantum}, {"widest_view", level.widest_view}});
    }
    for (const Layout& layout : declare_tables(world)) {
        Json table{{"name", layout.name}};
        for (const Column& field : layout.fields) table["fields"].push_back(describe(field));
        described["tables"].push_back(std::move(table));
    }
    for (const Overlay& overlay : overlays()) described["overlays"].push_back(describe(overlay, world.rules));
    for (const LinkSet& set : link_sets())
        described["links"].push_back({{"name", set.name}, {"meaning", set.meaning}});
    return described.dump();
}

}  // namespace spindrift::protocol
