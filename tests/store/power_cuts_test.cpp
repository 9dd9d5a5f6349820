#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <iostream>

#include "server/store/wal.hpp"
#include "tests/store/scratch.hpp"
#include "tests/store/setting.hpp"
#include "tests/store/trial.hpp"

namespace spindrift::store {
namespace {

// Empty if it kept its promises.
std::string fault_of(const TrialOrder& order, Tally& tally) {
    spdlog::set_level(setting("CUT_LOG", 0) != 0 ? spdlog::level::info : spdlog::level::off);
    try {
        run_trial(order, tally);
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

TEST(PowerCuts, LoseNothingAcknowledgedAndServeNothingWrong) {
    constexpr std::uint64_t usual_seeds = 30;
    const std::uint64_t first = setting("CUT_SEED", 0);
    const std::uint64_t seeds = setting("CUT_SEEDS", usual_seeds);
    Tally tally;
    for (std::uint64_t seed = first; seed < first + seeds; ++seed)
        EXPECT_EQ(fault_of({seed}, tally), "") << "CUT_SEED=" << seed;
    for (const auto& [what, count] : tally) std::cout << what << ": " << count << '\n';
    if (seeds < usual_seeds) return;
    EXPECT_GT(tally["rounds that put off their history"], 0);
    for (const char* work :
         {"founding", "migrating", "committing", "checkpointing", "thinning", "pruning", "folding"})
        EXPECT_GT(tally[std::string("died while ") + work], 0) << work;
}

// The second process reads back a commit that is not on the disk, and dies with part of it in the file.
TEST(PowerCuts, MayFollowAFailedSyncAndARestart) {
    const Life first{
        {.errors = Trap{Work::checkpointing, Call::sync}, .failing_calls = 1, .dies_of_errors = true}};
    Tally tally;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Life second{{.death = Trap{Work::folding, Call::sync, 1}}, true};
        EXPECT_EQ(fault_of({.seed = seed, .lives = {first, second}}, tally), "") << seed;
    }
    EXPECT_GT(tally["errors"], 0);
}

// A fold can end with the log empty, if an error keeps it from repeating its mark there.
TEST(PowerCuts, MayFollowAStopWhoseMarkBeginsTheLog) {
    const Scratch scratch;
    std::ofstream{scratch.world()}.close();
    Database database(scratch.world(), Database::Access::write);
    WalKeeper keeper(database);
    keeper.fold();
    database.execute("PRAGMA wal_checkpoint");
    keeper.sign_off();
    EXPECT_FALSE(has_foreign_wal(database));
}

TEST(PowerCuts, SpoilAWorldThatIsNotSynced) {
    constexpr std::uint64_t seeds = 12;
    Tally tally;
    std::uint64_t spoilt = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed)
        spoilt += fault_of({.seed = seed, .syncs = false}, tally).empty() ? 0 : 1;
    EXPECT_GT(spoilt, seeds / 2);
}

}  // namespace
}  // namespace spindrift::store
