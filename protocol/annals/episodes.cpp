#include "protocol/annals/episodes.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/annals/deeds.hpp"
#include "protocol/annals/phrases.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "sim/core/random.hpp"

namespace spindrift::protocol::annals {
namespace {

using sim::Cause;
using Kind = sim::EventKind;

struct Habits {
    std::int64_t naming_weight = 0;
    double quiet_days = 0;  // that end it; 0 if only its own end does
};

constexpr auto habits = glossary<EpisodeKind, Habits>({
    {EpisodeKind::famine, {17, 5}},
    {EpisodeKind::plague, {14, 3}},
    {EpisodeKind::career, {20}},
    {EpisodeKind::haven, {0}},
    {EpisodeKind::reign, {15}},
    {EpisodeKind::revolution, {24, 10}},
    {EpisodeKind::war, {0}},
    {EpisodeKind::storm, {12, 5}},
});

constexpr std::int64_t first_key_of_waters = std::int64_t{1} << 32;  // past every id

struct TollRule {
    EpisodeKind episode{};
    Kind kind{};
    std::optional<Tally> tally;  // none for an event that is only part of the story
    Count count = Count::once;
    Cause cause = Cause::none;  // none suits any
};

// clang-format off
constexpr auto toll_rules = [] {
    using enum EpisodeKind;
    return std::to_array<TollRule>({
        {war, Kind::war_declared}, {war, Kind::war_goal_added}, {war, Kind::war_left}, {war, Kind::war_ended},
        {war, Kind::squadron_sailed}, {war, Kind::siege_laid}, {war, Kind::port_relieved}, {war, Kind::terms_imposed},
        {war, Kind::war_joined, Tally::realms_drawn_in},
        {war, Kind::sea_battle, Tally::sea_battles},
        {war, Kind::sea_battle, Tally::warships_lost, Count::amount},
        {war, Kind::land_battle, Tally::land_battles},
        {war, Kind::land_battle, Tally::dead, Count::amount},
        {war, Kind::troops_landed, Tally::landings},
        {war, Kind::port_occupied, Tally::occupations},
        {war, Kind::ship_captured, Tally::merchants_taken},
        {revolution, Kind::rebellion, Tally::risings},
        {revolution, Kind::overthrow, Tally::overthrows},
        {revolution, Kind::port_seized, Tally::ports_seized},
        {revolution, Kind::port_retaken, Tally::ports_retaken},
        {revolution, Kind::land_battle, Tally::dead, Count::amount, Cause::rebels},
        {revolution, Kind::port_seceded, Tally::ports_freed, Count::once, Cause::rebels},
        {revolution, Kind::realm_founded, Tally::realms_proclaimed, Count::once, Cause::rebels},
        {revolution, Kind::government_changed, Tally::governments_toppled, Count::once, Cause::revolution},
        {famine, Kind::famine, Tally::famines},
        {famine, Kind::famine_ended, Tally::famines_ended},
        {plague, Kind::chance_event, Tally::crossings, Count::once, Cause::contagion},
        {storm, Kind::ship_lost, Tally::wrecks, Count::once, Cause::storm},
        {storm, Kind::ship_lost, Tally::gold_sunk, Count::gold, Cause::storm},
        {storm, Kind::blown_adrift, Tally::ships_adrift},
        {haven, Kind::haven_fell}, {haven, Kind::haven_redeemed},
        {haven, Kind::siege, Tally::sieges},
        {haven, Kind::ship_launched, Tally::raiders_launched, Count::once, Cause::haven_built},
    });
}();
// clang-format on

std::optional<Toll> toll_for(EpisodeKind episode, const sim::Event& event) {
    std::optional<Toll> toll;
    for (const TollRule& rule : toll_rules) {
        if (rule.episode != episode || rule.kind != event.kind) continue;
        if (rule.cause != Cause::none && rule.cause != event.cause) continue;
        if (!toll) toll.emplace();
        if (rule.tally) (*toll)[*rule.tally] += count_in(event, rule.count);
    }
    return toll;
}

Strand strand_of_waters(EpisodeKind kind, const Surroundings& where) {
    return {kind, first_key_of_waters + where.region, std::nullopt, where.waters};
}

std::optional<Strand> strand_for(EpisodeKind kind, const sim::Event& event, const Surroundings& where) {
    const auto of_part = [&](sim::Part part) {
        const auto party = party_in(event, part);
        return party ? std::optional(strand_of(kind, ref_of(*party))) : std::nullopt;
    };
    switch (kind) {
        case EpisodeKind::war:
            return of_part(sim::Part::war);
        case EpisodeKind::storm:
            return of_part(sim::Part::storm);
        case EpisodeKind::haven:
            return of_part(sim::Part::port);
        case EpisodeKind::plague:
            return first_turn_of_plague(event).strand;
        case EpisodeKind::revolution:
            if (event.kind == Kind::realm_founded) return of_part(sim::Part::other_realm);
            if (auto named = of_part(sim::Part::realm)) return named;
            return where.realm ? strand_of(kind, *where.realm) : strand_of_waters(kind, where);
        default:
            return strand_of_waters(kind, where);
    }
}

void add_public_turn(std::vector<Turn>& turns, EpisodeKind kind, const sim::Event& event,
                     const Surroundings& where) {
    const auto toll = toll_for(kind, event);
    const auto strand = toll ? strand_for(kind, event, where) : std::nullopt;
    if (!strand) return;
    Turn turn{*strand, *toll};
    turn.is_aftermath = event.kind == Kind::famine_ended;
    // A large realm always has some town in uproar. Only its organised rebels make a revolt of that.
    const bool is_local = kind == EpisodeKind::revolution && strand->subject &&
                          event.cause != Cause::rebels &&
                          (event.kind == Kind::rebellion || event.kind == Kind::overthrow);
    if (ends_in_quiet(kind) && !turn.is_aftermath && !is_local)
        turn.patience = sim::days(habits[kind].quiet_days + (kind == EpisodeKind::plague ? event.amount : 0));
    turn.may_begin = event.kind == Kind::war_declared || turn.patience;
    turn.follows_cause = kind == EpisodeKind::plague;
    turn.ends = event.kind == Kind::war_ended || event.kind == Kind::haven_redeemed;
    if (kind == EpisodeKind::famine || kind == EpisodeKind::plague)
        turn.toll_of_a_new_port[Tally::ports_struck] = 1;
    if (event.kind == Kind::famine)
        turn.toll_of_a_new_port[Tally::people_struck] = count_in(event, Count::amount);
    turns.push_back(std::move(turn));
}

// A pirate's deeds are her career's, and her haven's too. A ruler's are her reign's.
void add_personal_turns(std::vector<Turn>& turns, const sim::Event& event) {
    const auto turn_of = [&](const Strand& strand) -> Turn& {
        const auto known = std::ranges::find_if(turns, [&](const Turn& turn) {
            return turn.strand.kind == strand.kind && turn.strand.key == strand.key;
        });
        return known != turns.end() ? *known : turns.emplace_back(Turn{strand});
    };
    for (const Deed& deed : deeds_in(event)) {
        const auto strand = strand_of(deed.person);
        if (!strand || deed.toll.empty()) continue;
        turn_of(*strand).toll += deed.toll;
        if (strand->kind != EpisodeKind::career || deed.toll[Tally::mutinies] > 0) continue;
        const auto& ship =
            event.ship && event.ship->keeper.id == deed.person.id ? event.ship : event.other_ship;
        if (ship && ship->home)
            turn_of(strand_of(EpisodeKind::haven, {LinkKind::port, ship->home.value})).toll += deed.toll;
    }
    const auto filled = post_filled_by(event);
    const auto unseated = person_unseated_by(event);
    for (const auto& [person, post] : postings_in(event)) {
        const auto strand = strand_of(person);
        if (strand && person.id == unseated) turn_of(*strand).ends = true;
        if (strand && filled && filled->is(post) && event.kind != Kind::leader_raised) turn_of(*strand);
    }
    if (const auto strand = event.former ? strand_of(*event.former) : std::nullopt)
        turn_of(*strand).ends = true;
}

std::string capitalised(std::string words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (at == 0 || words[at - 1] == ' ')
            words[at] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[at])));
    }
    return words;
}

std::string plain_name(const Strand& strand) {
    const std::string& of = strand.subject ? strand.subject->name : strand.matter;
    const bool is_even = sim::mix(static_cast<std::uint64_t>(strand.key)) % 2 == 0;
    switch (strand.kind) {
        case EpisodeKind::famine:
            return is_even ? of + " Famine" : "Hunger in the " + of;
        case EpisodeKind::plague:
            return of + " " + capitalised(spaced(strand.matter));
        case EpisodeKind::career:
            return (is_even ? "Career of " : "Piracies of ") + of;
        case EpisodeKind::haven:
            return "Haven of " + of;
        case EpisodeKind::reign:
            return "Reign of " + of;
        case EpisodeKind::revolution:
            return strand.subject ? "Revolt in " + of : of + " Troubles";
        case EpisodeKind::storm:
            return "Wrecks of Storm " + of;
        case EpisodeKind::war:
            break;
    }
    return of;
}

}  // namespace

Strand strand_of(EpisodeKind kind, const Ref& subject) {
    return {kind, subject.id, subject};
}

std::optional<Strand> strand_of(const sim::Keeper& person) {
    if (person.office == sim::Office::pirate_captain) return strand_of(EpisodeKind::career, ref_of(person));
    if (person.office == sim::Office::sovereign) return strand_of(EpisodeKind::reign, ref_of(person));
    return std::nullopt;
}

Turn first_turn_of_plague(const sim::Event& outbreak) {
    const sim::PortActor port = outbreak.port.value_or(sim::PortActor{});
    Turn turn{strand_of(EpisodeKind::plague, {LinkKind::port, port.id.value, port.name})};
    turn.strand.matter = outbreak.subject;
    turn.toll_of_a_new_port[Tally::ports_struck] = 1;
    return turn;
}

std::vector<Turn> turns_in(const sim::Event& event, const Surroundings& where) {
    using enum EpisodeKind;
    std::vector<Turn> turns;
    for (const EpisodeKind kind : {war, revolution, plague, famine, storm, haven})
        add_public_turn(turns, kind, event, where);
    add_personal_turns(turns, event);
    return turns;
}

bool ends_in_quiet(EpisodeKind kind) {
    return habits[kind].quiet_days > 0;
}

bool has_run_its_course(EpisodeKind kind, const Toll& toll) {
    return kind == EpisodeKind::famine && toll[Tally::famines_ended] >= toll[Tally::famines];
}

bool deserves_a_name(EpisodeKind kind, const Toll& toll) {
    // One town's hunger is no regional famine, however large the town; nor is a gale without wrecks a story.
    if (kind == EpisodeKind::famine && toll[Tally::ports_struck] < 4) return false;
    if (kind == EpisodeKind::storm && toll[Tally::wrecks] < 2) return false;
    return toll.weight() >= habits[kind].naming_weight;
}

std::string name_episode(const Strand& strand, std::int64_t namesakes, sim::Tick began) {
    return numbered(plain_name(strand), namesakes, began);
}

}  // namespace spindrift::protocol::annals
