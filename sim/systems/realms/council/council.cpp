#include "sim/systems/realms/council/council.hpp"

#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_minutes = 20;
constexpr Tick writ_patience = days(20);
constexpr double alarming_radicalism = 0.5;
constexpr double restive = 0.45;  // militancy
constexpr double refocusing = 0.01;

Weighed militancy(const Sitting& sitting) {
    return {Figure::militancy, sitting.survey[Measure::militancy]};
}

bool answer_event(Sitting& sitting) {
    const ChanceEvent* event = sitting.realm.dilemmas.empty()
                                   ? nullptr
                                   : find_named(sitting.rules.realm_events, sitting.realm.dilemmas.front());
    if (event == nullptr) return false;
    const Option* option =
        favourite(sitting, event->options, [&](const Option& each) { return sitting.appeal(each.factors); });
    return option != nullptr &&
           sitting.order(ChooseOption{sitting.realm.id, event->name, option->name},
                         {Reason::answer_event, {{{Figure::score, sitting.appeal(option->factors)}}}},
                         option->name);
}

bool take_charter(Sitting& sitting) {
    if (!government_of(sitting.rules, sitting.realm.statutes).league) return false;
    const Government* form = favourite(sitting, sitting.rules.governments, [&](const Government& each) {
        return each.league ? 0 : sitting.appeal(each.factors);
    });
    return form != nullptr &&
           sitting.order(TakeCharter{sitting.realm.id, form->name},
                         {Reason::take_charter, {{{Figure::score, sitting.appeal(form->factors)}}}},
                         form->name);
}

bool restore_order(Sitting& sitting) {
    return std::ranges::any_of(sitting.realm.provinces, [&](const Province& province) {
        return province.report.held_by != no_token && sitting.now - province.commanded >= writ_patience / 2 &&
               sitting.order(RestoreOrder{sitting.realm.id, province.port},
                             {Reason::restore_order,
                              {{sitting.age_of(province), {Figure::treasury, sitting.realm.gold}}},
                              province.port});
    });
}

// A mild ruler gives way sooner than a firm one, who tries force first.
bool answer_movement(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    for (const Movement& movement : believed_movements(realm)) {
        const std::string cause(cause_called(sitting.rules, movement.cause));
        Decision why{Reason::concede_reform,
                     {{{Figure::support, movement.people / sitting.survey[Measure::population]},
                       {Figure::radicalism, movement.radicalism},
                       militancy(sitting)}}};
        if (movement.radicalism > 0.2 + realm.ruler.firmness &&
            sitting.order(EnactReform{realm.id, cause}, why, cause))
            return true;
        why.reason = Reason::suppress_movement;
        if (movement.radicalism > alarming_radicalism && realm.ruler.firmness > 0.5 &&
            sitting.order(SuppressMovement{realm.id, cause}, why, cause))
            return true;
    }
    return false;
}

bool buy_reform(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!government_of(sitting.rules, realm.statutes).league) return false;
    return std::ranges::any_of(sitting.rules.reforms, [&](const Reform& reform) {
        const std::size_t next = step_of(reform, realm.statutes) + 1;
        return next < reform.steps.size() &&
               sitting.order(EnactReform{realm.id, reform.steps[next].name},
                             {Reason::buy_reform, {{{Figure::points, realm.research.points}}}},
                             reform.steps[next].name);
    });
}

bool start_research(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!realm.research.subject.empty() || government_of(sitting.rules, realm.statutes).league) return false;
    const Technology* next = favourite(sitting, sitting.rules.technologies, [&](const Technology& each) {
        return can_research(sitting.papers(), realm, each)
                   ? sitting.appeal(each.factors) / cost_of(sitting.rules, realm, each)
                   : 0;
    });
    return next != nullptr &&
           sitting.order(StartResearch{realm.id, next->name},
                         {Reason::start_research, {{{Figure::points, cost_of(sitting.rules, realm, *next)}}}},
                         next->name);
}

// When the people are restive, a ruler looks for ministers whom they like better, or asks them.
bool change_ministers(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const Rules& rules = sitting.rules;
    if (sitting.survey[Measure::militancy] < restive ||
        !sitting.dice.chance(0.05 * (1 - realm.ruler.firmness)))
        return false;
    const Government& government = government_of(rules, realm.statutes);
    if (government.term_days > 0) {
        return sitting.now - std::max(realm.statutes.polling, realm.founded) >
                   days(government.term_days / 2) &&
               sitting.order(CallElection{realm.id}, {Reason::call_election, {{militancy(sitting)}}});
    }
    const PoliticalParty* party = favourite(sitting, rules.parties, [&](const PoliticalParty& each) {
        const std::size_t place = ideology_place(rules, each.ideology);
        return permits(government, each) ? share_at(realm.upper_house, place) + 0.1 : 0;
    });
    return party != nullptr && sitting.order(AppointParty{realm.id, party->name},
                                             {Reason::appoint_party, {{militancy(sitting)}}}, party->name);
}

bool set_focus(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!sitting.dice.chance(realm.statutes.focuses.empty() ? 10 * refocusing : refocusing)) return false;
    const Focus* focus = favourite(sitting, sitting.rules.focuses,
                                   [&](const Focus& each) { return sitting.appeal(each.factors); });
    const PortId port = sitting.dice.pick(realm.provinces).port;
    return focus != nullptr &&
           sitting.order(SetFocus{realm.id, port, focus->name},
                         {Reason::set_focus, {{{Figure::score, sitting.appeal(focus->factors)}}}, port},
                         focus->name);
}

bool take_decision(Sitting& sitting) {
    return std::ranges::any_of(sitting.rules.decisions, [&](const Enterprise& decision) {
        const double appeal = sitting.appeal(decision.factors);
        return sitting.dice.share() * decision.mean_days < appeal &&
               sitting.order(TakeDecision{sitting.realm.id, decision.name},
                             {Reason::take_decision,
                              {{{Figure::score, appeal}, {Figure::treasury, sitting.realm.gold}}}},
                             decision.name);
    });
}

struct Business {
    bool (*rung)(Sitting&);
    Ministry ministry;
};

// What cannot wait, then the peace of the realm, then its purse, and last what there is gold to spare for.
constexpr auto council_ladder = std::to_array<Business>({
    {answer_event, Ministry::politics},
    {take_charter, Ministry::politics},
    {restore_order, Ministry::politics},
    {answer_movement, Ministry::politics},
    {buy_reform, Ministry::learning},
    {start_research, Ministry::learning},
    {change_ministers, Ministry::politics},
    {review_budget, Ministry::treasury},
    {manage_debt, Ministry::treasury},
    {fill_stockpile, Ministry::treasury},
    {set_focus, Ministry::works},
    {take_decision, Ministry::politics},
    {tend_workshops, Ministry::works},
    {build_works, Ministry::works},
});

// Letters first, then its wars, then the means of them, and last its ambitions.
constexpr auto foreign_ladder = std::to_array<Business>({
    {answer_offer, Ministry::diplomacy},  {meet_crisis, Ministry::diplomacy},
    {widen_war, Ministry::war},           {seek_peace, Ministry::war},
    {call_allies, Ministry::war},         {change_footing, Ministry::forces},
    {send_squadron, Ministry::forces},    {subsidise_war, Ministry::diplomacy},
    {raise_army, Ministry::forces},       {build_navy, Ministry::forces},
    {reduce_forces, Ministry::forces},    {recruit_leader, Ministry::forces},
    {go_to_war, Ministry::war},           {press_claim, Ministry::war},
    {colonise, Ministry::forces},         {raise_colony, Ministry::forces},
    {use_influence, Ministry::diplomacy}, {court_realm, Ministry::diplomacy},
    {invest_abroad, Ministry::diplomacy}, {release_vassal, Ministry::diplomacy},
});

}  // namespace

double Sitting::reserve() const {
    return rules.crown.reserve * static_cast<double>(realm.provinces.size()) * 2 * (1 - realm.ruler.pomp);
}

bool Sitting::is_current(const Province& province) const {
    const bool answered =
        province.writs.empty() && province.report.written > province.commanded + writ_patience / 2;
    return province.report.written >= 0 && province.report.held_by == no_token && !province.report.occupier &&
           answered;
}

void Sitting::defer_budget() {
    realm_.next_budget = now + writ_patience;
}

void Sitting::minute(Decision why, std::string_view matter) {
    why.tick = now;
    // The record sets the truth beside the belief. No rung reads a minute.
    if (why.other && why.other->kind == SubjectKind::realm &&
        std::ranges::count(why.weighed, Figure::odds, &Weighed::figure) > 0)
        why.weighed.back() = {Figure::true_odds, true_odds(world_, realm, RealmId{why.other->id})};
    if (realm_.minutes.size() >= most_minutes) realm_.minutes.erase(realm_.minutes.begin());
    realm_.minutes.push_back({why, std::string(matter)});
}

void hold_council(World& world, Realm& realm) {
    Sitting sitting(world, realm);
    const auto climb = [&](const auto& ladder) {
        for (const auto& [rung, ministry] : ladder) {
            const bool reserved = realm.council_sits && !realm.council_holds(ministry);
            if (!reserved && rung(sitting)) return;
        }
    };
    climb(foreign_ladder);
    climb(council_ladder);
}

}  // namespace spindrift::sim
