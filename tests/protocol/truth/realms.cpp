// What councils say of their acts, and what must be so in their papers for it to be true.
#include <algorithm>

#include "protocol/words/reasons.hpp"
#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "tests/protocol/truth/audit.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

const Minute& minute(const Said& said) {
    return said.realm->minutes.back();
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
           (province.port == said.realm->capital || province.writs.back().kind == kind);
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
});
#undef CLAIM
// clang-format on

}  // namespace

void require_realm_kinds(Audit& audit) {
    audit.require(minutes);
}

void audit_minute(Audit& audit, const World& world, const Realm& realm) {
    const Decision& why = realm.minutes.back().why;
    const bool holds = audit.judge(minutes, explain(world, why).text, {.world = world, .realm = &realm});
    audit.note("reason " + std::string(name_of(why.reason)), holds, world, realm.name);
}

}  // namespace spindrift::protocol
