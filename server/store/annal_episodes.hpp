// Writes the annals' episodes and records.
#pragma once

#include "protocol/annals/records.hpp"
#include "server/store/annal_rows.hpp"

namespace spindrift::store {

// Whether it took the record from another holder, who had stood for some time.
bool offer_claim(Queries& queries, const annals::Claim& claim, sim::Tick tick,
                 std::optional<std::int64_t> seq = {});

class EpisodeBook {
public:
    explicit EpisodeBook(Queries& queries) : queries_(queries) {}

    // For those that last as long as a person's term or a port's state.
    void open(const annals::Strand& strand, sim::Tick tick, sim::Vec2 position);
    void close(const annals::Strand& strand, sim::Tick tick);
    void weigh_longest_reign(sim::Tick now);

    struct Outcome {
        bool has_turn = false;
        bool must_be_cited = false;  // it began, named or ended one
        bool breaks_a_record = false;
        std::optional<std::uint32_t> told_in;
        bool is_milestone = false;  // of that one
    };

    Outcome advance(std::span<const annals::Turn> turns, const sim::Event& event, std::int64_t seq,
                    std::optional<std::int64_t> cause_seq);

private:
    struct Running {
        annals::Strand strand;
        std::uint32_t id = 0;
        sim::Tick began_tick = 0;
        std::optional<std::string> name;
    };

    std::optional<Running> running(const annals::Strand& strand, sim::Tick tick);
    std::optional<Running> running_from(std::int64_t cause_seq, sim::Tick tick);
    std::optional<Running> famine_near(const annals::Strand& strand, const sim::Event& outbreak);
    std::optional<Running> famine_relieved_by(const sim::Event& relief);
    Running begin(const annals::Strand& strand, sim::Tick tick, sim::Vec2 position);
    std::optional<Running> episode_for(const annals::Turn& turn, const sim::Event& event,
                                       std::optional<std::int64_t> cause_seq);
    bool has_struck(const Running& episode, const sim::Event& event);
    // Returns the toll of the whole.
    annals::Toll add_turn(const Running& episode, const annals::Turn& turn, const sim::Event& event,
                          std::int64_t seq);
    void give_name(Running& episode, sim::Tick tick);

    static std::string select_running(std::string_view condition);
    static Running read_running(const Statement& row);

    Queries& queries_;
};

// Keeps an event from being pruned out of the annals.
void cite(Queries& queries, std::int64_t seq);

}  // namespace spindrift::store
