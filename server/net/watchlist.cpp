#include "server/net/watchlist.hpp"

#include <utility>

namespace spindrift::net {

using protocol::ChannelKey;
using protocol::ChannelUpdate;
using protocol::Form;

namespace {

void take_update(Feed& feed, const ChannelUpdate& update) {
    const std::uint64_t base_seq = update.seq - (update.changed ? 1 : 0);
    if (feed.update == nullptr || feed.update->seq != base_seq) {
        feed.update = &update;
        feed.base_seq = base_seq;
        return;
    }
    ChannelUpdate& joined = feed.joined;
    if (feed.update != &joined) joined = *feed.update;
    feed.update = &joined;
    for (const Form form : {Form::binary, Form::json}) {
        // Messages that lack a link in the chain are of no use.
        const auto extend = [&](std::string& messages) {
            if (update.delta[form].empty()) messages.clear();
            if (!messages.empty()) protocol::append_message(messages, form, update.delta[form]);
        };
        if (update.changed) {
            extend(joined.keyframe[form]);
            extend(joined.delta[form]);
            if (!joined.changed) joined.delta[form] = update.delta[form];
        }
        if (!update.keyframe[form].empty()) joined.keyframe[form] = update.keyframe[form];
    }
    joined.changed |= update.changed;
    joined.seq = update.seq;
}

}  // namespace

Feed& Feeds::join(ChannelKey key, Form form) {
    Feed& feed = feeds_.try_emplace(key, Feed{.key = key}).first->second;
    ++feed.watchers[form];
    want_keyframe(feed, form);
    return feed;
}

void Feeds::leave(Feed& feed, Form form) {
    if (--feed.watchers[form] > 0) return;
    feed.keyframe_wanted[form] = false;
    if (feed.watchers[Form::binary] + feed.watchers[Form::json] == 0) feeds_.erase(ChannelKey{feed.key});
    on_demand_changed_();
}

void Feeds::want_keyframe(Feed& feed, Form form) {
    if (!std::exchange(feed.keyframe_wanted[form], true)) on_demand_changed_();
}

void Feeds::open(const Frame& frame) {
    for (const ChannelUpdate& update : frame.updates) {
        const auto found = feeds_.find(update.key);
        if (found == feeds_.end()) continue;
        take_update(found->second, update);
        opened_.push_back(update.key);
        for (const Form form : {Form::binary, Form::json}) {
            if (update.keyframe[form].empty()) continue;
            if (std::exchange(found->second.keyframe_wanted[form], false)) on_demand_changed_();
        }
    }
}

void Feeds::close() {
    for (const ChannelKey key : opened_) {
        if (const auto found = feeds_.find(key); found != feeds_.end()) found->second.update = nullptr;
    }
    opened_.clear();
}

std::vector<protocol::ChannelDemand> Feeds::demands() const {
    std::vector<protocol::ChannelDemand> demands;
    demands.reserve(feeds_.size());
    for (const auto& [key, feed] : feeds_) {
        demands.push_back({.key = key,
                           .delta = {{feed.watchers[Form::binary] > 0, feed.watchers[Form::json] > 0}},
                           .keyframe = feed.keyframe_wanted});
    }
    return demands;
}

void Watchlist::drop(Feeds& feeds, const Watch& watch) {
    if (watch.held) closings_.push_back(watch.feed->key);
    feeds.leave(*watch.feed, form_);
}

void Watchlist::watch(Feeds& feeds, const std::vector<ChannelKey>& keys) {
    const std::vector<Watch> before = std::exchange(watches_, {});
    watches_.reserve(keys.size());
    auto old = before.begin();
    for (const ChannelKey key : keys) {
        while (old != before.end() && old->feed->key < key) drop(feeds, *old++);
        if (old != before.end() && old->feed->key == key) {
            watches_.push_back(*old++);
        } else {
            watches_.push_back({.feed = &feeds.join(key, form_), .held = std::erase(closings_, key) > 0});
        }
    }
    while (old != before.end()) drop(feeds, *old++);
}

void Watchlist::forget(Feeds& feeds) {
    watch(feeds, {});
    closings_.clear();
}

void Watchlist::resync(Feeds& feeds) {
    for (Watch& watch : watches_) {
        watch.following = false;
        feeds.want_keyframe(*watch.feed, form_);
    }
}

Watchlist::Composition Watchlist::compose(Feeds& feeds, const Frame& frame, std::string& bytes) {
    Composition made;
    bool any_keyframe = false;
    bool awaits_keyframe = false;
    protocol::begin_frame(bytes, form_, frame.number, frame.clock.tick);
    for (Watch& watch : watches_) {
        const ChannelUpdate* const update = watch.feed->update;
        if (watch.following) {
            if (update == nullptr || (!update->changed && update->seq == watch.seq)) continue;
            if (watch.feed->base_seq == watch.seq && !update->delta[form_].empty()) {
                protocol::append_message(bytes, form_, update->delta[form_]);
                watch.seq = update->seq;
                made.any_message = true;
                continue;
            }
            watch.following = false;
            made.found_gap = true;
        }
        if (update != nullptr && !update->keyframe[form_].empty()) {
            protocol::append_message(bytes, form_, update->keyframe[form_]);
            watch = {.feed = watch.feed, .seq = update->seq, .following = true, .held = true};
            any_keyframe = true;
        } else {
            feeds.want_keyframe(*watch.feed, form_);
            awaits_keyframe = true;
        }
    }
    // Old channels stay until the new ones come, so that the chart is never blank.
    made.any_closing = !closings_.empty() && (any_keyframe || !awaits_keyframe);
    if (made.any_closing) {
        for (const ChannelKey key : std::exchange(closings_, {})) protocol::append_closing(bytes, form_, key);
    }
    protocol::end_frame(bytes, form_);
    made.any_message |= any_keyframe || made.any_closing;
    return made;
}

}  // namespace spindrift::net
