#include "tests/store/trial.hpp"

#include <fmt/format.h>

#include <cmath>

#include "protocol/files/rules_file.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/json.hpp"
#include "server/store/upkeep.hpp"
#include "server/store/world_file.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/scratch.hpp"
#include "tests/store/witness.hpp"

namespace spindrift::store {
namespace {

constexpr std::size_t chosen_lives = 6;

// Old enough for its checkpoints and its series to be thinned, and for a limit of size to bite.
std::string aged_world() {
    static const Scratch scratch;
    if (file_id(scratch.world())) return scratch.world();
    sim::World world;
    Store store(scratch.world(), {.seed = 1, .islands = 3}, world, nullptr, {}, {}, Rounds::by_hand);
    while (world.now() < 134 * sim::ticks_per_day) {
        sim::step(world);
        store.record(world);
    }
    store.close(world);
    return scratch.world();
}

// The seeds take these in turn. With none, the world is founded.
std::string file_to_begin_with(std::uint64_t seed) {
    const std::string released = "tests/fixtures/released/bf84ff0/";
    const std::array<std::string, 7> files{"",
                                           aged_world(),
                                           "tests/fixtures/first-format.db",
                                           "",
                                           aged_world(),
                                           released + "namesakes.db",
                                           released + "killed.db"};
    return files.at(seed % files.size());
}

class Trial {
public:
    Trial(std::uint64_t seed, bool syncs, Tally& tally) : dice_(seed, "trial", 0, 0), tally_(tally) {
        const std::string file = file_to_begin_with(seed);
        if (file.empty()) {
            origin_ = {.seed = seed, .islands = 2 + dice_.below(3)};
        } else {
            const Scratch look;
            for (const char* suffix : {"", "-wal"}) {
                if (!file_id(file + suffix)) continue;
                for (const std::string& copy : {path_, look.world()})
                    std::filesystem::copy(file + suffix, copy + suffix);
            }
            Database database(look.world(), Database::Access::read);
            witness_.read(database, 0);
            first_tick_ = read_head(database).tick;
        }
        first_work_ = file.empty()           ? Work::founding
                      : file == aged_world() ? Work::shrinking
                                             : Work::migrating;
        machine_.emplace(scratch_.folder(), seed, syncs);
    }

    void run(const std::vector<Life>& lives) {
        for (std::size_t index = 0; index < (lives.empty() ? chosen_lives : lives.size()); ++index) {
            choose_limits();
            const Life life = lives.empty() ? Life{choose_plan(), dice_.chance(0.7)} : lives[index];
            machine_->follow(life.plan);
            live();
            if (machine_->is_dead()) ++tally_[fmt::format("died while {}", sim::name_of(machine_->work()))];
            ++tally_[life.ends_in_power_cut ? "power cuts" : "restarts with the power on"];
            machine_->restart(life.ends_in_power_cut);
            log_is_unsynced_ = !life.ends_in_power_cut;
        }
        recover();
        tally_["errors"] += machine_->errors();
        tally_["bytes written"] += machine_->bytes_written();
        tally_["intents kept"] += static_cast<std::int64_t>(witness_.intents());
        tally_["events served"] += static_cast<std::int64_t>(witness_.events());
    }

private:
    // As likely to be under ten as between ten and a hundred.
    std::size_t up_to(double most) { return static_cast<std::size_t>(std::pow(most + 1, dice_.share())) - 1; }

    void choose_limits() {
        limits_ = {};
        if (dice_.chance(0.3)) limits_.keep_days = 1 + up_to(130);
        // So little that even these seas are written with thrift.
        if (dice_.chance(0.5)) limits_.log_bytes_per_second = 1000;
        // Eight of these are set aside for the log.
        if (dice_.chance(0.15)) limits_.most_mib = 8 + dice_.below(3);
    }

    Trap choose_trap(Call call) {
        std::vector<std::optional<Work>> aims{std::nullopt, Work::committing, Work::checkpointing,
                                              Work::thinning, Work::folding};
        if (limits_.keep_days || limits_.most_mib) aims.insert(aims.end(), 3, Work::pruning);
        if (limits_.most_mib) aims.insert(aims.end(), 3, Work::shrinking);
        // A start folds the log that it finds.
        if (log_is_unsynced_) aims.insert(aims.end(), 10, Work::folding);
        if (!has_opened_ && first_work_ != Work::shrinking) aims.insert(aims.end(), 5, first_work_);
        const std::optional<Work> work = dice_.pick(aims);
        return {work, call, up_to((call == Call::sync ? 6 : 100) * (work ? 1 : 10))};
    }

    Machine::Plan choose_plan() {
        Machine::Plan plan;
        if (dice_.chance(0.85)) plan.death = choose_trap(dice_.chance(0.5) ? Call::sync : Call::write);
        if (dice_.chance(0.5)) {
            plan.errors = choose_trap(dice_.pick(std::array{Call::read, Call::write, Call::sync}));
            plan.failing_calls = 1 + up_to(12);
            plan.dies_of_errors = dice_.chance(0.3);
        }
        return plan;
    }

    // One process, from its start to its end.
    void live() {
        const std::int64_t errors = machine_->errors();
        try {
            open();
            for (std::size_t rounds = up_to(80); rounds > 0 && !machine_->is_dead(); --rounds) round();
            if (!machine_->is_dead() && dice_.chance(0.5)) {
                close();
            } else {
                machine_->die();
            }
        } catch (const DatabaseError& error) {
            if (machine_->errors() == errors || error.is_damage() || store_) throw;
            ++tally_["starts that an error stopped"];
        }
        shut();
    }

    void open() {
        const auto on_commit = [this](const Commit& commit) {
            if (!machine_->is_dead()) witness_.acknowledged(commit);
        };
        witness_.let_prune(limits_, std::max(first_tick_, latest_tick_));
        store_.emplace(path_, origin_, world_, on_commit, std::nullopt, limits_, Rounds::by_hand);
        if (machine_->is_dead()) return;
        has_opened_ = true;
        intent_seq_ = store_->status().durable_intent_seq;
        const Machine::Plan plan = machine_->follow({});
        witness_.check_resumed(*store_, world_);
        reader_ = open_to_read(path_);
        witness_.check_file(*reader_);
        witness_.read(*reader_, 0);
        machine_->follow(plan);
    }

    void round() {
        const sim::Tick from = world_.now();
        const bool races = limits_.log_bytes_per_second && dice_.chance(0.7);
        if (!store_->must_hold()) {
            for (std::size_t ticks = races ? 600 + up_to(2000) : up_to(4000); ticks > 0; --ticks) {
                sim::step(world_);
                store_->record(world_);
            }
            while (dice_.chance(races ? 0.15 : 0.5)) send_intent();
            if (dice_.chance(0.1)) keep_record();
        }
        hand_over();
        const std::int64_t errors = machine_->errors();
        store_->write_round();
        insist(!store_->file_is_lost(), "the store gave up its file: " + store_->status().failure);
        if (machine_->is_dead()) return;
        if (machine_->errors() == errors) check_caught_up();
        read(from);
    }

    // One round without an error makes up for all before it.
    void check_caught_up() {
        insist(!store_->must_hold(), "the world is held: " + store_->status().failure);
        witness_.reached(world_.now());
        const sim::Tick written_to = store_->status().durable_tick;
        if (written_to < world_.now()) ++tally_["rounds that put off their history"];
        if (!limits_.keep_days) return;
        const Machine::Plan plan = machine_->follow({});
        const std::int64_t day = (written_to / sim::ticks_per_day) - *limits_.keep_days;
        const std::int64_t left =
            Database(path_, Database::Access::read)
                .integer(fmt::format("SELECT count(*) FROM events WHERE tick < {} AND importance < {}",
                                     day * sim::ticks_per_day, protocol::great_importance));
        insist(left == 0, fmt::format("pruning has passed over {} events", left));
        machine_->follow(plan);
    }

    void hand_over() {
        latest_tick_ = std::max(latest_tick_, world_.now());
        witness_.let_prune(limits_, world_.now());
        witness_.saw(world_, intent_seq_);
    }

    // Now and then it keeps a transaction open as a backup does, so that the log is folded only in part.
    void read(sim::Tick from) {
        const std::int64_t errors = machine_->errors();
        try {
            if (dice_.chance(0.2)) reader_->roll_back();
            if (dice_.chance(0.05)) reader_->execute("SAVEPOINT held");
            witness_.read(*reader_, from);
        } catch (const DatabaseError&) {
            if (machine_->errors() == errors) throw;
        }
    }

    protocol::Intent choose_intent() {
        const std::string word = std::to_string(++sent_);
        const auto& players = world_.state.muster.players;
        if (dice_.chance(0.1)) {
            return protocol::SetRules{
                .rules = {fmt::format(R"({{"market": {{"spread": {}}}}})", dice_.between(0.05, 0.3))}};
        }
        if (dice_.chance(0.3)) return protocol::Announce{{"Notice " + word}};
        if (players.empty() || dice_.chance(0.2))
            return sim::SignOn{.name = "Captain " + word, .token_hash = fmt::format("{:064x}", dice_.bits())};
        const sim::PlayerId player = dice_.pick(players).id;
        if (dice_.chance(0.7)) return sim::Buy{.player = player, .good = sim::Good::food, .quantity = 1};
        return sim::SailTo{.player = player, .port = sim::PortId{static_cast<std::uint32_t>(dice_.below(2))}};
    }

    void send_intent() {
        const protocol::Intent intent = choose_intent();
        if (protocol::check(world_, intent)) return;
        protocol::apply(world_, intent);
        JournalEntry entry{"admin", fmt::format("order {}", sent_), protocol::to_json_text(intent)};
        if (std::holds_alternative<protocol::SetRules>(intent))
            entry.rules = protocol::stored_rules(world_.rules);
        const Receipt receipt = store_->journal(world_, entry);
        witness_.sent(receipt, entry);
        intent_seq_ = receipt.seq;
    }

    void keep_record() {
        const HostRecord record{"note", std::to_string(++sent_), "{}"};
        store_->keep({.records = {record}, .on_durable = [this, record] {
                          if (!machine_->is_dead()) witness_.acknowledged(record);
                      }});
    }

    void close() {
        reader_.reset();
        if (dice_.chance(0.7)) machine_->follow({.death = Trap{{}, Call::sync, dice_.below(6)}});
        hand_over();
        store_->close(world_);
    }

    void shut() {
        reader_.reset();
        store_.reset();
    }

    // With the faults over, it must live on and replay.
    void recover() {
        limits_ = {};
        open();
        round();
        store_->close(world_);
        shut();
        const VerifyReport report = verify(path_, first_tick_, [](double) {});
        insist(report.faults.empty(), fmt::format("verify: {}", fmt::join(report.faults, "; ")));
        Database database(path_, Database::Access::write);
        witness_.check_file(database);
        database.execute("INSERT INTO event_words (event_words, rank) VALUES ('integrity-check', 1)");
    }

    sim::Dice dice_;
    Tally& tally_;
    Scratch scratch_;
    std::string path_ = scratch_.world();
    std::optional<Machine> machine_;
    Witness witness_;

    protocol::Origin origin_;
    Work first_work_{};
    sim::Tick first_tick_ = 0;
    sim::Tick latest_tick_ = 0;
    bool has_opened_ = false;
    bool log_is_unsynced_ = false;
    int sent_ = 0;

    HistoryLimits limits_;
    sim::World world_;
    std::int64_t intent_seq_ = 0;
    std::optional<Store> store_;
    std::optional<Database> reader_;
};

}  // namespace

void run_trial(const TrialOrder& order, Tally& tally) {
    Trial(order.seed, order.syncs, tally).run(order.lives);
}

}  // namespace spindrift::store
