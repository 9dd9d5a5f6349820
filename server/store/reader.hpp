// Queries on a world file, live or not. A Reader is one read-only connection, for one thread at a time.
// Nothing that it gives has a redacted name in it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/chronicle/entry.hpp"
#include "server/store/entries.hpp"
#include "server/store/history.hpp"
#include "server/store/host_records.hpp"
#include "server/store/parent.hpp"
#include "sim/core/subject.hpp"

namespace spindrift::store {

// What the annals have made of an event. A milestone gave an episode its name, or ended it.
enum class Distinction : std::uint8_t { none, great, milestone };

struct EventQuery {
    std::vector<std::string> kinds;        // any of these
    std::optional<std::uint32_t> port;     // as port or other_port
    std::optional<std::uint32_t> ship;     // as ship or other_ship
    std::optional<sim::Subject> subject;   // in any part
    std::string words;                     // all of these; plain text, never search syntax
    std::optional<std::uint32_t> person;   // her deeds, and what began or ended her offices
    std::optional<std::uint32_t> episode;  // its turns
    Distinction distinction = Distinction::none;
    int least_importance = 0;
    std::optional<std::int64_t> from_tick;
    std::optional<std::int64_t> to_tick;
    std::optional<std::int64_t> before_seq;  // the cursor
    std::optional<std::int64_t> after_seq;   // if given, the page is oldest first and this is the cursor
    int limit = 100;
};

struct EventPage {
    std::vector<protocol::Entry> items;  // newest first
    std::optional<std::int64_t> next;    // the next page's cursor
};

struct SeriesQuery {
    std::optional<sim::Subject> subject;  // a port or a realm; the whole sea if none
    std::optional<std::int64_t> from_day;
    std::optional<std::int64_t> to_day;
};

// Daily samples, oldest first and sparser with age. The first column is `day`.
struct Series {
    std::vector<std::string> names;
    std::vector<std::vector<double>> columns;
};

// What there is of a world's past to go back to.
struct Timeline {
    std::int64_t first_tick = 0;
    std::int64_t last_tick = 0;
    std::int64_t exact_from_tick = 0;
    std::vector<std::int64_t> older_checkpoints;
    std::vector<protocol::Entry> marks;
    std::optional<Parent> parent;
};

struct VisitationPage {
    std::vector<std::string> rows;  // as JSON, newest first
    std::optional<std::int64_t> next;
};

class Reader {
public:
    explicit Reader(const std::string& path, bool limits_time = true);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader();

    // Events and series then leave out whatever came after this tick.
    void set_horizon(std::int64_t tick) { horizon_ = tick; }
    [[nodiscard]] std::int64_t horizon() const { return horizon_; }
    // For queries of one's own, which have a second from now.
    Database& begin_query();

    // Both throw an interrupt after a second, and `events` throws BadInput for an unknown kind.
    EventPage events(EventQuery query);
    Series series(const SeriesQuery& query);
    Timeline timeline();
    Position head();
    // Newest first.
    std::vector<AuditLine> audit(std::optional<std::int64_t> before_seq, std::size_t limit);
    // When a great event was written, as RFC 3339 has it. For one from before that was kept, or for none,
    // when the world was made.
    std::string time_of(std::int64_t seq);

    // Those that have ended. The second gives JSON.
    VisitationPage visitations(std::optional<std::int64_t> port, std::optional<std::int64_t> before_id,
                               std::size_t limit);
    std::optional<std::string> visitation(std::uint32_t id);

private:
    std::unique_ptr<Database> database_;
    bool limits_time_;
    std::int64_t horizon_ = INT64_MAX;
};

}  // namespace spindrift::store
