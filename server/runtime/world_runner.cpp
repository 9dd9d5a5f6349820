#include "server/runtime/world_runner.hpp"

#include <fmt/core.h>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/refusals.hpp"
#include "server/paging/huge_pages.hpp"
#include "server/runtime/player_names.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using net::Steady;

constexpr std::chrono::milliseconds beat_length{1000 / beats_per_second};
constexpr Steady::duration longest_rest_from_frames = std::chrono::milliseconds(300);
constexpr Beat beats_per_frame = beats_per_second / protocol::frames_per_second;
constexpr Beat beats_per_census = 5 * beats_per_second;
constexpr std::size_t most_awaiting_durable = 4096;
// Less than a relay waits for an answer.
constexpr std::chrono::seconds longest_step{10};

// With their rows' other columns and their indexes. A dealing mostly replaces another.
std::size_t bytes_to_store(const store::JournalEntry& entry, const std::vector<sim::Event>& events) {
    constexpr std::size_t per_intent = 64;
    constexpr std::size_t per_event = 600;
    std::size_t bytes = per_intent + entry.key.size() + entry.intent.size();
    for (const sim::Event& event : events) bytes += protocol::is_dealing(name_of(event.kind)) ? 0 : per_event;
    return bytes;
}

}  // namespace

WorldRunner::WorldRunner(sim::World world, const Setting& setting, Mailbox& mailbox, net::Metrics& metrics)
    : world_(std::move(world)),
      seed_(world_.state.seed),
      islands_(world_.state.first_ports()),
      store_(setting.store),
      script_(setting.script),
      mailbox_(mailbox),
      clock_(setting.speed, setting.paused),
      broadcast_(setting.id, world_, setting.world_id),
      instruments_(metrics),
      on_pace_(setting.on_pace),
      redactions_(store_ != nullptr ? store_->redactions() : protocol::Redactions{}),
      durable_seq_(store_ != nullptr ? store_->status().durable_intent_seq : 0) {
    if (store_ != nullptr) paging::ask_for_huge_pages(world_, paging::Move::now);
    broadcast_.billboard().about = setting.about;
    for (const protocol::Entry& entry : setting.news) broadcast_.report(entry);
    broadcast_.pass_over(setting.event_seq);
    instruments_.note_world(world_);
    clock_.hold(why_held());
    post_reading();
}

void WorldRunner::start() {
    thread_ = std::jthread([this] { run(); });
}

WorldRunner::~WorldRunner() {
    mailbox_.close();
}

void WorldRunner::close() {
    mailbox_.close();
    thread_.join();
    end_step("this world is closing");
    if (store_ != nullptr) store_->close(world_);
    mailbox_.run_commits();
    post_reading();
}

// The frame goes first in its beat, so it is on time however many substeps are owed.
void WorldRunner::run() {
    const auto first_due = Steady::now();
    Beat next_frame = 0;
    auto rested = first_due;
    for (Beat beat = 0; !mailbox_.closed();
         beat = std::max(beat + 1, (Steady::now() - first_due) / beat_length)) {
        const auto began = Steady::now();
        const double cpu_before = net::thread_cpu_seconds();
        last_beat_at_ = began;
        if (store_ != nullptr && store_->file_is_lost()) abandon_store();
        clock_.hold(why_held());
        end_hopeless_step();
        clock_.strike(beat, world_.now());
        post_reading();
        if (const Beat frame = beat / beats_per_frame; frame >= next_frame && began >= rested) {
            show_frame(static_cast<std::uint64_t>(frame), first_due + frame * beats_per_frame * beat_length);
            next_frame = frame + 1;
            // However short of CPU the machine is, frames leave half of the thread to the rest.
            const auto shown = Steady::now();
            rested = shown + std::min(shown - began, longest_rest_from_frames);
        }
        if (beat % beats_per_census == 1) instruments_.note_world(world_);
        const auto idle = work_until(first_due + (beat + 1) * beat_length);
        instruments_.note_beat(net::seconds_since(began + idle), net::thread_cpu_seconds() - cpu_before);
    }
}

void WorldRunner::show_frame(std::uint64_t number, Steady::time_point due) {
    const auto began = Steady::now();
    // A relay gives up the calls that it has waiting when the welcome changes.
    if (awaiting_durable_.empty()) broadcast_.renew_welcome(world_);
    broadcast_.show(world_, number, reading());
    instruments_.note_frame(net::seconds_since(began), net::seconds_since(due), broadcast_.channels());
}

Steady::duration WorldRunner::work_until(Steady::time_point deadline) {
    request_budget_.begin_beat();
    Steady::duration idle{};
    do {
        mailbox_.run_commits();
        const bool world_waits = wants_substep();
        const auto began = Steady::now();
        if (const auto cost = mailbox_.next_cost(); cost && (!world_waits || request_budget_.allows(*cost))) {
            mailbox_.run_letter(net::thread_cpu_seconds);
            if (world_waits) request_budget_.spend(net::seconds_since(began));
        } else if (world_waits) {
            take_wanted_substep();
        } else {
            mailbox_.wait(deadline);
            idle += Steady::now() - began;
        }
    } while (Steady::now() < deadline && !mailbox_.closed());
    return idle;
}

bool WorldRunner::wants_substep() const {
    if (script_ != nullptr && script_->hurries(world_)) return true;
    if (must_hold()) return false;
    return step_ || (clock_.owes_substep() && (store_ == nullptr || !store_->asks_to_wait(clock_.speed())));
}

void WorldRunner::take_wanted_substep() {
    const bool hurries = script_ != nullptr && script_->hurries(world_);
    substep();
    if (hurries) return;
    if (clock_.owes_substep()) {
        clock_.count_substep(world_.now());
    } else if (step_ && world_.now() == step_->goal) {
        end_step({});
    }
}

void WorldRunner::substep() {
    script_ != nullptr ? script_->step(world_) : instruments_.step(world_);
    broadcast_.witness(world_);
    if (store_ != nullptr) {
        store_->record(world_);
        // At noon, since midnight has the checkpoint and the day's survey.
        if (world_.now() % sim::ticks_per_day == sim::ticks_per_day / 2)
            paging::ask_for_huge_pages(world_, paging::Move::meanwhile);
    } else {
        tell_unrecorded_events();
    }
}

void WorldRunner::tell_unrecorded_events() {
    for (const sim::Event& event : world_.events) {
        protocol::Entry entry = protocol::entry_of(event, broadcast_.last_reported() + 1);
        if (script_ != nullptr) script_->judge(entry);
        broadcast_.report(entry);
    }
    world_.events.clear();
}

void WorldRunner::set_clock(const ClockOrder& order) {
    end_step("the clock was changed");
    clock_.obey(order, world_.now());
    post_reading();
}

void WorldRunner::step_to(sim::Tick goal, const std::string& by, OnStepEnd on_end) {
    // A side world's last tasks are run after its tick thread has ended.
    if (mailbox_.closed()) throw Problem(Code::unavailable, "this world is closing");
    if (!clock_.read(world_.now()).paused)
        throw Problem(Code::refused, "only a paused world can be stepped: pause it first", "not_paused");
    if (step_) throw Problem(Code::unavailable, fmt::format("a step to tick {} is under way", step_->goal));
    if (must_hold()) throw Problem(Code::unavailable, "the world is held: " + why_held());
    step_ = Step{goal, Steady::now() + longest_step, by, std::move(on_end)};
    if (goal == world_.now()) end_step({});
}

// A store that is only behind is waited for.
void WorldRunner::end_hopeless_step() {
    if (!step_) return;
    if (must_hold() && (store_ == nullptr || !store_->status().failure.empty())) return end_step(why_held());
    if (Steady::now() > step_->deadline)
        end_step(fmt::format("a step may take {} seconds", longest_step.count()));
}

void WorldRunner::end_step(const std::string& why_short) {
    const std::optional<Step> step = std::exchange(step_, std::nullopt);
    if (!step) return;
    clock_.obey({.by = step->by}, world_.now());
    post_reading();
    step->on_end(why_short);
}

store::JournalEntry WorldRunner::carry_out(const protocol::Intent& intent, const sim::Weaving* woven) {
    if (must_hold()) throw Problem(Code::unavailable, "the world is held: " + why_held());
    if (const auto refusal = woven != nullptr ? woven->refusal() : protocol::check(world_, intent)) {
        throw Problem(Code::refused, protocol::explain(*refusal), std::string(name_of(refusal->code)));
    }
    if (const auto* newcomer = std::get_if<sim::SignOn>(&intent))
        require_distinct_name(world_.state.muster, redactions_, newcomer->name);
    if (const auto* renaming = std::get_if<sim::RenamePlayer>(&intent))
        require_distinct_name(world_.state.muster, redactions_, renaming->name, renaming->id);
    if (const auto* replacing = std::get_if<sim::ReplaceToken>(&intent))
        broadcast_.revoke(find_player(world_, replacing->id)->token_hash);

    woven != nullptr ? woven->apply_to(world_) : protocol::apply(world_, intent);
    broadcast_.witness(world_);

    store::JournalEntry entry{.intent = protocol::to_json_text(intent)};
    if (std::holds_alternative<protocol::SetRules>(intent))
        entry.rules = protocol::stored_rules(world_.rules);
    if (const auto* redaction = std::get_if<protocol::RedactName>(&intent)) {
        redactions_.names.push_back(redaction->name);
        broadcast_.withhold(redactions_);
        entry.records.push_back(store::redaction_of(redaction->name));
    }
    return entry;
}

std::size_t WorldRunner::submit(const protocol::Intent& intent, const std::string& actor,
                                const std::string& key, std::function<void(sim::Tick)> on_durable,
                                OnLost on_lost, const sim::Weaving* woven) {
    if (script_ != nullptr) script_->vet(intent);
    if (awaiting_durable_.size() >= most_awaiting_durable) {
        throw Problem(Code::unavailable, "too many intents are waiting to be stored");
    }
    std::size_t bytes = 0;
    auto receipt = receipt_for(actor, key);
    if (!receipt) {
        store::JournalEntry entry = carry_out(intent, woven);
        if (store_ == nullptr) {
            tell_unrecorded_events();
            on_durable(world_.now());
            return 0;
        }
        entry.actor = actor;
        entry.key = key;
        bytes = bytes_to_store(entry, world_.events);
        receipt = store_->journal(world_, std::move(entry));
    }
    awaiting_durable_.emplace(receipt->seq, Awaiting{[on_durable = std::move(on_durable),
                                                      tick = receipt->tick] { on_durable(tick); },
                                                     std::move(on_lost)});
    answer_durable();
    return bytes;
}

std::optional<store::Receipt> WorldRunner::receipt_for(const std::string& actor,
                                                       const std::string& key) const {
    return store_ != nullptr && !key.empty() ? store_->find_receipt(actor, key) : std::nullopt;
}

// News waits for the store, so that nothing is told which a crash could take back.
void WorldRunner::take_commit(const store::Commit& commit) {
    for (protocol::Entry entry : commit.entries) {
        redactions_.withhold_in(entry);
        broadcast_.report(entry);
    }
    durable_seq_ = std::max(durable_seq_, commit.intent_seq);
    answer_durable();
}

void WorldRunner::answer_durable() {
    while (!awaiting_durable_.empty() && awaiting_durable_.begin()->first <= durable_seq_) {
        awaiting_durable_.extract(awaiting_durable_.begin()).mapped().answer();
    }
}

void WorldRunner::abandon_store() {
    store_->rescue(world_);
    mailbox_.run_commits();
    for (const auto& [seq, awaiting] : std::exchange(awaiting_durable_, {})) {
        if (!awaiting.on_lost) continue;
        awaiting.on_lost({Code::unavailable, "this may or may not outlast the server: " + why_held()});
    }
}

bool WorldRunner::must_hold() const {
    if (script_ != nullptr) return !script_->why_held(world_).empty();
    return store_ != nullptr && store_->must_hold();
}

std::string WorldRunner::why_held() const {
    if (script_ != nullptr) return script_->why_held(world_);
    if (!must_hold()) return {};
    const std::string failure = store_->status().failure;
    return failure.empty() ? "too much is waiting to be stored" : "the store cannot write: " + failure;
}

void WorldRunner::post_reading() {
    net::ClockReading reading = clock_.read(world_.now());
    instruments_.note_clock(reading);
    const std::lock_guard lock(reading_mutex_);
    if (on_pace_ && (reading.speed != reading_.speed || reading.paused != reading_.paused)) on_pace_(reading);
    reading_ = std::move(reading);
}

net::ClockReading WorldRunner::reading() const {
    const std::lock_guard lock(reading_mutex_);
    net::ClockReading reading = reading_;
    reading.viewers = broadcast_.viewers();
    return reading;
}

double WorldRunner::seconds_since_beat() const {
    return net::seconds_since(last_beat_at_);
}

}  // namespace spindrift::host
