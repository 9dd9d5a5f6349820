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

// In the order in which a frame does them. A keyframe must follow its channel's delta.
SPINDRIFT_ENUM(Chore, slow_tables, fast_tables, keyframes)

// What every viewer of a channel holds.
struct Mirror {
    std::uint64_t seq = 0;
    std::uint64_t last_wanted = 0;
    std::vector<HeldTable> tables;
    bool open = false;
    bool has_fast_tables = false;
    sim::EnumArray<Chore, std::uint64_t> due_since;  // a frame, or 0 if it is not due
};

struct Job {
    const ChannelDemand* demand = nullptr;
    Mirror* mirror = nullptr;
    ChannelUpdate* update = nullptr;
};

bool wants_keyframe(const ChannelDemand& demand) {
    return demand.keyframe[Form::binary] || demand.keyframe[Form::json];
}

// Slow tables take turns, so that no frame of the second is heavier than the rest.
bool has_turn(ChannelKey key, std::uint64_t frame) {
    return (frame + (key * 0x9E3779B97F4A7C15 >> 40)) % frames_per_second == 0;
}

}  // namespace

struct Streamer::Memory {
    FrameBudget budget;
    sim::EnumArray<Chore, double> overdrawn;
    double spare = 0;  // what one chore has left unspent, for those that follow it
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

    void advance(Mirror& mirror, const ChannelDemand& demand, ChannelUpdate& update, bool whole) {
        mirror.due_since[Chore::fast_tables] = 0;
        ByForm<MessageWriter> writers{
            {MessageWriter{Form::binary, demand.key}, MessageWriter{Form::json, demand.key}}};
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

    // A channel has at most one delta a frame, so numbering a new one from the frame never goes back.
    void open(Mirror& mirror, const Channel& channel) {
        mirror.open = true;
        mirror.seq = frame;
        for (std::size_t number = 0; number < bindings().size(); ++number) {
            const FeedBinding& binding = bindings()[number];
            if (std::ranges::count(binding.channels, channel.kind) == 0) continue;
            refresh(mirror.tables.emplace_back(HeldTable{number}), channel);
            mirror.has_fast_tables |= binding.feed->cadence == Cadence::every_frame;
        }
    }

    Mirror& note_wanted(const ChannelDemand& demand) {
        Mirror& mirror = mirrors[demand.key];
        mirror.last_wanted = frame;
        const auto fall_due = [&](Chore chore) {
            if (mirror.due_since[chore] == 0) mirror.due_since[chore] = frame;
        };
        if (mirror.open && has_turn(demand.key, frame)) fall_due(Chore::slow_tables);
        if (mirror.has_fast_tables) fall_due(Chore::fast_tables);
        if (!mirror.open || wants_keyframe(demand)) {
            fall_due(Chore::keyframes);
        } else {
            mirror.due_since[Chore::keyframes] = 0;
        }
        return mirror;
    }

    void perform(Chore chore, const Job& job) {
        const ChannelDemand& demand = *job.demand;
        Mirror& mirror = *job.mirror;
        mirror.due_since[chore] = 0;
        if (chore != Chore::keyframes)
            return advance(mirror, demand, *job.update, chore == Chore::slow_tables);
        if (!mirror.open) open(mirror, Channel::of(demand.key));
        for (const Form form : forms) {
            if (demand.keyframe[form]) job.update->keyframe[form] = keyframe(mirror, demand.key, form);
        }
    }

    // A channel cannot be split, so the last may overdraw. Only the same chore pays for that.
    void work_at(Chore chore, const std::vector<Job>& jobs) {
        std::vector<Job> due;
        for (const Job& job : jobs) {
            if (job.mirror->due_since[chore] != 0) due.push_back(job);
        }
        std::ranges::stable_sort(due, {}, [&](const Job& job) { return job.mirror->due_since[chore]; });
        const double allowed = budget.seconds + spare - overdrawn[chore];
        const double began = due.empty() ? 0 : budget.clock();
        double left = allowed;
        for (auto job = due.begin(); job != due.end() && left > 0; ++job) {
            perform(chore, *job);
            left = allowed - (budget.clock() - began);
        }
        overdrawn[chore] = std::max(0.0, -left);
        spare = std::clamp(left, 0.0, budget.seconds * (sim::count_of<Chore> - 1));
    }
};

Streamer::Streamer(FrameBudget budget) : memory_(std::make_unique<Memory>()) {
    memory_->budget = std::move(budget);
}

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

    std::vector<ChannelUpdate> updates(demands.size());
    std::vector<Job> jobs;
    for (const ChannelDemand& demand : demands) {
        if ((demand.key & 255) >= channel_types().size()) continue;
        jobs.push_back({&demand, &memory.note_wanted(demand), &updates[jobs.size()]});
    }
    for (const Chore chore : sim::every<Chore>) memory.work_at(chore, jobs);
    for (const Job& job : jobs) {
        job.update->key = job.demand->key;
        job.update->seq = job.mirror->seq;
    }
    std::erase_if(updates, [](const ChannelUpdate& update) {
        return !update.changed && update.keyframe[Form::binary].empty() &&
               update.keyframe[Form::json].empty();
    });
    std::erase_if(memory.mirrors,
                  [&](const auto& entry) { return entry.second.last_wanted != memory.frame; });
    return updates;
}

}  // namespace spindrift::protocol
