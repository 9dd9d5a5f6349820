// All that a store has acknowledged or served, which no failure may take back. Its checks throw Broken.
#pragma once

#include <map>
#include <stdexcept>

#include "server/store/history.hpp"
#include "server/store/store.hpp"

namespace spindrift::store {

class Broken : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

void insist(bool holds, const std::string& otherwise);

class Witness {
public:
    // The world as it is handed over. It may or may not come to be kept.
    void saw(const sim::World& world, std::int64_t intent_seq);
    void sent(Receipt receipt, const JournalEntry& entry);
    void let_prune(const HistoryLimits& limits, sim::Tick now);

    void reached(sim::Tick tick) { reached_.first = tick; }
    void acknowledged(const Commit& commit);
    void acknowledged(const HostRecord& record);
    // Takes the events and the series that the file would serve, from that tick on.
    void read(Database& database, sim::Tick from);

    // The resumed world then counts as served.
    void check_resumed(const Store& store, const sim::World& world);
    void check_file(Database& database) const;

    [[nodiscard]] std::size_t intents() const { return intents_.size(); }
    [[nodiscard]] std::size_t events() const { return events_.size(); }

private:
    using Moment = std::pair<sim::Tick, std::int64_t>;  // and the last intent

    struct Intent {
        sim::Tick tick = 0;
        std::string key;
        std::string text;
    };

    struct Event {
        sim::Tick tick = 0;
        std::int64_t importance = 0;
        std::string kind;
        std::string text;
        bool operator==(const Event&) const = default;
    };

    void served(std::int64_t seq, const Event& event);
    void check_journal(Database& database) const;
    void check_chronicle(Database& database) const;
    void check_series(Database& database) const;

    std::string world_id_;
    std::map<Moment, std::string> digests_;
    Moment reached_;
    std::map<std::int64_t, Intent> intents_;
    std::map<std::int64_t, Event> events_;
    std::map<std::int64_t, double> gold_by_day_;
    std::vector<std::string> record_keys_;
    sim::Tick lesser_may_go_before_ = 0;
    sim::Tick all_may_go_before_ = 0;
};

}  // namespace spindrift::store
