// The channels that anyone here watches on one runner, and each viewer's place in them.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/net/authority.hpp"

namespace spindrift::net {

struct WatchedChannel {
    protocol::ChannelKey key = 0;
    protocol::ByForm<std::uint32_t> watchers;
    protocol::ByForm<bool> keyframe_wanted;
    // While frames are being shown: all that they bring, with a delta that leads on from `base_seq`.
    const protocol::ChannelUpdate* update = nullptr;
    std::uint64_t base_seq = 0;
    protocol::ChannelUpdate joined;  // where `update` points if several frames brought something
};

class WatchedChannels {
public:
    explicit WatchedChannels(std::function<void()> on_demand_changed)
        : on_demand_changed_(std::move(on_demand_changed)) {}

    WatchedChannel& join(protocol::ChannelKey key, protocol::Form form);
    void leave(WatchedChannel& channel, protocol::Form form);
    void want_keyframe(WatchedChannel& channel, protocol::Form form);

    // Points each channel at its update. Consecutive frames add up, and must be kept until `close`.
    void open(const Frame& frame);
    void close();

    [[nodiscard]] std::vector<protocol::ChannelDemand> demands() const;

private:
    std::unordered_map<protocol::ChannelKey, WatchedChannel> channels_;
    std::vector<protocol::ChannelKey> opened_;
    std::function<void()> on_demand_changed_;
};

class Watchlist {
public:
    struct Composition {
        bool any_message = false;
        bool any_closing = false;
        bool found_gap = false;
    };

    explicit Watchlist(protocol::Form form) : form_(form) {}

    [[nodiscard]] protocol::Form form() const { return form_; }

    // `keys` are sorted and distinct. A channel that stays in the list keeps its place.
    void watch(WatchedChannels& channels, const std::vector<protocol::ChannelKey>& keys);
    // For when the viewer has forgotten everything too.
    void forget(WatchedChannels& channels);
    // Every channel starts again from a keyframe.
    void resync(WatchedChannels& channels);

    // Writes this viewer's frame into `bytes`.
    Composition compose(WatchedChannels& channels, const Frame& frame, std::string& bytes);

private:
    struct Watch {
        WatchedChannel* channel = nullptr;
        std::uint64_t seq = 0;
        bool following = false;  // holds the channel as of `seq`
        bool held = false;       // holds it in some state, and so must be told when it closes
    };

    void drop(WatchedChannels& channels, const Watch& watch);

    protocol::Form form_;
    std::vector<Watch> watches_;
    std::vector<protocol::ChannelKey> closings_;
};

}  // namespace spindrift::net
