#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {

std::span<const FeedBinding> bindings() {
    using enum ChannelKind;
    static const std::vector<FeedBinding> all{
        {&feeds::ships, {hot}},
        {&feeds::broadsides, {hot}},
        {&feeds::shore_shots, {hot}},
        {&feeds::wrecks, {hot}},
        {&feeds::ports, {cold}},
        {&feeds::ship_details, {cold}},
        {&feeds::storms, {cold, overview}},
        {&feeds::landmarks, {overview}},
        {&feeds::readings, {overlay}},
        {&feeds::links, {links}},
        {&feeds::weather, {weather}},
        {&feeds::news, {news}},
        {&feeds::whereabouts, {port, ship}},
        {&feeds::members, {port, ship}},
        {&feeds::route, {ship}},
        {&feeds::beliefs, {port_beliefs, ship_beliefs}},
        {&feeds::visitations, {weather}},
        {&feeds::countryside, {visitation}},
        {&feeds::islanders, {visitation}},
        {&feeds::minds, {visitation}},
        {&feeds::helm, {helm}},
        {&feeds::lanes, {lanes}},
        {&feeds::shoals, {lanes}},
        {&feeds::regions, {lanes}},
    };
    return all;
}

std::vector<Layout> declare_tables(const sim::World& world) {
    std::vector<Layout> layouts;
    for (const FeedBinding& binding : bindings()) {
        RowWriter row{layouts.emplace_back(Layout{binding.feed->table})};
        binding.feed->declare(row, world);
    }
    return layouts;
}

const sim::Port* port_of(const sim::World& world, const Channel& channel) {
    if (channel.kind != ChannelKind::port && channel.kind != ChannelKind::port_beliefs) return nullptr;
    return channel.subject < world.state.ports.size() ? &world.port({channel.subject}) : nullptr;
}

const sim::Ship* ship_of(const sim::World& world, const Channel& channel) {
    if (channel.kind != ChannelKind::ship && channel.kind != ChannelKind::ship_beliefs) return nullptr;
    return world.find(world.handle_of({channel.subject}));
}

}  // namespace spindrift::protocol
