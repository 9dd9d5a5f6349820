// A feed fills one table from the world. Only what a feed writes can reach a viewer.
#pragma once

#include "protocol/stream/scene.hpp"
#include "protocol/stream/table.hpp"

namespace spindrift::protocol {

enum class Cadence : std::uint8_t { every_frame, every_second };

struct Feed {
    std::string_view table;
    Cadence cadence{};
    // Writes one blank row, which names the fields.
    void (*declare)(RowWriter&, const sim::World&) = nullptr;
    // Writes the channel's rows in rising order of id.
    void (*sample)(RowWriter&, Scene&, const Channel&) = nullptr;
};

struct FeedBinding {
    const Feed* feed;
    std::vector<ChannelKind> channels;
};

// Every table, in the order of their numbers on the wire, with the channels that carry it.
std::span<const FeedBinding> bindings();

std::vector<Layout> declare_tables(const sim::World& world);

namespace feeds {
extern const Feed ships, ship_details, broadsides, wrecks, route;
extern const Feed ports, landmarks, shore_shots;
extern const Feed storms, weather, news, about, announcements;
extern const Feed readings, links, beliefs;
extern const Feed whereabouts, members;
extern const Feed visitations, countryside, islanders, minds;
extern const Feed helm;
extern const Feed realms, provinces, dispatches;
extern const Feed wars, crises, squadrons, fronts, wild_isles;
extern const Feed lanes, shoals, regions;
}  // namespace feeds

}  // namespace spindrift::protocol
