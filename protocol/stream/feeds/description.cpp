#include "protocol/records/json.hpp"
#include "protocol/stream/feeds/links.hpp"
#include "protocol/stream/feeds/overlays.hpp"
#include "protocol/stream/streamer.hpp"

namespace spindrift::protocol {

std::string describe_world(const sim::World& world) {
    const auto show_overlay = [&](const Overlay& overlay) {
        const double scale = range_scale(world.rules, overlay);
        return OverlayView{
            {overlay.name, overlay.meaning},
            overlay.unit,
            overlay.low * scale,
            overlay.high * scale,
            overlay.step * scale,
            overlay.shading,
            overlay.categories != nullptr ? overlay.categories(world) : std::vector<std::string>{}};
    };
    return to_json_text(DescriptionView{
        .seed = world.state.seed,
        .islands = world.state.first_ports(),
        .wild_isles = world.state.wild_isles,
        .size = world.state.size,
        .channels = each(channel_types(), [](const ChannelType& type) { return type.name; }),
        .tables = declare_tables(world),
        .overlays = each(overlays(), show_overlay),
        .links = each(link_sets(), [](const LinkSet& set) { return MenuItem{set.name, set.meaning}; })});
}

}  // namespace spindrift::protocol
