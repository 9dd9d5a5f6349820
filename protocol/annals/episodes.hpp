// Which episodes an event is part of, what it adds to each, and when one has earned a name.
#pragma once

#include "protocol/annals/ref.hpp"
#include "protocol/annals/toll.hpp"
#include "protocol/chronicle/entry.hpp"

namespace spindrift::protocol::annals {

// What an episode is of, which tells it from others of its kind that run at the same time.
struct Strand {
    EpisodeKind kind{};
    std::int64_t key = 0;
    std::optional<Ref> subject;
    std::string matter;  // the waters of one that has no subject, or the sickness that a plague is
};

Strand strand_of(EpisodeKind kind, const Ref& subject);
// The career or the reign that lasts as long as she holds that office.
std::optional<Strand> strand_of(const sim::Keeper& person);

// Where an event happened.
struct Surroundings {
    std::uint32_t region = 0;
    std::string waters;
    std::optional<Ref> realm;  // that its port belonged to
};

struct Turn {
    Strand strand;
    Toll toll;
    Toll toll_of_a_new_port;
    bool may_begin = false;      // if no such episode is running
    bool is_aftermath = false;   // it joins only the famine in which its port went hungry
    bool follows_cause = false;  // it joins the episode of its cause, or begins one with that
    bool ends = false;
    std::optional<sim::Tick> patience;  // how long it keeps open one that ends by falling quiet
};

// The first whose episode has a name is the one that the event is told as part of.
std::vector<Turn> turns_in(const sim::Event& event, const Surroundings& where);
// The turn of an outbreak that a ship has since carried on.
Turn first_turn_of_plague(const sim::Event& outbreak);

bool ends_in_quiet(EpisodeKind kind);
bool has_run_its_course(EpisodeKind kind, const Toll& toll);
bool deserves_a_name(EpisodeKind kind, const Toll& toll);
// `namesakes` is how many of its strand have been named before.
std::string name_episode(const Strand& strand, std::int64_t namesakes, sim::Tick began);

struct Episode {
    std::uint32_t id = 0;
    Strand strand;
    std::string name;
    sim::Vec2 position;
    sim::Tick began_tick = 0;
    std::optional<sim::Tick> ended_tick;
    Toll toll;

    SPINDRIFT_VIEW(EpisodeRow, "Related events that make one story")
    FIELD(id) { return id; }
    FIELD(kind) { return strand.kind; }
    FIELD(name) { return std::string_view(name); }
    FIELD(began_tick) { return began_tick; }
    FIELD(ended_tick, "Null while it runs") { return ended_tick; }
    FIELD(x) { return whole(position.x); }
    FIELD(y) { return whole(position.y); }
    FIELD(weight, "Its toll as one figure, to compare it with others") { return toll.weight(); }
    FIELD(so_far, "Its toll in a few words; it may be empty") { return toll_in_brief(toll); }
    FIELD(subject, "Its war, storm, port, realm or person. Null if it has only its waters") {
        return strand.subject;
    }

    [[nodiscard]] Ref ref() const { return {LinkKind::episode, id, name}; }
};

}  // namespace spindrift::protocol::annals
