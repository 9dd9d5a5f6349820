// The rungs of making war and peace. Each goes by the capital's own reckoning, which may be wrong.
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/systems/realms/council/council.hpp"

namespace spindrift::sim {
namespace {

constexpr double weariness_score = 35;  // what utter exhaustion is worth in war score
constexpr double score_a_day = 0.2;     // and each day that the war has lasted
constexpr double dragging_days = 13;    // the square of its length in these is added too
constexpr double reluctance = 1.75;     // what it gives up weighs so many times what it gains
constexpr double worthy_odds = 2.5;     // a foe who is weaker than this is seldom thought worth a war
constexpr double middling_ports = 14;
constexpr double rested = 0.1;
constexpr Tick fresh_news = days(25);

// How a war stands, for the realm's own side.
struct Fortunes {
    double score = 0;
    double impatience = 0;  // the score that it would give up to be done
    double sought = 0;      // the cost of its own goals
    double risked = 0;      // and of the enemy's
    Decision why;
};

Fortunes fortunes_of(const Sitting& sitting, const Quarrel& quarrel, Reason reason) {
    const Realm& realm = sitting.realm;
    const Camp own = camp_in(quarrel, realm);
    const double odds = odds_in(sitting, quarrel);
    Fortunes fortunes{score_for(quarrel.reckoning, own)};
    const double age = in_days(sitting.now - quarrel.began);
    fortunes.impatience =
        (weariness_score * realm.abroad.exhaustion + score_a_day * age + squared(age / dragging_days)) *
        (1.5 - realm.ruler.firmness) * clamp(1 / odds, 0.5, 1.5);
    for (const WarGoal& goal : quarrel.sides.goals)
        (goal.camp == own ? fortunes.sought : fortunes.risked) += goal.cost;
    fortunes.why = {
        .reason = reason,
        .weighed = {{{Figure::war_score, fortunes.score}, {Figure::exhaustion, realm.abroad.exhaustion}}},
        .other = subject_of(quarrel.sides.leader(opposite(own)).realm)};
    return fortunes;
}

// As many of a camp's goals as so much score will pay for, in the order that they were made.
std::vector<std::uint32_t> terms_within(const Quarrel& quarrel, Camp camp, double score) {
    std::vector<std::uint32_t> terms;
    score = lesser(score, 100);
    for (std::uint32_t place = 0; place < quarrel.sides.goals.size(); ++place) {
        const WarGoal& goal = quarrel.sides.goals[place];
        if (goal.camp != camp || goal.cost > score) continue;
        score -= goal.cost;
        terms.push_back(place);
    }
    return terms;
}

// The port of theirs that would serve for that goal and lies nearest its capital, by fresh news.
PortId port_for(const Sitting& sitting, const Relation& foe, const WarAim& aim) {
    const Realm& realm = sitting.realm;
    if (aim.demand == Demand::colony) {
        const auto isle = std::ranges::find_if(realm.abroad.isles, [&](const Prospectus& each) {
            return !each.closed && each.rival == foe.realm;
        });
        return isle != realm.abroad.isles.end() ? isle->port : PortId{};
    }
    const Quarrel* quarrel = war_with(realm, foe.realm);
    PortId best;
    double least = 1e9;
    for (const Flag& flag : realm.abroad.ports) {
        if (flag.realm != foe.realm || flag.port == foe.repute.capital ||
            sitting.now - flag.seen > fresh_news ||
            (aim.claimed && !has_claim(sitting.papers().port(flag.port), realm.id)))
            continue;
        if (quarrel != nullptr && std::ranges::count(quarrel->sides.goals, flag.port, &WarGoal::port) > 0)
            continue;
        const double trouble = days_between(sitting.papers(), realm.capital, flag.port) * (2 + flag.fort);
        if (trouble < least) best = flag.port;
        least = lesser(least, trouble);
    }
    return best;
}

// Its ruler's firmness, until a long peace has given a great realm's idle officers the louder voice.
double boldness(const Sitting& sitting) {
    const auto& rules = sitting.rules.statecraft;
    const double war_party = sitting.survey[Measure::ports] >= static_cast<double>(rules.war_party_ports)
                                 ? clamp01(sitting.realm.abroad.peaceful_days / rules.war_party_days - 1)
                                 : 0;
    return greater(sitting.realm.ruler.firmness, war_party);
}

double odds_wanted(const Sitting& sitting) {
    return sitting.rules.statecraft.odds_wanted * (1.4 - 0.8 * boldness(sitting));
}

// A larger realm has more frontier, and more people with a quarrel to bring to its council.
double clamour(const Sitting& sitting) {
    return sitting.survey[Measure::ports] / middling_ports;
}

Decision on_the_odds(const Sitting& sitting, Reason reason, const Relation& foe, PortId port = {}) {
    return {.reason = reason,
            .weighed = {{{Figure::odds, foe.odds}, {Figure::odds_wanted, odds_wanted(sitting)}}},
            .port = port,
            .other = subject_of(foe.realm)};
}

bool is_ready_for_war(const Sitting& sitting) {
    const Realm& realm = sitting.realm;
    return realm.abroad.quarrels.empty() && realm.abroad.exhaustion < rested &&
           companies_at_hand(sitting.papers(), realm) >= 2 &&
           !ships_at_hand(sitting.papers(), realm, true).empty() &&
           !ships_at_hand(sitting.papers(), realm, false).empty();
}

bool is_fair_game(const Sitting& sitting, const Relation& other) {
    return (other.borders || other.grudges > 0 || other.vassalage == Bond::above) && !other.allied &&
           other.opinion < 0.15 && other.truce_until <= sitting.now &&
           sitting.now - other.heard <= fresh_news && other.odds >= odds_wanted(sitting);
}

double appeal_against(Sitting& sitting, const Relation& foe, const WarAim& aim) {
    const Vantage vantage(sitting.papers(), sitting.realm, &foe);
    const bool has_port = !names_a_port(aim.demand) || port_for(sitting, foe, aim);
    return aim.demand != Demand::status_quo && has_port && holds(vantage, aim.allow)
               ? weigh(vantage, aim.factors) * sitting.dice.share()
               : 0;
}

}  // namespace

double odds_in(const Sitting& sitting, const Quarrel& quarrel) {
    const Realm& realm = sitting.realm;
    EnumArray<Camp, double> might{{0.5, 0.5}};
    for (const Camp camp : every<Camp>) {
        for (const Belligerent& member : quarrel.sides.camps[camp]) {
            const Relation* other = find_relation(realm, member.realm);
            might[camp] += member.realm == realm.id ? might_of(sitting.rules, realm)
                           : other != nullptr       ? other->repute.might
                                                    : 0;
        }
    }
    return might[camp_in(quarrel, realm)] / might[opposite(camp_in(quarrel, realm))];
}

bool answer_peace(Sitting& sitting, const Letter& offer) {
    const Realm& realm = sitting.realm;
    const Quarrel* quarrel = find_quarrel(realm, offer.quarrel.war);
    Decision why{.reason = Reason::accept_offer, .other = subject_of(offer.from)};
    bool accept = true;
    if (quarrel != nullptr && leads(quarrel->sides, offer.from)) {
        const Fortunes fortunes = fortunes_of(sitting, *quarrel, why.reason);
        double worth = 0;
        for (const WarGoal& term : offer.terms)
            worth += term.camp == camp_in(*quarrel, realm) ? term.cost : -reluctance * term.cost;
        // With nothing to win it asks no more than to be left alone, and hopes to undo a loss if it has the
        // strength.
        const double hoped =
            fortunes.sought > 0 ? lesser(fortunes.sought, fortunes.score + fortunes.sought)
                                : lesser(0, fortunes.score) * clamp(1.3 - odds_in(sitting, *quarrel), 0.3, 1);
        accept = worth + fortunes.impatience >= hoped;
        why = fortunes.why;
    }
    why.reason = accept ? Reason::accept_offer : Reason::decline_offer;
    return sitting.order(AnswerOffer{realm.id, offer.from, Overture::peace, accept}, why,
                         name_of(Overture::peace));
}

bool seek_peace(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    for (const Quarrel& quarrel : realm.abroad.quarrels) {
        if (!quarrel.war || sitting.now - quarrel.offered < days(sitting.rules.wars.offer_days)) continue;
        const Camp own = camp_in(quarrel, realm);
        Fortunes fortunes = fortunes_of(sitting, quarrel, Reason::sue_for_peace);
        OfferPeace offer{realm.id, quarrel.war};
        if (leads(quarrel.sides, realm.id)) {
            // It rounds its demands up to be done sooner, and gives them up once it is past weary.
            offer.terms = terms_within(quarrel, own,
                                       lesser(fortunes.score + fortunes.impatience / 2,
                                              fortunes.sought + weariness_score - fortunes.impatience));
            if (!offer.terms.empty() && fortunes.score > 0) fortunes.why.reason = Reason::demand_terms;
            if (fortunes.score <= 0)
                offer.terms = terms_within(quarrel, opposite(own), -fortunes.score / reluctance);
        }
        const bool weary =
            fortunes.impatience >=
            (leads(quarrel.sides, realm.id) ? greater(8, fortunes.sought + fortunes.score) : 25);
        if ((!offer.terms.empty() || weary) && sitting.order(offer, fortunes.why)) return true;
    }
    return false;
}

bool call_allies(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    for (const Quarrel& quarrel : realm.abroad.quarrels) {
        const double odds = quarrel.war && leads(quarrel.sides, realm.id) ? odds_in(sitting, quarrel) : 99;
        for (const Relation& other : realm.abroad.relations) {
            const bool bound = other.allied || other.vassalage != Bond::none || other.sphere == Bond::above;
            if (odds >= (bound ? 1.5 : 0.6) || other.approached >= quarrel.began ||
                (!bound && other.opinion < 0.1))
                continue;
            const Decision why{.reason = Reason::call_ally,
                               .weighed = {{{Figure::war_odds, odds}, {Figure::opinion, other.opinion}}},
                               .other = subject_of(other.realm)};
            if (sitting.order(CallAlly{realm.id, quarrel.war, other.realm}, why)) return true;
        }
    }
    return false;
}

// It asks for more once it believes that it has won more than it has asked for.
bool widen_war(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    for (const Quarrel& quarrel : realm.abroad.quarrels) {
        if (!quarrel.war) continue;
        const Fortunes fortunes = fortunes_of(sitting, quarrel, Reason::widen_war);
        const Relation* foe =
            find_relation(realm, quarrel.sides.leader(opposite(camp_in(quarrel, realm))).realm);
        if (foe == nullptr || fortunes.score < fortunes.sought + 8 ||
            !sitting.dice.chance(0.3 * realm.ruler.firmness))
            continue;
        const WarAim* aim = favourite(sitting, sitting.rules.war_goals, [&](const WarAim& each) {
            return each.cost > fortunes.score - fortunes.sought + 10 ? 0
                                                                     : appeal_against(sitting, *foe, each);
        });
        if (aim != nullptr &&
            sitting.order(AddWarGoal{realm.id, quarrel.war, aim->name, port_for(sitting, *foe, *aim)},
                          fortunes.why, aim->name))
            return true;
    }
    return false;
}

bool go_to_war(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const bool aggrieved =
        std::ranges::any_of(realm.abroad.relations, [](const Relation& other) { return other.grudges > 0; });
    const bool minded = sitting.dice.chance(sitting.rules.statecraft.ambition * 2 * boldness(sitting) *
                                            (aggrieved ? 2 : 1) * clamour(sitting));
    const bool prepared = std::ranges::any_of(realm.abroad.relations,
                                              [](const Relation& other) { return !other.pretexts.empty(); });
    if (!(minded || prepared) || !is_ready_for_war(sitting)) return false;
    // There is more to be won from a near rival than from a weakling.
    const Relation* foe = favourite(sitting, realm.abroad.relations, [&](const Relation& other) {
        return is_fair_game(sitting, other) && (minded || !other.pretexts.empty())
                   ? (1.2 - other.opinion) *
                         (1 + other.grudges + 4 * static_cast<double>(other.pretexts.size())) /
                         squared(other.odds)
                   : 0;
    });
    if (foe == nullptr || (foe->pretexts.empty() && !sitting.dice.chance(squared(worthy_odds / foe->odds))))
        return false;
    const auto declaration = [&](const WarAim& aim) {
        return DeclareWar{realm.id, foe->realm, aim.name, port_for(sitting, *foe, aim)};
    };
    const WarAim* aim = favourite(sitting, sitting.rules.war_goals, [&](const WarAim& each) {
        return sitting.allows(declaration(each)) ? appeal_against(sitting, *foe, each) : 0;
    });
    if (aim != nullptr)
        return sitting.order(
            declaration(*aim),
            on_the_odds(sitting, Reason::declare_war, *foe,
                        names_a_port(aim->demand) ? port_for(sitting, *foe, *aim) : PortId{}),
            aim->name);
    if (!minded || realm.abroad.infamy > sitting.rules.statecraft.infamy_limit * boldness(sitting))
        return false;
    aim = favourite(sitting, sitting.rules.war_goals, [&](const WarAim& each) {
        return sitting.allows(FabricateCause{realm.id, foe->realm, each.name})
                   ? appeal_against(sitting, *foe, each)
                   : 0;
    });
    return aim != nullptr && sitting.order(FabricateCause{realm.id, foe->realm, aim->name},
                                           on_the_odds(sitting, Reason::fabricate_cause, *foe), aim->name);
}

bool press_claim(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!realm.abroad.quarrels.empty() ||
        !sitting.dice.chance(sitting.rules.powers.crisis_per_day * clamour(sitting)))
        return false;
    const auto press = [&](PortId port, RealmId holder, double tension) {
        const Relation* other = find_relation(realm, holder);
        return other != nullptr && !other->allied && other->truce_until <= sitting.now &&
               sitting.order(PressClaim{realm.id, port},
                             {.reason = Reason::press_claim,
                              .weighed = {{{Figure::tension, tension}, {Figure::odds, other->odds}}},
                              .port = port,
                              .other = subject_of(holder)});
    };
    return std::ranges::any_of(
               realm.abroad.isles,
               [&](const Prospectus& isle) { return press(isle.port, isle.rival, isle.tension); }) ||
           std::ranges::any_of(realm.abroad.ports, [&](const Flag& flag) {
               return sitting.now - flag.seen <= fresh_news &&
                      press(flag.port, flag.realm, flag.tension / 255.0);
           });
}

// A power backs whichever it likes clearly better. A principal waits to see who backs whom.
bool meet_crisis(Sitting& sitting) {
    constexpr Tick patience = days(10);
    constexpr double clear_preference = 0.1;
    const Realm& realm = sitting.realm;
    for (const Quarrel& quarrel : realm.abroad.quarrels) {
        if (quarrel.war) continue;
        const Subject crisis = subject_of(quarrel.crisis);
        const auto liking = [&](Camp camp) {
            const Relation* other = find_relation(realm, quarrel.sides.leader(camp).realm);
            return other != nullptr ? other->opinion : 0;
        };
        if (!quarrel.sides.camp_of(realm.id)) {
            const double leaning = liking(Camp::attackers) - liking(Camp::defenders);
            TakeSide choice{realm.id, quarrel.crisis, leaning > 0 ? Camp::attackers : Camp::defenders};
            if (magnitude(leaning) < clear_preference || !sitting.allows(choice)) choice.side.reset();
            return sitting.order(
                choice,
                {.reason = Reason::take_side, .weighed = {{{Figure::opinion, leaning}}}, .other = crisis},
                choice.side ? name_of(*choice.side) : "");
        }
        const double odds = odds_in(sitting, quarrel);
        const double wanted = odds_wanted(sitting) * (camp_in(quarrel, realm) == Camp::attackers ? 0.6 : 0.5);
        if (sitting.now - quarrel.began >= patience && odds < wanted && sitting.dice.chance(0.15) &&
            sitting.order(
                YieldCrisis{realm.id, quarrel.crisis},
                {.reason = Reason::yield_crisis,
                 .weighed = {{{Figure::odds, odds}, {Figure::odds_wanted, wanted}}},
                 .other = subject_of(quarrel.sides.leader(opposite(camp_in(quarrel, realm))).realm)}))
            return true;
    }
    return false;
}

}  // namespace spindrift::sim
