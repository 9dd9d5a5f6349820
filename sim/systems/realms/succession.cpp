// How rulers, and realms themselves, come to an end.
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double dispute_days = 90;
constexpr double lonely_days = 120;  // after which a realm that nobody belongs to may be given up
constexpr double lonely_odds = 0.1;
constexpr double outshining = 1.6;  // times its renown

// Its capital joins a realm that it thinks greater by so much. Its other ports choose when they hear of it.
bool unite(World& world, Realm& realm, double times_its_renown) {
    Port& capital = world.port(realm.capital);
    const Suitor suitor = best_suitor(world, capital);
    if (suitor.realm == nullptr || suitor.pull <= 0) return false;
    const RealmId greater_realm = suitor.realm->id;
    const bool outshone = std::ranges::any_of(capital.flags, [&](const Flag& flag) {
        return flag.realm == greater_realm && flag.renown >= times_its_renown * realm.statutes.renown;
    });
    if (!outshone) return false;
    leave_realm(world, capital, Cause::united, suitor.realm);
    swear_to(world, capital, *world.find(greater_realm));
    return true;
}

}  // namespace

void age_ruler(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    Sovereign& ruler = realm.ruler;

    learn(ruler.skill, rules.policy.calm_experience / 4, rules.policy.experience_scale);
    Dice dice = world.dice("succession", realm.id.value);
    // A player's night away would be half a lifetime.
    if (player_behind(world, ruler.id) || !dies_of_age(world, ruler.id, ruler.age)) return;

    const bool hereditary = government_of(rules, realm.statutes).hereditary;
    const bool heirless = hereditary && !ruler.has_heir;
    if (heirless && unite(world, realm, 1)) return;
    const Keeper former = keeper_of(realm);
    const double age = ruler.age;
    seat_sovereign(world, realm);
    announce(world, EventKind::ruler_raised,
             {.former = former, .cause = Cause::death, .amount = age, .realm = &realm});
    if (!heirless && !(hereditary && dice.chance(rules.realms.dispute_odds))) return;
    announce(world, EventKind::succession_disputed, {.realm = &realm});
    bring_about(world, realm, {{Change::modifier, dispute_days, "disputed_succession"}});
}

void weigh_future(World& world, Realm& realm) {
    Dice dice = world.dice("union", realm.id.value);
    if (!realm.council_sits || player_behind(world, realm.ruler.id) || !realm.abroad.quarrels.empty() ||
        world.now() - realm.founded < days(lonely_days))
        return;
    if (dice.chance(world.rules.realms.union_per_month) && unite(world, realm, outshining)) return;
    if (realm.provinces.size() == 1 && dice.chance(lonely_odds))
        leave_realm(world, world.port(realm.capital), Cause::dwindled);
}

}  // namespace spindrift::sim
