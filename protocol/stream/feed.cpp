#include "protocol/stream/feed.hpp"

#include "protocol/subjects/kinds.hpp"

namespace spindrift::protocol {
namespace {

ChannelKind page_channel(const SubjectType& type) {
    return ChannelKind{type.channel};
}

std::vector<ChannelKind> belief_channels() {
    std::vector<ChannelKind> kinds;
    for (const SubjectType& type : subject_types()) {
        if (type.beliefs) kinds.push_back(ChannelKind{type.beliefs->channel});
    }
    return kinds;
}

}  // namespace

std::span<const FeedBinding> bindings() {
    using enum ChannelKind;
    static const ChannelKind realm_beliefs{subject_type(sim::SubjectKind::realm).beliefs.value().channel};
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
        {&feeds::whereabouts, each(subject_types(), page_channel)},
        {&feeds::members, each(subject_types(), page_channel)},
        {&feeds::route, {page_channel(subject_type(sim::SubjectKind::ship))}},
        {&feeds::beliefs, belief_channels()},
        {&feeds::visitations, {weather}},
        {&feeds::countryside, {visitation}},
        {&feeds::islanders, {visitation}},
        {&feeds::minds, {visitation}},
        {&feeds::helm, {helm}},
        {&feeds::lanes, {lanes}},
        {&feeds::shoals, {lanes}},
        {&feeds::regions, {lanes}},
        {&feeds::realms, {weather}},
        {&feeds::provinces, {realm_beliefs}},
        {&feeds::dispatches, {realm_beliefs}},
        {&feeds::wars, {weather}},
        {&feeds::crises, {weather}},
        {&feeds::squadrons, {weather}},
        {&feeds::fronts, {cold, overview}},
        {&feeds::wild_isles, {cold, overview}},
        {&feeds::about, {news}},
        {&feeds::announcements, {news}},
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

}  // namespace spindrift::protocol
