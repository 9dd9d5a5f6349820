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
#include "server/store/thrift.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/store/scratch.hpp"

namespace spindrift::store {
namespace {

using protocol::value_of;
using enum Snapshot::Purpose;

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

// Each child that is forked meanwhile gets that signal before it can do anything.
void with_children_sent(int signal, const std::function<void()>& work) {
    static int sent = 0;
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] {
        if (sent != 0) kill(getpid(), sent);
    });
    sent = signal;
    work();
    sent = 0;
}

void record_until(Store& store, sim::World& world, sim::Tick tick) {
    while (world.now() < tick) {
        sim::step(world);
        store.record(world);
    }
}

std::string contents_of(const Spool& spool) {
    std::string bytes;
    spool.pour([&](std::string_view piece) { bytes += piece; });
    return bytes;
}

TEST(Spools, KeepInMemoryWhatTheirFolderWillNotTake) {
    const Scratch scratch;
    Spool homeless(scratch.folder() + "/missing");
    homeless.add("all of it");
    EXPECT_EQ(contents_of(homeless), "all of it");

    Spool cramped(scratch.folder());
    rlimit size{};
    getrlimit(RLIMIT_FSIZE, &size);
    const rlimit little{4, size.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &little);
    cramped.add("one two");
    setrlimit(RLIMIT_FSIZE, &size);
    std::signal(SIGXFSZ, handler);
    cramped.add(" three");
    EXPECT_EQ(cramped.in_memory(), 9);
    EXPECT_EQ(contents_of(cramped), "one two three");
}

TEST(Snapshots, HoldTheStateAsItWasWhileTheWorldGoesOn) {
    for (sim::World world : {protocol::build_world({.seed = 1, .islands = 12}), large_sea()}) {
        const protocol::Checkpoint then = protocol::save_checkpoint(value_of(world.state));
        Snapshot for_checkpoint(world.state, checkpoint);
        Snapshot for_digest(world.state, digest);
        EXPECT_EQ(own_children().size(), world.state.first_ports() > 500 ? 2 : 0);
        for (int substep = 0; substep < 10; ++substep) sim::step(world);
        EXPECT_EQ(std::move(for_digest).read().digest, then.digest);
        const Scratch scratch;
        const SavedState saved = std::move(for_checkpoint).read(scratch.folder());
        EXPECT_EQ(saved.bytes.in_memory() == 0, world.state.first_ports() > 500);
        EXPECT_TRUE(std::filesystem::is_empty(scratch.folder()));
        EXPECT_EQ(saved.digest, then.digest);
        sim::State loaded;
        protocol::load_checkpoint(protocol::mutable_value_of(loaded), contents_of(saved.bytes));
        EXPECT_EQ(protocol::digest(value_of(loaded)), then.digest);
        EXPECT_TRUE(own_children().empty());
    }
}

TEST(Snapshots, OutliveASignalToStopAndSayIfTheyAreKilled) {
    const sim::World world = large_sea();
    Snapshot asked_to_stop(world.state, digest);
    kill(own_children().at(0), SIGTERM);
    EXPECT_EQ(std::move(asked_to_stop).read().digest, protocol::digest(value_of(world.state)));
    Snapshot killed(world.state, checkpoint);
    kill(own_children().at(0), SIGKILL);
    EXPECT_THROW(std::ignore = std::move(killed).read(Scratch().folder()), std::runtime_error);
}

TEST(Snapshots, KeepNoFileOpenAndLeaveNoProcessIfNeverRead) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    {
        const Snapshot unread(large_sea().state, checkpoint);
        close(ends[1]);
        char byte = 0;
        EXPECT_EQ(read(ends[0], &byte, 1), 0);
        close(ends[0]);
    }
    EXPECT_TRUE(own_children().empty());
}

TEST(Snapshots, AreDroppedWithoutWaitingForTheChildToRun) {
    {
        const Snapshot unread(large_sea().state, checkpoint);
        kill(own_children().at(0), SIGSTOP);
    }
    EXPECT_TRUE(own_children().empty());
}

TEST(Snapshots, ThatAreKilledCostAStopNoCheckpoint) {
    const Scratch scratch;
    sim::World world;
    // It stops just at a daily checkpoint, and then between two.
    for (const sim::Tick stop : {sim::ticks_per_day, sim::ticks_per_day + 1}) {
        Store store(scratch.world(), {.seed = 1, .islands = 1001}, world, nullptr);
        with_children_sent(SIGKILL, [&] {
            record_until(store, world, stop);
            store.close(world);
        });
        Database database(scratch.world(), Database::Access::read);
        EXPECT_EQ(start_before(database, stop).checkpoint.at.tick, stop);
    }
}

TEST(Snapshots, KeepOnlyARaceWaitingAndNotForEver) {
    const Scratch scratch;
    sim::World world;
    Store store(scratch.world(), {.seed = 1, .islands = 1001}, world, nullptr);
    EXPECT_FALSE(store.asks_to_wait(1000));
    with_children_sent(SIGSTOP, [&] { record_until(store, world, sim::ticks_per_day); });
    EXPECT_TRUE(store.asks_to_wait(1000));
    EXPECT_FALSE(store.asks_to_wait(100));
    while (store.asks_to_wait(1000)) usleep(10'000);
    kill(own_children().at(0), SIGKILL);
}

TEST(Snapshots, OfAVastSeaPutOffItsHistoryAWhileButNotItsTick) {
    const Scratch scratch;
    sim::World world;
    Store store(scratch.world(), {.seed = 1, .islands = 1001}, world, nullptr, {},
                {.log_bytes_per_second = usual_log_bytes_per_second});
    with_children_sent(SIGSTOP, [&] { record_until(store, world, sim::ticks_per_day); });
    Database database(scratch.world(), Database::Access::read);
    const auto reach = [&] { return reach_in(read_host_records(database), store.world_id()); };
    while (store.status().durable_tick < world.now()) usleep(10'000);
    EXPECT_EQ(reach(), world.now());
    EXPECT_EQ(database.integer("SELECT max(day) FROM sea_days"), 1);
    kill(own_children().at(0), SIGKILL);
}

TEST(Snapshots, AreCopiesWhenNoChildCanBeHad) {
    const sim::World world = large_sea();
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlimit none{0, files.rlim_max};
    setrlimit(RLIMIT_NOFILE, &none);
    Snapshot snapshot(world.state, digest);
    setrlimit(RLIMIT_NOFILE, &files);
    EXPECT_TRUE(own_children().empty());
    EXPECT_EQ(std::move(snapshot).read().digest, protocol::digest(value_of(world.state)));
}

}  // namespace
}  // namespace spindrift::store
