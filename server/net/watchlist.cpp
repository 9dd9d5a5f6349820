#include "server/net/watchlist.hpp"

#include <utility>

namespace spindrift::net {

using protocol::ChannelKey;
using protocol::ChannelUpdate;
using protocol::Form;

namespace {

void take_update(WatchedChannel& channel, const ChannelUpdate& update) {
    const std::uint64_t base_seq = update.seq - (update.changed ? 1 : 0);
    if (channel.update == nullptr || channel.update->seq != base_seq) {
        channel.update = &update;
        channel.base_seq = base_seq;
        return;
    }
    ChannelUpdate& joined = channel.joined;
    if (channel.update != &joined) joined = *channel.update;
    channel.update = &joined;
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

WatchedChannel& WatchedChannels::join(ChannelKey key, Form form) {
    WatchedChannel& channel = channels_.try_emplace(key, WatchedChannel{.key = key}).first->second;
    ++channel.watchers[form];
    want_keyframe(channel, form);
    return channel;
}

void WatchedChannels::leave(WatchedChannel& channel, Form form) {
    if (--channel.watchers[form] > 0) return;
    channel.keyframe_wanted[form] = false;
    if (channel.watchers[Form::binary] + channel.watchers[Form::json] == 0)
        channels_.erase(ChannelKey{channel.key});
    on_demand_changed_();
}

void WatchedChannels::want_keyframe(WatchedChannel& channel, Form form) {
    if (!std::exchange(channel.keyframe_wanted[form], true)) on_demand_changed_();
}

void WatchedChannels::open(const Frame& frame) {
    for (const ChannelUpdate& update : frame.updates) {
        const auto found = channels_.find(update.key);
        if (found == channels_.end()) continue;
        take_update(found->second, update);
        opened_.push_back(update.key);
        for (const Form form : {Form::binary, Form::json}) {
            if (update.keyframe[form].empty()) continue;
            if (std::exchange(found->second.keyframe_wanted[form], false)) on_demand_changed_();
        }
    }
}

void WatchedChannels::close() {
    for (const ChannelKey key : opened_) {
        if (const auto found = channels_.find(key); found != channels_.end()) found->second.update = nullptr;
    }
    opened_.clear();
}

std::vector<protocol::ChannelDemand> WatchedChannels::demands() const {
    std::vector<protocol::ChannelDemand> demands;
    demands.reserve(channels_.size());
    for (const auto& [key, channel] : channels_) {
        demands.push_back({.key = key,
                           .delta = {{channel.watchers[Form::binary] > 0, channel.watchers[Form::json] > 0}},
                           .keyframe = channel.keyframe_wanted});
    }
    return demands;
}

void Watchlist::drop(WatchedChannels& channels, const Watch& watch) {
    if (watch.held) closings_.push_back(watch.channel->key);
    channels.leave(*watch.channel, form_);
}

void Watchlist::watch(WatchedChannels& channels, const std::vector<ChannelKey>& keys) {
    const std::vector<Watch> before = std::exchange(watches_, {});
    watches_.reserve(keys.size());
    auto old = before.begin();
    for (const ChannelKey key : keys) {
        while (old != before.end() && old->channel->key < key) drop(channels, *old++);
        if (old != before.end() && old->channel->key == key) {
            watches_.push_back(*old++);
        } else {
            watches_.push_back(
                {.channel = &channels.join(key, form_), .held = std::erase(closings_, key) > 0});
        }
    }
    while (old != before.end()) drop(channels, *old++);
}

void Watchlist::forget(WatchedChannels& channels) {
    watch(channels, {});
    closings_.clear();
}

void Watchlist::resync(WatchedChannels& channels) {
    for (Watch& watch : watches_) {
        watch.following = false;
        channels.want_keyframe(*watch.channel, form_);
    }
}

Watchlist::Composition Watchlist::compose(WatchedChannels& channels, const Frame& frame, std::string& bytes) {
    Composition made;
    bool any_keyframe = false;
    bool awaits_keyframe = false;
    protocol::begin_frame(bytes, form_, frame.number, frame.clock.tick);
    for (Watch& watch : watches_) {
        const ChannelUpdate* const update = watch.channel->update;
        if (watch.following) {
            if (update == nullptr || (!update->changed && update->seq == watch.seq)) continue;
            if (watch.channel->base_seq == watch.seq && !update->delta[form_].empty()) {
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
            watch = {.channel = watch.channel, .seq = update->seq, .following = true, .held = true};
            any_keyframe = true;
        } else {
            channels.want_keyframe(*watch.channel, form_);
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
