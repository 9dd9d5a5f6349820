// Movements, factions and crime. A faction rises through the port's own unrest, which it brings on sooner.
#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/voters.hpp"
#include "sim/mechanics/realms/writs.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double leaving_support = 0.85;  // of what it took to join
constexpr double separatist_militancy = 0.5;
constexpr double bitterness_fade = 0.01;
constexpr double radical_agitation = 0.25;
constexpr double organisation_fade = 0.05;
constexpr double example = 0.1;    // organisation gained from each port known to be in the same rebels' hands
constexpr double retaking = 0.05;  // the daily chance that a fully paid garrison rises by itself
constexpr double patience = 10;    // times their days of holding, after which any rebels go their own way
constexpr double notable_share = 0.5;

// The reform that a class wants most, if it wants one enough, or else independence.
Token cause_for(const World& world, const Port& port, const SocialClass& members) {
    Token cause = no_token;
    double best = 0;
    each_next_law(world.rules, port.fealty.statutes, [&](const Law& law, std::size_t place) {
        const Token name = token_of(law.name);
        const double support =
            share_at(members.issues, place) / (name == members.cause ? leaving_support : 1);
        if (support < greater(best, world.rules.politics.join_support)) return;
        best = support;
        cause = name;
    });
    const bool estranged =
        foreign_share(world, port) > 0.5 && militancy_of(port, members) >= separatist_militancy;
    return cause == no_token && estranged ? token_of(independence) : cause;
}

const RebelKind* rebels_for(const Vantage& vantage) {
    const RebelKind* chosen = nullptr;
    double best = 0;
    for (const RebelKind& kind : vantage.world.rules.rebels) {
        const bool pointless = kind.government.empty()
                                   ? vantage.port.fealty.capital == vantage.port.id
                                   : in_force(vantage.statutes, token_of(kind.government));
        const double weight = !pointless && holds(vantage, kind.allow) ? weigh(vantage, kind.factors) : 0;
        if (weight <= best) continue;
        best = weight;
        chosen = &kind;
    }
    return chosen;
}

void radicalise(const World& world, Port& port, Movement& movement) {
    const auto& rules = world.rules.politics;
    movement.bitterness =
        greater(0, movement.bitterness + (movement.people > 0 ? rules.embittering : -bitterness_fade));
    movement.radicalism = clamp01(rules.base_radicalism + movement.bitterness +
                                  rules.crowd_radicalism * movement.people / port.population);
    if (movement.radicalism < 1) return;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const RebelKind* kind =
            members.cause == movement.cause ? rebels_for({world, port, calling}) : nullptr;
        if (kind == nullptr) continue;
        members.cause = no_token;
        members.faction = token_of(kind->name);
        members.agitation = greater(members.agitation, radical_agitation);
    }
    movement = {movement.cause};
}

void triumph(World& world, Realm& realm, const RebelKind& rebels) {
    if (const Government* government = find_named(world.rules.governments, rebels.government))
        change_government(world, realm, *government, Cause::revolution);
    realm.prestige *= 0.8;
    bring_about(world, realm, rebels.outcomes);
    seat_upper_house(world, realm);
}

// To a realm that will have them, or to one of their own, or to none.
void break_away(World& world, Port& port, const RebelKind& rebels) {
    const Suitor suitor = best_suitor(world, port);
    const bool welcome = suitor.realm != nullptr && suitor.pull > world.rules.realms.independence;
    const RealmId former = port.fealty.realm;
    leave_realm(world, port, Cause::rebels, welcome ? suitor.realm : nullptr);
    if (welcome) return join_realm(world, port, *suitor.realm, Cause::rebels);
    if (!rebels.founds_realm) return;
    const Realm& realm = raise_realm(world, port, false);
    announce(world, EventKind::realm_founded,
             {.port = &port, .cause = Cause::rebels, .realm = &realm, .other_realm = world.find(former)});
}

}  // namespace

void stir_movements(World& world, Port& port) {
    auto& movements = port.fealty.movements;
    Dice dice = world.dice("movement", port.id.value);
    const auto largest = [&] {
        const auto found = std::ranges::max_element(movements, {}, &Movement::people);
        return found != movements.end() && found->people >= notable_share * port.population ? found->cause
                                                                                            : no_token;
    };
    const Token before = largest();
    for (Movement& movement : movements) movement.people = 0;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const Token cause = members.faction == no_token ? cause_for(world, port, members) : no_token;
        const bool joins = dice.chance(0.3 * members.literacy + 0.5 * members.consciousness);
        if (cause != members.cause) members.cause = joins ? cause : no_token;
        if (members.cause == no_token) continue;
        auto movement = std::ranges::find(movements, cause, &Movement::cause);
        if (movement == movements.end()) movement = movements.insert(movement, {cause});
        movement->people += size_of(port, calling);
    }
    for (Movement& movement : movements) radicalise(world, port, movement);
    std::erase_if(movements,
                  [](const Movement& movement) { return movement.people <= 0 && movement.bitterness <= 0; });
    if (const Token cause = largest(); cause != no_token && cause != before) {
        announce(world, EventKind::movement_formed,
                 {.port = &port,
                  .subject = cause_called(world.rules, cause),
                  .realm = world.find(port.fealty.realm)});
    }
}

void muster_faction(World& world, Port& port) {
    const auto& rules = world.rules.politics;
    Faction& faction = port.fealty.faction;
    if (port.fealty.is_held() || port.unrest.risen()) return;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const double line = rules.rebel_militancy * (members.faction != no_token ? leaving_support : 1);
        const RebelKind* kind =
            militancy_of(port, members) >= line ? rebels_for({world, port, calling}) : nullptr;
        members.faction = kind != nullptr ? token_of(kind->name) : no_token;
    }
    const auto following = [&](Token kind) {
        return mean_of(port, [&](const SocialClass& members) {
            return kind != no_token && members.faction == kind ? 0.5 + members.literacy : 0;
        });
    };
    for (const SocialClass& members : port.folk.classes) {
        if (following(members.faction) > following(faction.kind)) faction.kind = members.faction;
    }
    double growth = rules.organising * following(faction.kind) *
                    factor(world, port, Stat::rebel_organisation) /
                    (0.5 + port.fealty.services[Service::administration]);
    for (const Flag& flag : port.flags)
        growth += growth > 0 && flag.realm == port.fealty.realm && flag.rebels == faction.kind ? example : 0;
    faction.organisation = clamp01(faction.organisation + growth - organisation_fade);
    if (faction.organisation <= 0) faction = {};
}

void press_demands(World& world, Port& port) {
    const Fealty& fealty = port.fealty;
    const RebelKind* rebels = find_named(world.rules.rebels, fealty.faction.kind);
    if (rebels == nullptr || in_force(fealty.statutes, token_of(rebels->government)))
        return disband_faction(port);
    const double held_days = in_days(world.now() - fealty.faction.holding_since);
    Realm* seat = realm_seated_at(world, port);
    if (seat != nullptr && held_days >= rebels->hold_days) {
        triumph(world, *seat, *rebels);
        return disband_faction(port);
    }
    if (held_days >= rebels->hold_days * (rebels->government.empty() ? 1 : patience))
        return break_away(world, port, *rebels);
    if (!port.battle &&
        world.dice("retake", port.id.value).chance(retaking * fealty.statutes.budget.spending[Service::arms]))
        rally_loyalists(world, port, 0);
}

void yield_to_rebels(World& world, Realm& realm) {
    for (const RebelKind& rebels : world.rules.rebels) {
        if (rebels.government.empty() || in_force(realm.statutes, token_of(rebels.government))) continue;
        const Token kind = token_of(rebels.name);
        double held = 0;
        for (const Province& province : realm.provinces)
            held += province.report.held_by == kind ? people_in(province) : 0;
        if (held > world.rules.politics.yielding_share * realm.statutes.survey[Measure::population])
            return triumph(world, realm, rebels);
    }
}

void breed_crime(World& world, Port& port) {
    const Rules& rules = world.rules;
    const double fighting =
        clamp01((administration(world, port) + port.fealty.services[Service::administration]) / 2 *
                factor(world, port, Stat::crime_fighting));
    Dice dice = world.dice("crime", port.id.value);
    if (read({world, port}, Measure::crime) > 0) {
        if (dice.chance(greater(fighting, 0.1))) remove_modifiers(world, port, ModifierSource::crime);
        return;
    }
    if (!port.fealty.realm || rules.crimes.empty() ||
        !dice.chance(rules.politics.crime_per_month * (1 - fighting)))
        return;
    const Crime& crime = dice.pick(rules.crimes);
    if (!holds({world, port}, crime.allow)) return;
    add_modifier(world, port, crime.name, ModifierSource::crime, never, crime.effects);
    announce(world, EventKind::crime_wave, {.port = &port, .subject = crime.name});
}

}  // namespace spindrift::sim
