// The channels that anyone here watches on one stage, and each viewer's place in them.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/net/authority.hpp"

namespace spindrift::net {

struct Feed {
    protocol::ChannelKey key = 0;
    protocol::ByForm<std::uint32_t> watchers;
    protocol::ByForm<bool> keyframe_wanted;
    // While frames are being shown: all that they bring, with a delta that leads on from `base_seq`.
    const protocol::ChannelUpdate* update = nullptr;
    std::uint64_t base_seq = 0;
    protocol::ChannelUpdate joined;  // where `update` points if several frames brought something
};

class Feeds {
public:
    explicit Feeds(std::function<void()> on_demand_changed)
        : on_demand_changed_(std::move(on_demand_changed)) {}

    Feed& join(protocol::ChannelKey key, protocol::Form form);
    void leave(Feed& feed, protocol::Form form);
    void want_keyframe(Feed& feed, protocol::Form form);

    // Points each feed at its update. Consecutive frames add up, and must be kept until `close`.
    void open(const Frame& frame);
    void close();

    [[nodiscard]] std::vector<protocol::ChannelDemand> demands() const;

private:
    std::unordered_map<protocol::ChannelKey, Feed> feeds_;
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
    void watch(Feeds& feeds, const std::vector<protocol::ChannelKey>& keys);
    // For when the viewer has forgotten everything too.
    void forget(Feeds& feeds);
    // Every channel starts again from a keyframe.
    void resync(Feeds& feeds);

    // Writes this viewer's frame into `bytes`.
    Composition compose(Feeds& feeds, const Frame& frame, std::string& bytes);

private:
    struct Watch {
        Feed* feed = nullptr;
        std::uint64_t seq = 0;
        bool following = false;  // holds the channel as of `seq`
        bool held = false;       // holds it in some state, and so must be told when it closes
    };

    void drop(Feeds& feeds, const Watch& watch);

    protocol::Form form_;
    std::vector<Watch> watches_;
    std::vector<protocol::ChannelKey> closings_;
};

}  // namespace spindrift::net
