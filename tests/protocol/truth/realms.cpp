// What councils say of their acts, and what must be so in their papers for it to be true.
#include <algorithm>

#include "protocol/words/reasons.hpp"
#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/state/cadence.hpp"
#include "tests/protocol/truth/audit.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

const Minute& minute(const Said& said) {
    return *said.minute;
}

double minuted(const Said& said, Figure which) {
    for (const Weighed& weighed : minute(said).why.weighed) {
        if (weighed.figure == which) return weighed.value;
    }
    return -1;
}

bool enacted(const Said& said, EventKind kind) {
    return std::ranges::any_of(said.world.events, [&](const Event& event) {
        return event.kind == kind && event.subject == minute(said).matter &&
               std::ranges::count(event.others, subject_of(said.realm->id), &Party::subject) > 0;
    });
}

const Province& province_meant(const Said& said) {
    return *find_province(*said.realm, minute(said).why.port);
}

// The capital's own port has obeyed already.
bool has_writ(const Said& said, WritKind kind) {
    const Province& province = province_meant(said);
    return province.commanded + 1 == said.world.now() &&
           (province.port == said.realm->capital ||
            std::ranges::count(province.writs, kind, &Writ::kind) > 0);
}

bool was_reported(const Said& said, bool (*so)(const Return&)) {
    return province_meant(said).port == said.realm->capital || so(province_meant(said).report);
}

bool is_held(const Return& report) {
    return report.held_by != no_token;
}

bool has_loser(const Return& report) {
    return std::ranges::any_of(report.workshops,
                               [](const Workshop& workshop) { return workshop.profit < 0; });
}

bool is_restive(const Said& said) {
    const double believed = said.realm->statutes.survey[Measure::militancy];
    return believed >= 0.4 && minuted(said, Figure::militancy) == static_cast<float>(believed);
}

double margin(const Said& said) {
    return said.realm->revenue -
           said.world.rules.crown.surplus * said.realm->statutes.survey[Measure::population];
}

bool announced(const Said& said, EventKind kind) {
    return std::ranges::any_of(said.world.events, [&](const Event& event) {
        return event.kind == kind &&
               std::ranges::count(event.others, subject_of(said.realm->id), &Party::subject) > 0;
    });
}

const Relation& other_meant(const Said& said) {
    return *find_relation(*said.realm, RealmId{minute(said).why.other->id});
}

// Its outbox, or the ship that has just taken it.
bool wrote(const Said& said, LetterKind kind) {
    const auto holds_it = [&](const std::vector<Dispatch>& mail) {
        return std::ranges::any_of(mail, [&](const Dispatch& sent) {
            return sent.realm == said.realm->id && sent.letter && sent.letter->kind == kind &&
                   sent.sent + 1 == said.world.now();
        });
    };
    return holds_it(said.realm->abroad.outbox) ||
           std::ranges::any_of(said.world.state.ships, holds_it, &Ship::mail);
}

bool has_odds(const Said& said) {
    return minuted(said, Figure::odds) >= minuted(said, Figure::odds_wanted) &&
           minuted(said, Figure::odds) == static_cast<float>(other_meant(said).odds) &&
           minuted(said, Figure::true_odds) > 0;
}

// A war may lapse later in the very substep in which its council sat.
bool is_fighting(const Said& said) {
    return war_with(*said.realm, RealmId{minute(said).why.other->id}) != nullptr ||
           announced(said, EventKind::war_ended);
}

bool has_sent(const Said& said) {
    const auto& sent = said.realm->navy.expeditions;
    return !sent.empty() && sent.back().orders.port == minute(said).why.port &&
           announced(said, EventKind::squadron_sailed);
}

bool still_awaits(const Said& said) {
    return std::ranges::any_of(said.realm->abroad.offers, [&](const Letter& offer) {
        return offer.from.value == minute(said).why.other->id && name_of(offer.kind) == minute(said).matter &&
               offer.written + 1 < said.world.now() && (said.world.now() - 1) % society_period != 0;
    });
}

// clang-format off
#define CLAIM(pattern, test) {pattern, [](const Said& s) -> bool { return test; }}
constexpr auto minutes = std::to_array<Claim>({
    CLAIM("A matter was before the council*", enacted(s, EventKind::option_chosen)),
    CLAIM("The league had made the reforms*", enacted(s, EventKind::charter_taken) && bonus(s.world, *s.realm, Stat::charter) > 0.99),
    CLAIM("A port* was said to be in rebel hands*", has_writ(s, WritKind::restore_order) && was_reported(s, is_held)),
    CLAIM("A movement had grown more radical*", enacted(s, EventKind::reform_enacted) && minuted(s, Figure::radicalism) > 0.2),
    CLAIM("There was research enough*", enacted(s, EventKind::reform_enacted) && s.realm->research.points >= 0),
    CLAIM("A movement was said to be growing radical*", enacted(s, EventKind::movement_suppressed) && s.realm->ruler.firmness > 0.5),
    CLAIM("The scholars had no subject*", s.realm->research.subject == minute(s).matter),
    CLAIM("The people were said to be restive, so the ruler*", enacted(s, EventKind::party_appointed) && is_restive(s)),
    CLAIM("The people were said to be restive, so an election*", enacted(s, EventKind::election_called) && is_restive(s)),
    CLAIM("The people were said to be dangerously militant*", enacted(s, EventKind::budget_set) && is_restive(s)),
    CLAIM("Too little was thought to be left over*", enacted(s, EventKind::budget_set) && margin(s) < 0),
    CLAIM("More was thought to be left over*", enacted(s, EventKind::budget_set) && margin(s) > 0),
    CLAIM("There was more in the treasury than*", debt_of(*s.realm) < minuted(s, Figure::debt)),
    CLAIM("The treasury was low*", enacted(s, EventKind::loan_raised) && credit_of(s.world, *s.realm) > 0),
    CLAIM("The ports were said to have little food*", s.realm->statutes.stockpile[Good::food] > 0 && minuted(s, Figure::food_days) < 4),
    CLAIM("The council turned its attention*", enacted(s, EventKind::focus_set)),
    CLAIM("The course was open*", enacted(s, EventKind::decision_taken)),
    CLAIM("A workshop* was said to be losing money*", has_writ(s, WritKind::set_workshop) && was_reported(s, has_loser)),
    CLAIM("One of the crown’s workshops*", has_writ(s, WritKind::close_workshop) && was_reported(s, has_loser)),
    CLAIM("There was gold to spare, and a trade*", has_writ(s, WritKind::build_workshop)),
    CLAIM("There was gold to spare, and of the works*", has_writ(s, WritKind::build_work)),
    CLAIM("A letter*awaited an answer, and the council was for it.", !still_awaits(s) && !announced(s, EventKind::peace_refused) && !announced(s, EventKind::call_refused)),
    CLAIM("A letter*awaited an answer, and the council was against it*", !still_awaits(s) && !announced(s, EventKind::war_joined)),
    CLAIM("The war*was thought to have gone well enough*", is_fighting(s) && wrote(s, LetterKind::peace) && minuted(s, Figure::war_score) > 0),
    CLAIM("The war*was thought to have gone badly, or on too long.", is_fighting(s) && wrote(s, LetterKind::peace)),
    CLAIM("The war was not thought safe*", minuted(s, Figure::war_odds) < 1.5 && (wrote(s, LetterKind::call) || wrote(s, LetterKind::appeal))),
    CLAIM("The council looked to its levies*", is_at_war(*s.realm) == (s.realm->statutes.footing.mobilised || s.realm->statutes.footing.marque)),
    CLAIM("There were ships fit for sea*", has_sent(s)),
    CLAIM("The war*was thought to have won more*", is_fighting(s) && minuted(s, Figure::war_score) > 0 && wrote(s, LetterKind::tidings)),
    CLAIM("There was a cause*believed that it had the odds.", has_odds(s)),
    CLAIM("The council believed that it had the odds*lacked a cause.", has_odds(s) && s.realm->abroad.plot),
    CLAIM("Feeling was said to be running high*", minuted(s, Figure::tension) >= s.world.rules.powers.crisis_tension - 1e-6),
    CLAIM("The council was asked about a crisis*", minute(s).matter.empty() || (minuted(s, Figure::opinion) > 0) == (minute(s).matter == "attackers")),
    CLAIM("The council believed the odds*too long to risk a war.", minuted(s, Figure::odds) < minuted(s, Figure::odds_wanted)),
    CLAIM("The realm had no dockyard at its capital*", has_writ(s, WritKind::build_work)),
    CLAIM("There was gold and supply for another ship*", has_writ(s, WritKind::build_ship) && minuted(s, Figure::supply) > 0),
    CLAIM("The army was thought smaller*", has_writ(s, WritKind::raise_company)),
    CLAIM("The realm was at peace, with more forces*", !is_at_war(*s.realm)),
    CLAIM("There was no admiral ashore or no general*", announced(s, EventKind::leader_raised)),
    CLAIM("There was a point to spare*", other_meant(s).approached + 1 == s.world.now()),
    CLAIM("A subsidy is paid to a weaker realm*", other_meant(s).subsidised == (minute(s).matter == "begin_subsidy")),
    CLAIM("The realm is a great power, with an interest*", is_great(*s.realm) && !other_meant(s).repute.great),
    CLAIM("There was gold to spare, and a court*", wrote(s, LetterKind::investment)),
    CLAIM("There was a transport, and an island*", has_sent(s)),
    CLAIM("There were colonial points to spare*", has_writ(s, WritKind::raise_colony)),
});
#undef CLAIM
// clang-format on

}  // namespace

void require_realm_kinds(Audit& audit) {
    audit.require(minutes);
}

void audit_minute(Audit& audit, const World& world, const Realm& realm, const Minute& minute) {
    const Decision& why = minute.why;
    const bool holds =
        audit.judge(minutes, explain(world, why).text, {.world = world, .realm = &realm, .minute = &minute});
    audit.note("reason " + std::string(name_of(why.reason)), holds, world, realm.name);
}

}  // namespace spindrift::protocol
