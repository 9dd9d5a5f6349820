// How ports come to belong to realms, and stop. A port goes by the flags that its own ships and callers have
// shown.
#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick flag_memory = days(40);
constexpr double neighbour_pull = 0.08;
constexpr double most_neighbour_pull = 0.6;
constexpr double kin_pull = 0.3;
constexpr double claim_pull = 0.3;
constexpr double danger_pull = 0.5;
constexpr double distance_cost = 0.9;  // at the limit of reach
constexpr double apartness = 0.15;     // of any island, in reaches, however near
constexpr double bearable = 0.66;
constexpr double joining_people = 55;    // a hamlet has nothing to offer a realm
constexpr double founding_people = 120;  // nobody follows a smaller port
constexpr double leading_people = 300;

double pull_of(const World& world, const Port& port, const Realm& realm) {
    double neighbours = 0;
    double renown = 0;
    for (const Flag& flag : port.flags) {
        if (flag.realm != realm.id) continue;
        renown = greater(renown, flag.renown);
        neighbours +=
            neighbour_pull + opinion_of(world, port, flag.port) * (flag.port == realm.capital ? 1 : 0.25);
    }
    const bool kin = world.island(realm.capital).cluster == world.island(port.id).cluster;
    const double far = days_between(world, port.id, realm.capital) / world.rules.realms.reach_days;
    return lesser(neighbours, most_neighbour_pull) + renown + (kin ? kin_pull : 0) +
           (has_claim(port, realm.id) ? claim_pull : 0) + danger_pull * port.danger - distance_cost * far;
}

bool has_free_allies(const World& world, const Port& port) {
    return std::ranges::count_if(port.flags, [&](const Flag& flag) {
               return !flag.realm && stance_toward(world, port, flag.port) == Stance::ally;
           }) >= world.rules.realms.founding_allies;
}

void weigh_joining(World& world, Port& port, const Magistrate& magistrate) {
    const auto& rules = world.rules.realms;
    if (port.fealty.since > 0 && world.now() - port.fealty.since < days(rules.free_days)) return;
    if (port.population < joining_people) return;
    Dice dice = world.dice("allegiance", port.id.value);
    const Suitor suitor = best_suitor(world, port);
    const double eagerness = suitor.pull - rules.independence * (0.5 + magistrate.firmness);
    if (suitor.realm != nullptr && eagerness > 0) {
        if (dice.chance(rules.joining_per_month * eagerness))
            join_realm(world, port, *suitor.realm, Cause::own_choice);
    } else if (port.population >= founding_people && port.prosperity >= world.rules.population.draw_above &&
               has_free_allies(world, port) && dice.chance(rules.founding_per_month)) {
        announce(world, EventKind::realm_founded, {.port = &port, .realm = &raise_realm(world, port, true)});
    }
}

// A league holds nobody by force. Any other realm does, until its troubles and the distance are too great.
double restlessness(const World& world, const Port& port) {
    if (government_of(world.rules, port.fealty.statutes).league) return 1 - 2 * port.loyalty;
    return bonus(world, port, Stat::separatism) * (apartness + remoteness(world, port)) * (1 - port.loyalty) -
           bearable;
}

// A large port leads a league of its own. A smaller one looks for another protector.
void secede(World& world, Port& port) {
    const bool leads = port.population >= leading_people;
    const Suitor suitor = best_suitor(world, port);
    const bool welcome = !leads && suitor.realm != nullptr && suitor.pull > world.rules.realms.independence;
    leave_realm(world, port, port.fealty.tenure == Tenure::state ? Cause::own_choice : Cause::independence,
                welcome ? suitor.realm : nullptr);
    if (welcome) join_realm(world, port, *suitor.realm, Cause::own_choice);
    if (leads)
        announce(world, EventKind::realm_founded, {.port = &port, .realm = &raise_realm(world, port, true)});
}

// Its capital has been seen under another flag. A contented port goes where the capital went.
void follow_capital(World& world, Port& port, RealmId flown) {
    if (std::ranges::count(port.fealty.foes, flown) > 0 && world.find(flown) != nullptr)
        return pass_to_conqueror(world, port, flown);
    const bool claimed = has_claim(port, port.fealty.realm);
    leave_realm(world, port, Cause::capital_lost);
    Realm* heir = world.find(flown);
    if (heir != nullptr &&
        world.dice("follow", port.id.value).chance(port.loyalty + (claimed ? claim_pull : 0)))
        join_realm(world, port, *heir, Cause::united);
}

}  // namespace

Suitor best_suitor(World& world, const Port& port) {
    Suitor best;
    for (auto flag = port.flags.begin(); flag != port.flags.end(); ++flag) {
        const bool weighed = std::ranges::find(port.flags.begin(), flag, flag->realm, &Flag::realm) != flag;
        Realm* realm = weighed || flag->realm == port.fealty.realm ? nullptr : world.find(flag->realm);
        if (realm == nullptr) continue;
        const double pull = pull_of(world, port, *realm);
        if (best.realm == nullptr || pull > best.pull) best = {realm, pull};
    }
    return best;
}

void join_realm(World& world, Port& port, Realm& realm, Cause cause) {
    swear_to(world, port, realm);
    announce(world, EventKind::port_joined, {.port = &port, .cause = cause, .realm = &realm});
}

Realm& raise_realm(World& world, Port& capital, bool as_league) {
    Dice dice = world.dice("government", capital.id.value);
    const Government* chosen = &world.rules.governments.front();
    double keenest = -1;
    for (const Government& government : world.rules.governments) {
        const double keenness = dice.share() * weigh({world, capital}, government.factors);
        if (government.league != as_league || keenness <= keenest) continue;
        chosen = &government;
        keenest = keenness;
    }
    Realm& realm = found_realm(world, capital, *chosen);
    sit(world, realm);

    return realm;
}

void mind_allegiance(World& world, Port& port) {
    Fealty& fealty = port.fealty;
    if (!world.rules.realms.enabled) return leave_realm(world, port, Cause::dwindled);
    if (port.is_haven()) return leave_realm(world, port, Cause::haven_fell);
    if (port.is_ruin()) return leave_realm(world, port, Cause::ruin);
    if (fealty.capital == port.id) return;
    const Flag* flag = find_flag(port, fealty.capital);
    if (flag != nullptr && flag->seen > fealty.since && flag->realm != fealty.realm)
        return follow_capital(world, port, flag->realm);
    if (belief_of(world, port.book, fealty.capital).haven())
        return leave_realm(world, port, Cause::capital_lost);
    if (world.now() - fealty.heard > days(world.rules.realms.silence_days))
        leave_realm(world, port, Cause::silence);
}

void weigh_allegiance(World& world, Port& port) {
    const Rules& rules = world.rules;
    const Fealty& fealty = port.fealty;
    std::erase_if(port.flags, [&](const Flag& flag) { return world.now() - flag.seen > flag_memory; });
    std::erase_if(port.claims, [&](const RealmClaim& claim) { return claim.until <= world.now(); });
    if (!rules.realms.enabled || port.magistrate() == nullptr || port.is_ruin()) return;
    if (!fealty.realm) return weigh_joining(world, port, *port.magistrate());
    const Realm* realm = world.find(fealty.realm);
    if (realm == nullptr || fealty.statutes.issued < 0) return;
    if (!has_claim(port, fealty.realm) && world.now() - fealty.since >= days(rules.realms.claim_days)) {
        grant_claim(port, fealty.realm, never);
        announce(world, EventKind::claim_made, {.port = &port, .realm = realm});
    }
    if (fealty.capital != port.id && !fealty.is_held() && !fealty.occupier &&
        world.dice("leaving", port.id.value)
            .chance(rules.realms.leaving_per_month * restlessness(world, port)))
        secede(world, port);
}

}  // namespace spindrift::sim
