#include "protocol/stream/streamer.hpp"

#include <algorithm>
#include <unordered_map>

#include "protocol/stream/feed.hpp"
#include "protocol/stream/message.hpp"

namespace spindrift::protocol {
namespace {

constexpr std::array forms{Form::binary, Form::json};

struct HeldTable {
    std::size_t number = 0;
    Rows rows;
};

// What every viewer of a channel holds.
struct Mirror {
    std::uint64_t seq = 0;
    std::uint64_t last_wanted = 0;
    std::vector<HeldTable> tables;
};

// A channel has at most one delta a frame, so numbering a new one from the frame never goes back.
Mirror open_channel(ChannelKind kind, std::uint64_t frame) {
    Mirror mirror{.seq = frame};
    for (std::size_t number = 0; number < bindings().size(); ++number) {
        const auto& kinds = bindings()[number].channels;
        if (std::find(kinds.begin(), kinds.end(), kind) != kinds.end()) mirror.tables.push_back({number});
    }
    return mirror;
}

// Slow tables take turns, so that no frame of the second is heavier than the rest.
bool has_turn(ChannelKey key, std::uint64_t frame) {
    return (frame + (key * 0x9E3779B97F4A7C15 >> 40)) % frames_per_second == 0;
}

}  // namespace

struct Streamer::Memory {
    Scene scene;
    std::vector<Layout> layouts;
    std::unordered_map<ChannelKey, Mirror> mirrors;
    std::uint64_t frame = 0;
    Rows truth;
    Delta delta;

    // False if viewers are still close enough. Otherwise `delta` holds the change.
    bool refresh(HeldTable& table, const Channel& channel) {
        truth.restart(scene.world().now());
        RowWriter row{truth, levels.at(channel.tile.level).quantum};
        bindings()[table.number].feed->sample(row, scene, channel);
        reconcile(layouts[table.number], table.rows, truth, delta);
        if (delta.empty()) return false;
        table.rows = truth;
        return true;
    }

    void advance(Mirror& mirror, const ChannelDemand& demand, ChannelUpdate& update) {
        ByForm<MessageWriter> writers{
            {MessageWriter{Form::binary, demand.key}, MessageWriter{Form::json, demand.key}}};
        const bool whole = has_turn(demand.key, frame);
        for (HeldTable& table : mirror.tables) {
            if (!whole && bindings()[table.number].feed->cadence != Cadence::every_frame) continue;
            if (!refresh(table, Channel::of(demand.key))) continue;
            update.changed = true;
            for (const Form form : forms) {
                if (demand.delta[form])
                    writers[form].add(table.number, layouts[table.number], table.rows, delta);
            }
        }
        if (!update.changed) return;
        ++mirror.seq;
        for (const Form form : forms) {
            if (demand.delta[form]) update.delta[form] = writers[form].finish(MessageKind::delta, mirror.seq);
        }
    }

    // A table that has emptied is listed too: its next delta counts ticks from the same moment for everyone.
    std::string keyframe(Mirror& mirror, ChannelKey key, Form form) {
        MessageWriter writer{form, key};
        for (HeldTable& table : mirror.tables) {
            reconcile(layouts[table.number], {}, table.rows, delta);
            if (delta.empty() && delta.elapsed == 0) continue;
            writer.add(table.number, layouts[table.number], table.rows, delta);
        }
        return writer.finish(MessageKind::keyframe, mirror.seq);
    }

    ChannelUpdate update(const ChannelDemand& demand) {
        ChannelUpdate update{demand.key};
        const Channel channel = Channel::of(demand.key);
        const auto [place, is_new] = mirrors.try_emplace(demand.key);
        Mirror& mirror = place->second;
        if (is_new) {
            mirror = open_channel(channel.kind, frame);
            for (HeldTable& table : mirror.tables) refresh(table, channel);
        } else {
            advance(mirror, demand, update);
        }
        mirror.last_wanted = frame;
        update.seq = mirror.seq;
        for (const Form form : forms) {
            if (demand.keyframe[form]) update.keyframe[form] = keyframe(mirror, demand.key, form);
        }
        return update;
    }
};

Streamer::Streamer() : memory_(std::make_unique<Memory>()) {}
Streamer::~Streamer() = default;
Streamer::Streamer(Streamer&&) noexcept = default;
Streamer& Streamer::operator=(Streamer&&) noexcept = default;

void Streamer::witness(const sim::World& world) {
    memory_->scene.witness(world);
}

void Streamer::report(const Entry& entry) {
    memory_->scene.newsdesk.offer(entry);
    billboard().post(entry);
}

void Streamer::withhold(const Redactions& redactions) {
    memory_->scene.newsdesk.withhold(redactions);
    for (Announcement& announcement : billboard().announcements)
        announcement.text = redactions.withheld_from_prose(announcement.text);
}

Billboard& Streamer::billboard() const {
    return memory_->scene.billboard;
}

std::vector<ChannelUpdate> Streamer::encode(const sim::World& world, std::span<const ChannelDemand> demands) {
    Memory& memory = *memory_;
    if (memory.layouts.empty()) memory.layouts = declare_tables(world);
    if (memory.frame++ % frames_per_second == 0) memory.scene.newsdesk.go_to_press();
    memory.scene.begin_frame(world);

    std::vector<ChannelUpdate> updates;
    for (const ChannelDemand& demand : demands) {
        if ((demand.key & 255) >= channel_types().size()) continue;
        ChannelUpdate update = memory.update(demand);
        if (update.changed || demand.keyframe[Form::binary] || demand.keyframe[Form::json]) {
            updates.push_back(std::move(update));
        }
    }
    std::erase_if(memory.mirrors,
                  [&](const auto& entry) { return entry.second.last_wanted != memory.frame; });
    return updates;
}

}  // namespace spindrift::protocol
