#include "server/store/thrift.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "protocol/intents/intent.hpp"
#include "protocol/records/json.hpp"
#include "server/store/history.hpp"
#include "server/store/store.hpp"
#include "server/store/upkeep.hpp"
#include "server/store/wal.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/machine.hpp"
#include "tests/store/scratch.hpp"

namespace spindrift::store {
namespace {

// Rounds at 1000× and at 100×. Neither ends on a checkpoint.
constexpr sim::Tick racing = 4001;
constexpr sim::Tick strolling = 401;
constexpr HistoryLimits meagre{.log_bytes_per_second = 1000};

class Sea {
public:
    explicit Sea(const HistoryLimits& limits) : limits_(limits) { open(); }

    void open() {
        const auto note = [this](const Commit& commit) {
            told = commit;
            if (while_writing) while_writing();
        };
        store.emplace(scratch.world(), protocol::Origin{.seed = 1, .islands = 8}, world, note, std::nullopt,
                      limits_, Rounds::by_hand);
    }

    void live(int rounds, sim::Tick ticks) {
        for (int round = 0; round < rounds; ++round) {
            for (sim::Tick tick = 0; tick < ticks; ++tick) {
                sim::step(world);
                store->record(world);
            }
            store->write_round();
        }
    }

    [[nodiscard]] std::string text(const std::string& sql) const {
        Database database(scratch.world(), Database::Access::read);
        Statement row = database.prepare(sql);
        return row.next() ? row.text(0) : "";
    }

    // All that is made from the events and the days.
    [[nodiscard]] std::string history() const {
        return text(
            "SELECT group_concat(part) FROM (SELECT checksum AS part FROM events UNION ALL "
            "SELECT checksum FROM port_days UNION ALL SELECT digest FROM checkpoints WHERE tick % 6000 = 0 "
            "UNION ALL "
            "SELECT seq || ':' || score FROM annal_events UNION ALL SELECT name || from_tick FROM "
            "annal_terms)");
    }

    Scratch scratch;
    Machine machine{scratch.folder(), 0, true};
    sim::World world;
    Commit told;
    std::function<void()> while_writing;
    std::optional<Store> store;

private:
    HistoryLimits limits_;
};

// What 24 rounds at 1000× and a pause come to.
std::pair<std::string, std::int64_t> history_and_bytes(const HistoryLimits& limits) {
    Sea sea(limits);
    const std::int64_t founding = sea.machine.bytes_written();
    sea.live(24, racing);
    sea.live(1, 0);
    return {sea.history(), sea.machine.bytes_written() - founding};
}

TEST(Thrift, WritesTheSameHistoryInFarFewerBytes) {
    const auto [history, bytes] = history_and_bytes({});
    const auto [thrifty_history, thrifty_bytes] = history_and_bytes(meagre);
    EXPECT_EQ(thrifty_history, history);
    EXPECT_LT(thrifty_bytes, bytes / 2);
}

TEST(Thrift, KeepsEveryDigestAndAStateInEachEightSecondsOfReplay) {
    for (const auto& [ticks, days] : {std::pair{racing, "0,120"}, {sim::Tick{1501}, "0,40,80,120"}}) {
        Sea sea(meagre);
        sea.live(1, strolling);
        while (sea.world.now() < 160 * sim::ticks_per_day) sea.live(1, ticks);
        sea.store->close(sea.world);
        sea.store.reset();
        EXPECT_EQ(sea.text("SELECT group_concat(tick / 1200) FROM checkpoints "
                           "WHERE state NOT NULL AND tick < 125 * 1200"),
                  days);
        const VerifyReport report = verify(sea.scratch.world(), 0, [](double) {});
        EXPECT_EQ(report.faults, std::vector<std::string>{});
        EXPECT_EQ(report.digests, 33);
    }
}

TEST(Thrift, KeepsTheNewestStateWhenARaceEnds) {
    Sea sea(meagre);
    sea.live(1, strolling);
    sea.live(10, racing);
    sea.live(1, 0);
    EXPECT_EQ(sea.text("SELECT group_concat(tick / 1200) FROM checkpoints WHERE state NOT NULL"), "0,30");
}

TEST(Thrift, LetsTheLogGrowInARaceAndCutsItBackAtAPause) {
    Sea sea(meagre);
    for (int round = 0; round < 400 && sea.store->status().wal_bytes <= usual_wal_bytes; ++round)
        sea.live(1, racing);
    ASSERT_GT(sea.store->status().wal_bytes, usual_wal_bytes);
    sea.live(1, 0);
    EXPECT_LE(sea.store->status().wal_bytes, usual_wal_bytes);
}

TEST(Thrift, DoesNotTakeALongRoundForAFastSea) {
    Sea sea({});
    sea.store.reset();
    Database database(sea.scratch.world(), Database::Access::write);
    Thrift thrift(database, {.log_bytes_per_second = 100}, 0);
    write_host_records(database, {{"note", "more than its credit", "{}"}});
    thrift.begin_round(1000, 1.0);
    EXPECT_FALSE(thrift.is_needed());
    thrift.begin_round(2000, round_seconds);
    EXPECT_TRUE(thrift.is_needed());
    // Nor one substep for a race, because an intent came just after it.
    thrift.begin_round(2001, 0.0001);
    EXPECT_FALSE(thrift.is_needed());
    // Nor a wait for a checkpoint for the end of one.
    thrift.begin_round(3001, round_seconds);
    thrift.begin_round(3001, round_seconds, true);
    EXPECT_TRUE(thrift.is_needed());
}

TEST(Thrift, MakesAgainAfterAPowerCutWhatWasPutOff) {
    const std::string history = history_and_bytes({}).first;
    Sea sea(meagre);
    sea.live(24, racing);
    ASSERT_LT(sea.told.tick, 22 * racing);
    sea.machine.die();
    sea.store.reset();
    sea.machine.restart(true);
    sea.open();
    EXPECT_EQ(sea.world.now(), 24 * racing);
    EXPECT_EQ(sea.history(), history);
}

TEST(Thrift, KeepsARaceWaitingWhileWhatWasPutOffIsSlowToWrite) {
    Sea sea(meagre);
    std::vector<bool> waits;
    sea.while_writing = [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(550));
        waits = {sea.store->asks_to_wait(1000), sea.store->asks_to_wait(100)};
    };
    sea.live(1, strolling);
    EXPECT_EQ(waits, (std::vector{false, false}));
    sea.live(3, racing);
    sea.live(1, 0);
    EXPECT_EQ(waits, (std::vector{true, false}));
    EXPECT_FALSE(sea.store->asks_to_wait(1000));
}

TEST(Thrift, SaysThatWritingWorksAgainOnlyOnceTheHistoryIsWritten) {
    Sea sea(meagre);
    sea.live(1, racing);
    sea.machine.follow({.errors = Trap{Work::committing, Call::write}, .failing_calls = 1});
    sea.live(1, strolling);
    ASSERT_TRUE(sea.store->must_hold());
    // The sea ran on while that commit was failing.
    sea.live(1, racing);
    EXPECT_FALSE(sea.store->must_hold());
    EXPECT_EQ(sea.told.tick, sea.world.now());
}

TEST(Thrift, NeverDelaysAnIntentOrASlowerSeaOrOneUnderALimitOfSize) {
    {
        Sea sea(meagre);
        sea.live(3, racing);
        ASSERT_LT(sea.told.tick, sea.world.now());
        const protocol::Intent intent = protocol::Announce{{"Hear this"}};
        protocol::apply(sea.world, intent);
        sea.store->journal(sea.world, {.actor = "admin", .intent = protocol::to_json_text(intent)});
        sea.live(1, racing);
        EXPECT_EQ(sea.told.intent_seq, 1);
        sea.live(1, strolling);
        EXPECT_EQ(sea.told.tick, sea.world.now());
    }
    Sea limited({.most_mib = 16, .log_bytes_per_second = meagre.log_bytes_per_second});
    limited.live(3, racing);
    EXPECT_EQ(limited.told.tick, limited.world.now());
}

}  // namespace
}  // namespace spindrift::store
