#include "protocol/annals/causes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/annals/ref.hpp"
#include "sim/state/abroad.hpp"

namespace spindrift::protocol::annals {
namespace {

struct CauseRule {
    sim::EventKind kind{};
    sim::Cause cause{};  // none suits any
    sim::Part part{};    // played in the later event by the subject that the two share
    sim::EventKind earlier{};
    sim::Part earlier_part{};
    double within_days = 0;
};

// clang-format off
constexpr auto cause_rules = [] {
    using Kind = sim::EventKind;
    using sim::Cause;
    using enum sim::Part;
    constexpr Cause any = Cause::none;
    constexpr double ever = 1e9;
    return std::to_array<CauseRule>({
        {Kind::famine, Cause::blockade, port, Kind::blockade, port, 10},
        {Kind::famine, Cause::chance, port, Kind::chance_event, port, ever},
        {Kind::famine, Cause::raid, port, Kind::raid, port, 2},
        {Kind::famine, Cause::outlawry, port, Kind::haven_fell, port, ever},
        {Kind::famine, Cause::disorder, port, Kind::rebellion, port, ever},
        {Kind::chance_event, Cause::contagion, other_port, Kind::chance_event, port, ever},
        {Kind::ship_lost, Cause::storm, storm, Kind::storm, storm, ever},
        {Kind::blown_adrift, any, storm, Kind::storm, storm, ever},
        {Kind::mutiny_quelled, any, ship, Kind::mutiny, ship, ever},
        {Kind::captain_deposed, any, ship, Kind::mutiny, ship, ever},
        {Kind::turned_pirate, Cause::mutiny, ship, Kind::mutiny, ship, ever},
        {Kind::turned_pirate, Cause::haven_fell, port, Kind::haven_fell, port, ever},
        {Kind::desertion, Cause::haven_fell, other_port, Kind::haven_fell, port, ever},
        {Kind::bounty_paid, any, other_ship, Kind::bounty_posted, ship, ever},
        {Kind::rebellion, Cause::hunger, port, Kind::famine, port, 10},
        {Kind::rebellion, Cause::chance, port, Kind::chance_event, port, ever},
        {Kind::rebellion_quelled, any, port, Kind::rebellion, port, ever},
        {Kind::overthrow, any, port, Kind::rebellion, port, ever},
        {Kind::port_seized, any, port, Kind::overthrow, port, 0},
        {Kind::port_retaken, any, port, Kind::port_seized, port, ever},
        {Kind::port_seceded, Cause::rebels, port, Kind::port_seized, port, ever},
        {Kind::port_seceded, Cause::haven_fell, port, Kind::haven_fell, port, 30},
        {Kind::port_seceded, Cause::ruin, port, Kind::port_ruined, port, 30},
        {Kind::realm_founded, Cause::rebels, port, Kind::port_seized, port, ever},
        {Kind::realm_ended, Cause::haven_fell, port, Kind::haven_fell, port, 30},
        {Kind::realm_ended, Cause::ruin, port, Kind::port_ruined, port, 30},
        {Kind::government_changed, Cause::revolution, realm, Kind::port_seized, realm, ever},
        {Kind::government_changed, Cause::vote, realm, Kind::election_held, realm, 0},
        {Kind::ruler_raised, Cause::vote, realm, Kind::election_held, realm, 0},
        {Kind::succession_disputed, any, realm, Kind::ruler_raised, realm, 0},
        {Kind::haven_redeemed, any, ship, Kind::siege, ship, ever},
        {Kind::port_ruined, Cause::raid, port, Kind::raid, port, 1},
        {Kind::port_ruined, Cause::disorder, port, Kind::rebellion, port, ever},
        {Kind::port_resettled, any, port, Kind::port_ruined, port, ever},
        {Kind::colony_founded, Cause::ruin, port, Kind::port_ruined, port, ever},
        {Kind::war_declared, Cause::pretext, realm, Kind::pretext_found, realm, ever},
        {Kind::war_declared, Cause::crisis, port, Kind::crisis_began, port, ever},
        {Kind::war_joined, any, war, Kind::war_declared, war, ever},
        {Kind::war_ended, any, war, Kind::war_declared, war, ever},
        {Kind::terms_imposed, any, war, Kind::war_ended, war, ever},
        {Kind::port_ceded, any, port, Kind::terms_imposed, port, 60},
        {Kind::troops_landed, any, port, Kind::squadron_sailed, other_port, 60},
        {Kind::port_occupied, any, port, Kind::siege_laid, port, ever},
        {Kind::port_relieved, any, port, Kind::port_occupied, port, ever},
        {Kind::crisis_backed, any, crisis, Kind::crisis_began, crisis, ever},
        {Kind::crisis_ended, any, crisis, Kind::crisis_began, crisis, ever},
    });
}();
// clang-format on

// What else the two events must agree on, since a subject may have several such at once.
std::string matter_of(const CauseRule& rule, const sim::Event& event) {
    const auto id_of = [&](sim::Part part) {
        const auto party = party_in(event, part);
        return party ? std::to_string(party->subject.id) : "";
    };
    if (rule.earlier == sim::EventKind::chance_event) return event.subject;
    if (rule.earlier == sim::EventKind::pretext_found) return id_of(sim::Part::other_realm);
    return rule.earlier == sim::EventKind::squadron_sailed ? id_of(sim::Part::realm) : "";
}

std::optional<std::string> lead_name(const CauseRule& rule, const sim::Event& event, sim::Part part) {
    const auto party = party_in(event, part);
    if (!party) return std::nullopt;
    return fmt::format("{} {} {} {}", name_of(rule.earlier), name_of(party->subject.kind), party->subject.id,
                       matter_of(rule, event));
}

}  // namespace

std::vector<std::string> leads_left_by(const sim::Event& event) {
    std::vector<std::string> leads;
    // Only a squadron that carries troops can land them.
    if (event.kind == sim::EventKind::squadron_sailed && event.subject != name_of(sim::Task::land))
        return leads;
    for (const CauseRule& rule : cause_rules) {
        if (rule.earlier != event.kind) continue;
        auto name = lead_name(rule, event, rule.earlier_part);
        if (name && std::ranges::count(leads, *name) == 0) leads.push_back(std::move(*name));
    }
    return leads;
}

std::optional<Lead> lead_to(const sim::Event& event) {
    for (const CauseRule& rule : cause_rules) {
        if (rule.kind != event.kind || (rule.cause != sim::Cause::none && rule.cause != event.cause))
            continue;
        if (auto name = lead_name(rule, event, rule.part))
            return Lead{std::move(*name), sim::days(rule.within_days)};
    }
    return std::nullopt;
}

}  // namespace spindrift::protocol::annals
