// A world with its clock and audience, on a tick thread of its own that never waits for a socket or a disk.
// The live sea is a runner with a store. One that has none leaves no trace.
#pragma once

#include <atomic>
#include <map>
#include <thread>

#include "server/runtime/broadcast.hpp"
#include "server/runtime/clock.hpp"
#include "server/runtime/instruments.hpp"
#include "server/runtime/mailbox.hpp"
#include "server/runtime/request_budget.hpp"
#include "server/runtime/script.hpp"
#include "server/store/store.hpp"
#include "sim/pipeline/weaving.hpp"

namespace spindrift::host {

class WorldRunner {
public:
    using OnLost = std::function<void(net::Problem)>;

    // Told why a step stopped short, or nothing if it got there.
    using OnStepEnd = std::function<void(const std::string&)>;

    struct Setting {
        net::RunnerId id = net::live_runner;
        std::string world_id;
        double speed = 1;
        bool paused = false;
        store::Store* store = nullptr;      // its commits must be passed to `take_commit`
        std::vector<protocol::Entry> news;  // what has lately happened, oldest first
        std::int64_t event_seq = 0;         // a side world numbers its events on from this
        Script* script = nullptr;           // a side world has this in place of a store
        protocol::About about;
        std::function<void(const net::ClockReading&)> on_pace;  // told when the speed or the pause changes
    };

    // `mailbox` and `metrics` must outlive it.
    WorldRunner(sim::World world, const Setting& setting, Mailbox& mailbox, net::Metrics& metrics);
    ~WorldRunner();

    void start();
    // Ends the tick thread, makes everything durable, and answers those who were waiting for that.
    void close();

    // These are for any thread.

    Mailbox& mailbox() { return mailbox_; }
    Broadcast& broadcast() { return broadcast_; }
    [[nodiscard]] const std::string& world_id() const { return broadcast_.world_id(); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::size_t islands() const { return islands_; }
    [[nodiscard]] net::ClockReading reading() const;
    [[nodiscard]] double seconds_since_beat() const;

    // These are for tasks that came through the mailbox.

    [[nodiscard]] const sim::World& world() const { return world_; }
    [[nodiscard]] const protocol::Billboard& billboard() const { return broadcast_.billboard(); }
    [[nodiscard]] const protocol::Redactions& redactions() const { return redactions_; }
    [[nodiscard]] Script* script() const { return script_; }
    void set_clock(const ClockOrder& order);
    // Runs a paused world on to `goal` as fast as it can, and leaves it paused. Throws a Problem.
    void step_to(sim::Tick goal, const std::string& by, OnStepEnd on_end);
    // `on_durable` is given the tick at which the intent took effect. An intent whose key the actor has used
    // before is answered as it was then, and not applied. Throws a Problem. If the world file is
    // lost first, `on_lost` is told. Returns about how many bytes it adds to that file. A reweave
    // may bring its net ready woven.
    std::size_t submit(const protocol::Intent& intent, const std::string& actor, const std::string& key,
                       std::function<void(sim::Tick)> on_durable, OnLost on_lost = {},
                       const sim::Weaving* woven = nullptr);
    [[nodiscard]] std::optional<store::Receipt> receipt_for(const std::string& actor,
                                                            const std::string& key) const;
    void take_commit(const store::Commit& commit);

private:
    struct Awaiting {
        std::function<void()> answer;
        OnLost on_lost;
    };

    struct Step {
        sim::Tick goal = 0;
        net::Steady::time_point deadline;
        std::string by;
        OnStepEnd on_end;
    };

    void run();
    void show_frame(std::uint64_t number, net::Steady::time_point due);
    // Returns how long it had nothing to do.
    net::Steady::duration work_until(net::Steady::time_point deadline);
    [[nodiscard]] bool wants_substep() const;
    void take_wanted_substep();
    void substep();
    void end_hopeless_step();
    void end_step(const std::string& why_short);
    // Checks and applies it, and gives what the journal must keep beside it.
    store::JournalEntry carry_out(const protocol::Intent& intent, const sim::Weaving* woven);
    void tell_unrecorded_events();
    void answer_durable();
    void abandon_store();
    [[nodiscard]] bool must_hold() const;
    [[nodiscard]] std::string why_held() const;
    void post_reading();

    sim::World world_;
    std::uint64_t seed_;
    std::size_t islands_;
    store::Store* store_;
    Script* script_;
    Mailbox& mailbox_;
    Clock clock_;
    std::optional<Step> step_;
    RequestBudget request_budget_;
    Broadcast broadcast_;
    Instruments instruments_;

    std::function<void(const net::ClockReading&)> on_pace_;
    protocol::Redactions redactions_;

    std::int64_t durable_seq_ = 0;
    std::multimap<std::int64_t, Awaiting> awaiting_durable_;

    mutable std::mutex reading_mutex_;
    net::ClockReading reading_;
    std::atomic<net::Steady::time_point> last_beat_at_ = net::Steady::now();
    std::jthread thread_;
};

}  // namespace spindrift::host
