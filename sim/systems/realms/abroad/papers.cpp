#include <utility>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr double most_points = 9;
constexpr Tick sighting_memory = days(50);
constexpr Tick isle_memory = days(300);
constexpr Tick crisis_memory = days(80);
constexpr double most_influence = 100;

void forget_realm(Realm& realm, RealmId gone) {
    ForeignOffice& office = realm.abroad;
    std::erase_if(office.relations, [&](const Relation& relation) { return relation.realm == gone; });
    std::erase_if(office.ports, [&](const Flag& flag) { return flag.realm == gone; });
    std::erase_if(office.offers, [&](const Letter& offer) { return offer.from == gone; });
    std::erase_if(office.quarrels, [&](const Quarrel& quarrel) { return leads(quarrel.sides, gone); });
    for (Quarrel& quarrel : office.quarrels) {
        for (auto& camp : quarrel.sides.camps)
            std::erase_if(camp, [&](const Belligerent& member) { return member.realm == gone; });
    }
}

bool is_tied(const World& world, const Realm& realm, const Relation& relation) {
    const bool quarrelling = std::ranges::any_of(realm.abroad.quarrels, [&](const Quarrel& quarrel) {
        return quarrel.sides.camp_of(relation.realm).has_value();
    });
    return quarrelling || relation.allied || relation.vassalage != Bond::none ||
           relation.sphere != Bond::none ||
           std::max(relation.truce_until, relation.reparations_until) > world.now() ||
           std::ranges::count(realm.abroad.offers, relation.realm, &Letter::from) > 0;
}

// A realm is known by its ports' flags, and is taken to have ended once its capital is seen under another.
void review_acquaintance(const World& world, Realm& realm) {
    ForeignOffice& office = realm.abroad;
    const std::size_t most = world.rules.statecraft.most_relations;
    for (const Flag& flag : office.ports) {
        if (!flag.realm || flag.realm == realm.id || !flag.repute.capital) continue;
        if (find_relation(realm, flag.realm) == nullptr && office.relations.size() < most)
            office.relations.push_back({flag.realm, flag.repute, flag.seen});
        Relation* relation = find_relation(realm, flag.realm);
        if (relation == nullptr || flag.seen <= relation->heard) continue;
        relation->repute = flag.repute;
        relation->heard = flag.seen;
    }
    std::vector<RealmId> gone;
    for (const Relation& relation : office.relations) {
        const PortId seat = relation.repute.capital;
        const auto deposed = [&](const Flag* flag) {
            return flag != nullptr && flag->realm != relation.realm && flag->seen + days(2) > relation.heard;
        };
        const bool silent =
            world.now() - relation.heard > sighting_memory * (is_tied(world, realm, relation) ? 6 : 1);
        if (silent || deposed(find_sighting(realm, seat)) ||
            deposed(find_flag(world.port(realm.capital), seat)))
            gone.push_back(relation.realm);
    }
    for (const RealmId other : gone) forget_realm(realm, other);
    // A port that has left the enemy is no loss to it.
    for (Quarrel& quarrel : office.quarrels) {
        std::erase_if(quarrel.taken, [&](PortId port) {
            const Flag* flag = find_sighting(realm, port);
            return flag != nullptr && flag->seen > quarrel.began &&
                   !quarrel.sides.holds(opposite(camp_in(quarrel, realm)), flag->realm);
        });
    }
    std::erase_if(office.ports, [&](const Flag& flag) {
        const Province* own = find_province(realm, flag.port);
        return !flag.realm || flag.realm == realm.id || world.now() - flag.seen > sighting_memory ||
               (own != nullptr && own->heard >= flag.seen);
    });
    std::erase_if(office.isles, [&](const Prospectus& isle) {
        return world.now() - isle.sent > isle_memory || find_province(realm, isle.port) != nullptr;
    });
}

double natural_opinion(const World& world, const Realm& realm, const Relation& other) {
    const bool alike = in_force(realm.statutes, other.repute.government);
    return (other.allied ? 0.45 : 0) + (other.sphere != Bond::none ? 0.3 : 0) + (alike ? 0.2 : 0) -
           (other.borders ? 0.15 : 0) - (war_with(realm, other.realm) != nullptr ? 0.8 : 0) -
           lesser(0.5, 0.2 * other.grudges) - other.repute.infamy / world.rules.statecraft.infamy_limit;
}

void weigh_up(const World& world, Realm& realm, Relation& other) {
    const auto& rules = world.rules.statecraft;
    other.grudges = 0;
    other.borders = false;
    for (const Flag& flag : realm.abroad.ports) {
        if (flag.realm != other.realm) continue;
        other.grudges +=
            flag.port != other.repute.capital && has_claim(world.port(flag.port), realm.id) ? 1 : 0;
        other.borders = other.borders || std::ranges::any_of(realm.provinces, [&](const Province& own) {
                            return days_between(world, own.port, flag.port) <= rules.border_days;
                        });
    }
    other.odds = believed_odds(world.rules, realm, other);
    other.opinion =
        ease(other.opinion, clamp(natural_opinion(world, realm, other), -1, 1), rules.opinion_fade);
    std::erase_if(other.pretexts, [&](const Respite& pretext) { return pretext.until <= world.now(); });
}

void gain_influence(const World& world, Realm& realm) {
    double priorities = 0;
    for (Relation& court : realm.abroad.relations) {
        if (!is_great(realm) || court.repute.great) court.embassy.priority = 0;
        priorities += court.embassy.priority;
    }
    for (Relation& court : realm.abroad.relations) {
        Embassy& embassy = court.embassy;
        if (embassy.priority == 0 || std::max(embassy.banned_until, court.truce_until) > world.now() ||
            war_with(realm, court.realm) != nullptr)
            continue;
        const double welcome = 1 + (court.borders ? 0.5 : 0) + (court.vassalage == Bond::below ? 1 : 0) +
                               court.opinion + greater(0, 1 - 1 / court.odds) +
                               embassy.invested / (embassy.invested + 2000) -
                               (embassy.discredited_until > world.now() ? 0.75 : 0);
        embassy.influence = lesser(most_influence, embassy.influence + world.rules.powers.influence_per_day *
                                                                           embassy.priority / priorities *
                                                                           greater(0, welcome));
    }
}

// A realm that has become great is nobody's vassal or client, and one that is no longer great has no sphere.
void keep_station(World& world, Realm& realm) {
    for (Relation& other : realm.abroad.relations) {
        if (is_great(realm) && other.vassalage == Bond::above) {
            other.vassalage = Bond::none;
            post(world, realm, other, {.kind = LetterKind::release});
            announce(world, EventKind::pact_ended,
                     {.cause = Cause::vassalage, .realm = &realm, .other_realm = world.find(other.realm)});
        }
        const bool outgrown =
            other.sphere == Bond::above ? is_great(realm) || !other.repute.great : !is_great(realm);
        if (other.sphere == Bond::none || !outgrown) continue;
        if (other.sphere == Bond::above)
            post(world, realm, other, {.kind = LetterKind::slight, .intrigue = Intrigue::remove_from_sphere});
        other.sphere = Bond::none;
    }
}

void pay_dues(World& world, Realm& realm) {
    const auto& rules = world.rules.statecraft;
    const bool due =
        (world.now() / ticks_per_day + realm.id.value) % static_cast<Tick>(rules.payment_days) == 0;
    for (const Relation& other : realm.abroad.relations) {
        const int dues = (other.subsidised ? 1 : 0) +
                         (other.vassalage == Bond::above && war_with(realm, other.realm) == nullptr ? 1 : 0) +
                         (other.reparations_until > world.now() ? 1 : 0);
        const double daily = dues * rules.payment_share * taxes_of(realm);
        realm.revenue -= daily;
        if (due && lesser(daily, realm.gold) >= 1)
            post(world, realm, other, {.kind = LetterKind::payment, .gold = daily * rules.payment_days});
    }
    // What no ship has been found for is not sent.
    auto& outbox = realm.abroad.outbox;
    while (!outbox.empty() && world.now() - outbox.front().sent > days(2 * world.rules.realms.mail_days)) {
        deposit(realm, outbox.front().gold, outbox.front().gold, Flow::abroad);
        outbox.erase(outbox.begin());
    }
}

void hatch_plot(World& world, Realm& realm) {
    const auto& rules = world.rules.statecraft;
    std::optional<Plot>& plot = realm.abroad.plot;
    const WarAim* aim = find_named(world.rules.war_goals, plot->goal);
    Relation* target = find_relation(realm, plot->against);
    if (aim == nullptr || target == nullptr || war_with(realm, plot->against) != nullptr) return plot.reset();
    const Facts facts{.subject = aim->name, .realm = &realm, .other_realm = world.find(plot->against)};
    if (!plot->discovered && world.dice("plot", realm.id.value).chance(rules.discovery_per_day)) {
        plot->discovered = true;
        realm.abroad.infamy += aim->infamy * (1 - plot->progress);
        post(world, realm, *target, {.kind = LetterKind::insult});
        announce(world, EventKind::plot_discovered, facts);
    }
    plot->progress += 1 / greater(1, aim->fabricate_days);
    if (plot->progress < 1 - 1e-9) return;
    target->pretexts.push_back({aim->name, world.now() + days(rules.pretext_days)});
    announce(world, EventKind::pretext_found, facts);
    plot.reset();
}

// Those who come against a port proclaim their war there, so it is heard of even if the declaration was lost.
void hear_from_provinces(World& world, Realm& realm) {
    for (Province& province : realm.provinces) {
        Return& report = province.report;
        for (const RealmId assailant : std::exchange(report.assailants, {})) {
            if (const War* war = war_between(world, realm.id, assailant);
                war != nullptr && war_with(realm, assailant) == nullptr)
                learn_of(world, realm, brief_of(*war));
            Quarrel* quarrel = war_with(realm, assailant);
            if (quarrel == nullptr) continue;
            if (report.occupier || report.invaders > 0 || report.battles != 0) quarrel->stirred = world.now();
            add_battle_score(world.rules, quarrel->reckoning, camp_in(*quarrel, realm),
                             std::exchange(report.battles, 0));
        }
        realm.abroad.exhaustion += world.rules.wars.loss_exhaustion * std::exchange(report.men_lost, 0) /
                                   (world.rules.armies.company_men * most_companies(world.rules, realm));
    }
}

void reckon(const World& world, const Realm& realm, Quarrel& quarrel) {
    const Camp own = camp_in(quarrel, realm);
    const auto is_lost = [&](const Province* province) {
        return province != nullptr && quarrel.sides.holds(opposite(own), province->report.occupier);
    };
    double worth = 1e-9;
    double lost = 0;
    for (const Province& province : realm.provinces) {
        const double value =
            worth_in_war(province.report.levels, province.report.workshops.size(),
                         has_claim(world.port(province.port), realm.id), province.port == realm.capital);
        worth += value;
        lost += is_lost(&province) ? value : 0;
    }
    const Belligerent& foe = quarrel.sides.leader(opposite(own));
    const Relation* relation = find_relation(realm, foe.realm);
    const double taken = static_cast<double>(quarrel.taken.size()) +
                         2.0 * static_cast<double>(std::ranges::count(quarrel.taken, foe.capital));
    quarrel.reckoning.occupation =
        sign_of(own) * 100 *
        (lesser(1, taken / (2 + (relation != nullptr ? relation->repute.ports : 0))) - lost / worth);
    if (!quarrel.taken.empty() || lost > 0)
        quarrel.stirred = std::max(quarrel.stirred, world.now() - days(world.rules.wars.idle_days / 2));
    tick_goals(world.rules, quarrel.sides, quarrel.reckoning, world.now() - quarrel.began,
               [&](Camp camp, PortId port) {
                   return camp == own ? std::ranges::count(quarrel.taken, port) > 0
                                      : is_lost(find_province(realm, port));
               });
}

void review_quarrels(World& world, Realm& realm) {
    const auto& rules = world.rules.wars;
    ForeignOffice& office = realm.abroad;
    hear_from_provinces(world, realm);
    for (Quarrel& quarrel : office.quarrels) {
        if (quarrel.war) reckon(world, realm, quarrel);
    }
    // It waits a little longer than the war itself would, for news that may be on its way.
    std::erase_if(office.quarrels, [&](const Quarrel& quarrel) {
        return quarrel.war
                   ? world.now() - std::max(quarrel.stirred, quarrel.began) > days(1.5 * rules.idle_days) ||
                         world.now() - quarrel.began > days(20 * rules.idle_days)
                   : world.now() - quarrel.began > crisis_memory;
    });
    const Readings& survey = realm.statutes.survey;
    const double suffering =
        rules.suffering_per_day * (survey[Measure::occupied] + survey[Measure::blockaded]);
    office.exhaustion = clamp01(office.exhaustion + (is_at_war(realm) ? rules.exhaustion_per_day + suffering
                                                                      : -2 * rules.exhaustion_per_day));
}

}  // namespace

void tend_papers(World& world, Realm& realm) {
    const auto& rules = world.rules.statecraft;
    ForeignOffice& office = realm.abroad;
    office.points = lesser(most_points, office.points + rules.points_per_day);
    if (!is_at_war(realm)) office.infamy = greater(0, office.infamy - rules.infamy_fade);
    office.peaceful_days = is_at_war(realm) ? 0 : office.peaceful_days + 1;
    review_acquaintance(world, realm);
    review_quarrels(world, realm);
    for (Relation& other : office.relations) weigh_up(world, realm, other);
    keep_station(world, realm);
    gain_influence(world, realm);
    pay_dues(world, realm);
    if (office.plot) hatch_plot(world, realm);
    while (!office.offers.empty() && world.now() - office.offers.front().written > days(rules.answer_days))
        ordain(world, realm,
               AnswerOffer{realm.id, office.offers.front().from,
                           static_cast<Overture>(office.offers.front().kind), false});
    std::erase_if(realm.statutes.cessions,
                  [&](const Cession& cession) { return find_province(realm, cession.port) == nullptr; });
    restate_abroad(world, realm);
}

}  // namespace spindrift::sim
