// Rewinds and drills: private runners with no store, each on a thread that gives way to the live tick. They
// are made and ended on one more thread, so that neither the tick nor the network waits for that.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/api/host/route.hpp"
#include "server/net/worker.hpp"
#include "server/runtime/side/limits.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {

struct Rewound {
    sim::Tick from_tick = 0;
    sim::Tick tick = 0;
    bool exact = false;
    SPINDRIFT_VIEW()
    FIELD(from_tick, "Of the checkpoint from which a rewind is replayed") { return from_tick; }
    FIELD(tick, "To which it is replayed") { return tick; }
    FIELD(exact, "False if an older release wrote that time") { return exact; }
};

struct SideOpened {
    std::string key;
    std::optional<Rewound> rewound;
    SPINDRIFT_VIEW(SideOpened)
    FIELD(side, "Give it as `side` in any GET, to ask this world") { return key; }
    FIELDS_OF() { return protocol::Omitted<Rewound>{rewound}; }
};

struct SidePlan {
    enum class Kind : std::uint8_t { rewind, drill };
    struct Made {
        sim::World world;
        std::unique_ptr<Script> script;
        std::vector<protocol::Entry> news;
        std::int64_t event_seq = 0;
        std::optional<Rewound> rewound;
    };

    Kind kind{};
    std::size_t islands = 0;
    std::string world_id;
    double speed = 1;
    bool paused = false;
    bool for_staff = false;
    protocol::About about;
    std::function<Made()> make;  // called only if there is room
};

// For any thread.
class SideWorlds {
public:
    SideWorlds(const SideLimits& limits, net::Metrics& metrics);
    ~SideWorlds();

    // Both move the sender's socket, end the side world that it was in, and answer the request.
    void open(const Pending<SideOpened>& asked, SidePlan plan);
    void leave(const Pending<Nothing>& asked);
    void close();
    // Ends them all, and then calls `done`. False if it is too busy to.
    bool end_all(std::string farewell, std::function<void()> done);

    // Null if it has ended.
    [[nodiscard]] std::shared_ptr<WorldRunner> find(net::RunnerId id) const;
    // Throws a Problem if it has ended.
    [[nodiscard]] net::RunnerId id_of(const std::string& key) const;
    [[nodiscard]] bool is_drill(net::RunnerId id) const;
    // The last tick of the chronicle that such a world has seen, which for a drill is none of it.
    [[nodiscard]] sim::Tick horizon(net::RunnerId id) const;
    // Puts off its closing for idleness.
    void note_use(net::RunnerId id);

private:
    struct SideWorld;

    [[nodiscard]] std::shared_ptr<SideWorld> get(net::RunnerId id) const;
    void run_for(const std::shared_ptr<Request>& request, std::function<void()> work);
    void make_room(const net::Call& call, const SideWorld& wanted);
    void build(const Pending<SideOpened>& asked, const SidePlan& plan);
    void end(net::RunnerId id, const std::string& farewell);
    void end_the_unwanted();

    SideLimits limits_;
    prometheus::Counter& refusals_;
    mutable std::mutex mutex_;
    std::map<net::RunnerId, std::shared_ptr<SideWorld>> worlds_;  // changed only on the keeper's thread
    net::Worker keeper_;
};

// What a request for a side world that has ended is told.
net::Problem side_world_gone();

}  // namespace spindrift::host
