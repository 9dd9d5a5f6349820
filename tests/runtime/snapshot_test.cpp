#include "server/store/snapshot.hpp"

#include <gtest/gtest.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "protocol/files/origin.hpp"
#include "server/store/history.hpp"
#include "server/store/store.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/scratch.hpp"

namespace spindrift::store {
namespace {

using protocol::value_of;

sim::World large_sea() {
    static const sim::World world = protocol::build_world({.seed = 1, .islands = 1001});
    return world;
}

std::vector<pid_t> own_children() {
    std::vector<pid_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        std::ifstream stat(entry.path() / "stat");
        pid_t id = 0;
        pid_t parent = 0;
        std::string name;
        std::string state;
        if (stat >> id >> name >> state >> parent && parent == getpid()) children.push_back(id);
    }
    return children;
}

TEST(Snapshots, HoldTheStateAsItWasWhileTheWorldGoesOn) {
    for (sim::World world : {protocol::build_world({.seed = 1, .islands = 12}), large_sea()}) {
        const protocol::Checkpoint then = protocol::save_checkpoint(value_of(world.state));
        Snapshot for_checkpoint(world.state);
        Snapshot for_digest(world.state);
        EXPECT_EQ(own_children().size(), world.state.first_ports() > 1000 ? 2 : 0);
        for (int substep = 0; substep < 10; ++substep) sim::step(world);
        EXPECT_EQ(std::move(for_digest).digest(), then.digest);
        const protocol::Checkpoint saved = std::move(for_checkpoint).checkpoint();
        EXPECT_EQ(saved.digest, then.digest);
        sim::State loaded;
        protocol::load_checkpoint(protocol::mutable_value_of(loaded), saved.bytes);
        EXPECT_EQ(protocol::digest(value_of(loaded)), then.digest);
        EXPECT_TRUE(own_children().empty());
    }
}

TEST(Snapshots, OutliveASignalToStopAndSayIfTheyAreKilled) {
    const sim::World world = large_sea();
    Snapshot asked_to_stop(world.state);
    kill(own_children().at(0), SIGTERM);
    EXPECT_EQ(std::move(asked_to_stop).digest(), protocol::digest(value_of(world.state)));
    Snapshot killed(world.state);
    kill(own_children().at(0), SIGKILL);
    EXPECT_THROW(std::ignore = std::move(killed).checkpoint(), std::runtime_error);
}

TEST(Snapshots, KeepNoFileOpenAndLeaveNoProcessIfNeverRead) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    {
        const Snapshot unread(large_sea().state);
        close(ends[1]);
        char byte = 0;
        EXPECT_EQ(read(ends[0], &byte, 1), 0);
        close(ends[0]);
    }
    EXPECT_TRUE(own_children().empty());
}

TEST(Snapshots, AreDroppedWithoutWaitingForTheChildToRun) {
    {
        const Snapshot unread(large_sea().state);
        kill(own_children().at(0), SIGSTOP);
    }
    EXPECT_TRUE(own_children().empty());
}

TEST(Snapshots, ThatAreKilledCostAStopNoCheckpoint) {
    static bool children_die = false;
    pthread_atfork(nullptr, nullptr, [] {
        if (children_die) kill(getpid(), SIGKILL);
    });
    const Scratch scratch;
    sim::World world;
    // It stops just at a daily checkpoint, and then between two.
    for (const sim::Tick stop : {sim::ticks_per_day, sim::ticks_per_day + 1}) {
        Store store(scratch.world(), {.seed = 1, .islands = 1001}, world, nullptr);
        children_die = true;
        while (world.now() < stop) {
            sim::step(world);
            store.record(world);
        }
        store.close(world);
        children_die = false;
        Database database(scratch.world(), Database::Access::read);
        EXPECT_EQ(start_before(database, stop).checkpoint.at.tick, stop);
    }
}

TEST(Snapshots, AreCopiesWhenNoChildCanBeHad) {
    const sim::World world = large_sea();
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlimit none{0, files.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
    Snapshot snapshot(world.state);
    setrlimit(RLIMIT_NOFILE, &files);
    EXPECT_TRUE(own_children().empty());
    EXPECT_EQ(std::move(snapshot).digest(), protocol::digest(value_of(world.state)));
}

}  // namespace
}  // namespace spindrift::store
