#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

using enum RefusalCode;

constexpr double ousting_militancy = 0.03;

Objection check_time(const World& world, Tick from, std::string_view field) {
    return world.now() < from ? Objection(Refusal{not_yet, field, in_days(from - world.now()) + 1})
                              : std::nullopt;
}

std::optional<Movement> believed_movement(const Realm& realm, std::string_view cause) {
    const std::vector<Movement> movements = believed_movements(realm);
    const auto found = std::ranges::find(movements, token_of(cause), &Movement::cause);
    return found != movements.end() ? std::optional(*found) : std::nullopt;
}

const Option* find_option(const Rules& rules, const ChooseOption& command) {
    const ChanceEvent* event = find_named(rules.realm_events, command.event);
    return event != nullptr ? find_named(event->options, command.option) : nullptr;
}

}  // namespace

Objection check_command(const World& world, const Realm& realm, const SetFocus& command) {
    if (find_province(realm, command.port) == nullptr) return Refusal{not_a_province, "port"};
    if (command.focus.empty()) return std::nullopt;
    const Focus* focus = find_named(world.rules.focuses, command.focus);
    if (focus == nullptr) return Refusal{unknown_name, "focus"};
    const auto& focuses = realm.statutes.focuses;
    const bool replaces =
        std::ranges::count(focuses, world.island(command.port).cluster, &Emphasis::cluster) > 0;
    const double most = 1 + round_down(bonus(world, realm, Stat::focuses));
    if (!replaces && static_cast<double>(focuses.size()) >= most)
        return hindered(Hindrance::no_focus_free, "focus", most);
    return check_conditions({world, realm}, focus->allow, "focus");
}

void ordain(World& world, Realm& realm, const SetFocus& command) {
    const std::uint32_t cluster = world.island(command.port).cluster;
    auto& focuses = realm.statutes.focuses;
    std::erase_if(focuses, [&](const Emphasis& emphasis) { return emphasis.cluster == cluster; });
    realm.statutes.issued = world.now();
    const Focus* focus = find_named(world.rules.focuses, command.focus);
    if (focus == nullptr) return;
    focuses.push_back({cluster, token_of(focus->name)});
    announce(world, EventKind::focus_set,
             {.port = &world.port(command.port), .subject = focus->name, .realm = &realm});
}

Objection check_command(const World& world, const Realm& realm, const StartResearch& command) {
    const Technology* technology = find_named(world.rules.technologies, command.technology);
    if (technology == nullptr) return Refusal{unknown_name, "technology"};
    if (government_of(world.rules, realm.statutes).league) return Refusal{against_the_law, "realm"};
    if (technology->name == realm.research.subject) return Refusal{already_so, "technology"};
    if (in_force(realm.statutes, token_of(technology->name))) return hindered(Hindrance::known, "technology");
    if (!knows_all(realm.statutes, technology->needs))
        return hindered(Hindrance::groundwork_lacking, "technology");
    if (realm.statutes.survey[Measure::literacy] < technology->literacy)
        return hindered(Hindrance::too_few_readers, "technology", 100 * technology->literacy + 0.5);
    return check_conditions({world, realm}, technology->allow, "technology");
}

void ordain(World& world, Realm& realm, const StartResearch& command) {
    realm.research.subject = find_named(world.rules.technologies, command.technology)->name;
}

Objection check_command(const World& world, const Realm& realm, const CallElection& /*command*/) {
    if (government_of(world.rules, realm.statutes).term_days == 0) return Refusal{against_the_law, "realm"};
    return realm.counting ? Objection(hindered(Hindrance::election_called, "realm", 0, already_so))
                          : std::nullopt;
}

void ordain(World& world, Realm& realm, const CallElection& /*command*/) {
    const double campaign = world.rules.politics.campaign_days;
    realm.counting = true;
    realm.statutes.polling = world.now() + days(campaign);
    realm.statutes.issued = world.now();
    announce(world, EventKind::election_called, {.amount = campaign, .realm = &realm});
}

Objection check_command(const World& world, const Realm& realm, const AppointParty& command) {
    const PoliticalParty* party = find_named(world.rules.parties, command.party);
    if (party == nullptr) return Refusal{unknown_name, "party"};
    const Government& government = government_of(world.rules, realm.statutes);
    if (!government.appoints || !permits(government, *party)) return Refusal{against_the_law, "party"};
    if (realm.counting) return hindered(Hindrance::election_called, "party", 0, against_the_law);
    if (party == &party_of(world.rules, realm.statutes)) return Refusal{already_so, "party"};
    return check_time(world, realm.next_appointment, "party");
}

void ordain(World& world, Realm& realm, const AppointParty& command) {
    const PoliticalParty& party = *find_named(world.rules.parties, command.party);
    seat_party(world, realm, party);
    realm.next_appointment = world.now() + days(world.rules.politics.reform_days);
    announce(world, EventKind::party_appointed, {.subject = party.name, .realm = &realm});
    bring_about(world, realm, {{Change::militancy, ousting_militancy}});
}

Objection check_command(const World& world, const Realm& realm, const EnactReform& command) {
    const LawPlace place = find_law(world.rules, token_of(command.law));
    if (place.reform == nullptr) return Refusal{unknown_name, "law"};
    const std::size_t now = step_of(*place.reform, realm.statutes);
    if (place.step == now) return Refusal{already_so, "law"};
    const bool league = government_of(world.rules, realm.statutes).league;
    if (league != (place.reform->kind == ReformKind::league)) return Refusal{against_the_law, "law"};
    const bool next = place.step == now + 1 || (place.step + 1 == now && !league);
    if (!next) return hindered(Hindrance::not_next_step, "law");
    if (auto refusal = check_conditions({world, realm}, place.law().allow, "law")) return refusal;
    if (auto refusal = check_time(world, realm.next_reform, "law")) return refusal;
    if (league && realm.research.points < price_of(world, realm, place))
        return hindered(Hindrance::little_research, "law", price_of(world, realm, place) + 1, too_few_points);
    if (league || votes_for(world, realm, place) > 0.5) return std::nullopt;
    if (!house_is_seated(realm))
        return hindered(Hindrance::house_not_seated, "law", days_per_month, lacks_support);
    return Refusal{lacks_support, "law", 100 * votes_for(world, realm, place)};
}

void ordain(World& world, Realm& realm, const EnactReform& command) {
    const Rules& rules = world.rules;
    const LawPlace place = find_law(rules, token_of(command.law));
    const bool forward = place.step > step_of(*place.reform, realm.statutes);
    const bool bought = place.reform->kind == ReformKind::league;
    if (bought) realm.research.points -= price_of(world, realm, place);
    pass_law(world, realm, place);
    realm.next_reform = world.now() + days(rules.politics.reform_days / (bought ? 3 : 1));
    announce(world, EventKind::reform_enacted, {.subject = place.law().name, .realm = &realm});
    if (!bought)
        bring_about(world, realm, {{Change::militancy, rules.politics.reform_calm * (forward ? -1 : 1)}});
    if (!place.law().government.empty())
        bring_about(world, realm, {{Change::government, 0, place.law().government}});
}

Objection check_command(const World& world, const Realm& realm, const TakeCharter& command) {
    const Government* government = find_named(world.rules.governments, command.government);
    if (government == nullptr) return Refusal{unknown_name, "government"};
    if (!government_of(world.rules, realm.statutes).league) return Refusal{already_so, "realm"};
    if (government->league) return hindered(Hindrance::still_a_league, "government");
    if (bonus(world, realm, Stat::charter) < 1 - 1e-9) return hindered(Hindrance::charter_unearned, "realm");
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const TakeCharter& command) {
    const Government& government = *find_named(world.rules.governments, command.government);
    seat_government(world, realm, government);
    announce(world, EventKind::charter_taken, {.subject = government.name, .realm = &realm});
}

Objection check_command(const World& /*world*/, const Realm& realm, const SuppressMovement& command) {
    const std::optional<Movement> movement = believed_movement(realm, command.cause);
    if (!movement) return hindered(Hindrance::no_movement, "cause");
    if (realm.suppression < movement->radicalism)
        return hindered(Hindrance::little_suppression, "cause", 100 * movement->radicalism + 1,
                        too_few_points);
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const SuppressMovement& command) {
    const Movement movement = *believed_movement(realm, command.cause);
    realm.suppression -= movement.radicalism;
    for (Province& province : realm.provinces) {
        if (std::ranges::count(province.report.movements, movement.cause, &Movement::cause) > 0 &&
            province.writs.size() < most_writs)
            draw_writ(world, realm, province, {.kind = WritKind::suppress, .cause = movement.cause});
    }
    announce(world, EventKind::movement_suppressed,
             {.subject = cause_called(world.rules, movement.cause), .realm = &realm});
}

double outlay(const World& world, const Realm& realm, const TakeDecision& command) {
    const Enterprise* decision = find_named(world.rules.decisions, command.decision);
    if (decision == nullptr) return 0;
    double cost = 0;
    for (const Outcome& each : decision->outcomes)
        cost -= each.change == Change::gold ? each.amount * static_cast<double>(realm.provinces.size()) : 0;
    return cost;
}

Objection check_command(const World& world, const Realm& realm, const TakeDecision& command) {
    const Enterprise* decision = find_named(world.rules.decisions, command.decision);
    if (decision == nullptr) return Refusal{unknown_name, "decision"};
    if (const Respite* respite = find_named(realm.respites, decision->name)) {
        if (auto refusal = check_time(world, respite->until, "decision")) return refusal;
    }
    if (auto refusal = check_conditions({world, realm}, decision->allow, "decision")) return refusal;
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const TakeDecision& command) {
    const Enterprise& decision = *find_named(world.rules.decisions, command.decision);
    std::erase_if(realm.respites, [&](const Respite& respite) { return respite.name == decision.name; });
    realm.respites.push_back({decision.name, world.now() + days(decision.respite_days)});
    announce(world, EventKind::decision_taken, {.subject = decision.name, .realm = &realm});
    bring_about(world, realm, decision.outcomes);
}

Objection check_command(const World& world, const Realm& realm, const ChooseOption& command) {
    if (std::ranges::count(realm.dilemmas, token_of(command.event), token_of) == 0)
        return hindered(Hindrance::no_dilemma, "event");
    return find_option(world.rules, command) == nullptr ? Objection(Refusal{unknown_name, "option"})
                                                        : std::nullopt;
}

void ordain(World& world, Realm& realm, const ChooseOption& command) {
    const Option& option = *find_option(world.rules, command);
    std::erase_if(realm.dilemmas,
                  [&](const std::string& name) { return token_of(name) == token_of(command.event); });
    announce(world, EventKind::option_chosen, {.subject = option.name, .realm = &realm});
    bring_about(world, realm, option.outcomes);
}

Objection check_command(const World& /*world*/, const Realm& /*realm*/, const SetCouncil& command) {
    if (command.offices && command.offices->size() > count_of<Ministry>)
        return Refusal{RefusalCode::plan_too_large, "offices", count_of<Ministry>};
    return std::nullopt;
}

void ordain(World& /*world*/, Realm& realm, const SetCouncil& command) {
    realm.council_sits = command.sits;
    for (const Ministry ministry : every<Ministry>)
        realm.reserved[ministry] = command.offices && std::ranges::count(*command.offices, ministry) == 0;
}

Objection check_command(const World& /*world*/, const Realm& /*realm*/, const SetRegency& /*command*/) {
    return std::nullopt;
}

void ordain(World& /*world*/, Realm& realm, const SetRegency& command) {
    realm.regency = command.regency;
}

}  // namespace spindrift::sim
