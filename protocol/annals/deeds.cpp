#include "protocol/annals/deeds.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/words/kinds.hpp"
#include "sim/state/career.hpp"

namespace spindrift::protocol::annals {
namespace {

using sim::Cause;
using Kind = sim::EventKind;

// clang-format off
enum class Who : std::uint8_t { nobody, captain, other_captain, ruler, sovereign, other_sovereign, leader, other_leader };

struct DeedRule {
    Kind kind{};
    Who who{};
    Tally tally{};
    Who foe = Who::nobody;
    Count count = Count::once;
    Cause cause = Cause::none;  // none suits any
};

constexpr auto deed_rules = [] {
    using enum Who;
    return std::to_array<DeedRule>({
        {Kind::raid, captain, Tally::raids, ruler},
        {Kind::raid, captain, Tally::gold_taken, nobody, Count::gold},
        {Kind::raid, ruler, Tally::raids_suffered},
        {Kind::plunder, captain, Tally::ships_robbed, other_captain},
        {Kind::plunder, captain, Tally::gold_taken, nobody, Count::gold},
        {Kind::plunder, other_captain, Tally::times_robbed},
        {Kind::prize_taken, captain, Tally::prizes},
        {Kind::ship_captured, captain, Tally::prizes},
        {Kind::prize_recovered, captain, Tally::prizes_recovered},
        {Kind::ship_lost, other_captain, Tally::ships_sunk, captain, Count::once, Cause::gunfire},
        {Kind::ship_lost, other_captain, Tally::ships_sunk, captain, Count::once, Cause::scuttled},
        {Kind::bounty_paid, captain, Tally::bounty_gold, nobody, Count::gold},
        {Kind::rich_voyage, captain, Tally::best_voyage, nobody, Count::gold},
        {Kind::mutiny, captain, Tally::mutinies},
        {Kind::ship_launched, ruler, Tally::raiders_launched, nobody, Count::once, Cause::haven_built},
        {Kind::siege, ruler, Tally::sieges, captain},
        {Kind::famine, ruler, Tally::famines_endured},
        {Kind::rebellion, ruler, Tally::risings_faced},
        {Kind::work_built, ruler, Tally::works_built},
        {Kind::scandal, ruler, Tally::hoard, nobody, Count::gold},
        {Kind::squadron_sailed, leader, Tally::squadrons},
        {Kind::sea_battle, leader, Tally::battles_won, other_leader},
        {Kind::sea_battle, other_leader, Tally::battles_lost},
        {Kind::land_battle, leader, Tally::battles_won, other_leader},
        {Kind::land_battle, other_leader, Tally::battles_lost},
        {Kind::war_declared, sovereign, Tally::wars_declared, other_sovereign},
        {Kind::war_ended, sovereign, Tally::wars_won, nobody, Count::once, Cause::victory},
        {Kind::war_ended, other_sovereign, Tally::wars_lost, nobody, Count::once, Cause::victory},
        {Kind::port_ceded, sovereign, Tally::ports_won},
        {Kind::port_ceded, other_sovereign, Tally::ports_lost},
        {Kind::port_joined, sovereign, Tally::ports_joined},
        {Kind::port_seceded, sovereign, Tally::ports_lost},
        {Kind::colony_founded, sovereign, Tally::colonies},
        {Kind::reform_enacted, sovereign, Tally::laws},
        {Kind::technology_learned, sovereign, Tally::technologies},
        {Kind::bankruptcy, sovereign, Tally::bankruptcies},
    });
}();
// clang-format on

std::optional<sim::Keeper> person_in(const sim::Event& event, Who who) {
    if (who == Who::nobody) return std::nullopt;
    if (who == Who::leader) return event.leader;
    if (who == Who::other_leader) return event.other_leader;
    using enum sim::Part;
    constexpr std::array parts{ship, other_ship, port, realm, other_realm};
    const auto party = party_in(event, parts.at(static_cast<std::size_t>(who) - 1));
    return party ? party->keeper : std::nullopt;
}

std::optional<Ref> ref_in(const sim::Event& event, sim::Part part) {
    const auto party = party_in(event, part);
    return party ? std::optional(ref_of(*party)) : std::nullopt;
}

}  // namespace

std::int64_t count_in(const sim::Event& event, Count count) {
    return count == Count::once ? 1 : std::llround(count == Count::gold ? event.gold : event.amount);
}

std::vector<Deed> deeds_in(const sim::Event& event) {
    std::vector<Deed> deeds;
    const auto deed_of = [&](const sim::Keeper& person) -> Deed& {
        const auto known =
            std::ranges::find(deeds, person.id, [](const Deed& deed) { return deed.person.id; });
        return known != deeds.end() ? *known : deeds.emplace_back(Deed{person});
    };
    for (const DeedRule& rule : deed_rules) {
        if (rule.kind != event.kind || (rule.cause != Cause::none && rule.cause != event.cause)) continue;
        const auto person = person_in(event, rule.who);
        if (!person) continue;
        deed_of(*person).toll[rule.tally] += count_in(event, rule.count);
        // The event of a capture names the prize's old captain as the former.
        const bool is_capture = rule.tally == Tally::prizes || rule.tally == Tally::prizes_recovered;
        if (const auto foe = is_capture ? event.former : person_in(event, rule.foe)) {
            deed_of(*person).foe = foe;
            deed_of(*foe).foe = person;
        }
    }
    return deeds;
}

std::vector<Posting> postings_in(const sim::Event& event) {
    std::vector<Posting> postings;
    for (const sim::Party& party : parties_of(event)) {
        // A port that gives a ship up for lost does not know who commands her.
        if (event.kind == Kind::ship_overdue && party.part == sim::Part::ship) continue;
        if (party.keeper && party.keeper->id) postings.push_back({*party.keeper, ref_of(party)});
    }
    const auto realm = ref_in(event, sim::Part::realm);
    if (event.kind == Kind::leader_raised && event.former && realm)
        postings.push_back({*event.former, *realm});
    return postings;
}

std::optional<Ref> post_filled_by(const sim::Event& event) {
    switch (event.kind) {
        case Kind::ship_launched:
        case Kind::signed_on:
        case Kind::started_again:
        case Kind::captain_retired:
        case Kind::captain_deposed:
        case Kind::turned_pirate:
        case Kind::desertion:
        case Kind::privateer_commissioned:
        case Kind::privateer_stood_down:
        case Kind::flag_shifted:
            return ref_in(event, sim::Part::ship);
        case Kind::office_taken:
        case Kind::office_lost:
            if (event.subject == name_of(sim::Post::commission)) return std::nullopt;
            return ref_in(event,
                          event.subject == name_of(sim::Post::throne) ? sim::Part::realm : sim::Part::port);
        case Kind::prize_kept:
        case Kind::prize_taken:
        case Kind::prize_recovered:
            return ref_in(event, sim::Part::other_ship);
        case Kind::succession:
        case Kind::overthrow:
        case Kind::haven_fell:
        case Kind::haven_redeemed:
        case Kind::port_resettled:
        case Kind::colony_founded:
            return ref_in(event, sim::Part::port);
        case Kind::realm_founded:
        case Kind::ruler_raised:
        case Kind::government_changed:
        case Kind::leader_raised:
            return ref_in(event, sim::Part::realm);
        default:
            return std::nullopt;
    }
}

std::optional<sim::PersonId> person_unseated_by(const sim::Event& event) {
    std::optional<sim::Keeper> person;
    if (event.kind == Kind::ship_lost || event.kind == Kind::pardoned)
        person = person_in(event, Who::captain);
    if (event.kind == Kind::realm_ended) person = person_in(event, Who::sovereign);
    if (event.kind == Kind::leader_lost || event.kind == Kind::ship_captured) person = event.former;
    return person ? std::optional(person->id) : std::nullopt;
}

std::optional<Ref> subject_ended_by(const sim::Event& event) {
    if (event.kind == Kind::ship_lost) return ref_in(event, sim::Part::ship);
    if (event.kind == Kind::realm_ended) return ref_in(event, sim::Part::realm);
    return event.kind == Kind::war_ended ? ref_in(event, sim::Part::war) : std::nullopt;
}

}  // namespace spindrift::protocol::annals
