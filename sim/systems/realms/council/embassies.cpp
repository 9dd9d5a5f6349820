// The rungs of dealing with other realms in peace.
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/systems/realms/council/council.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick envoy_patience = days(40);
constexpr double friendship = 0.2;
constexpr std::ptrdiff_t most_allies = 2;
constexpr std::ptrdiff_t most_embassies = 2;
constexpr double unwieldy_ports = 40;

Decision of_realm(Reason reason, const Relation& other, Weighed figure = {}) {
    return {.reason = reason,
            .weighed = {{{Figure::opinion, other.opinion}, figure}},
            .other = subject_of(other.realm)};
}

bool wants_ally(const Realm& realm, const Relation& other) {
    return other.grudges == 0 && other.odds < 4 &&
           std::ranges::count(realm.abroad.relations, true, &Relation::allied) < most_allies;
}

// It stands by a friend who is attacked unless it is spent, and follows one into an attack only on a realm
// that it dislikes.
bool would_join(const Sitting& sitting, const Letter& call, const Relation& caller) {
    const Realm& realm = sitting.realm;
    const Camp camp = call.quarrel.sides.camp_of(call.from).value_or(Camp::defenders);
    const Relation* foe = find_relation(realm, call.quarrel.sides.leader(opposite(camp)).realm);
    const double leaning = caller.opinion - (foe != nullptr ? foe->opinion : 0);
    const double fear = foe != nullptr && foe->odds < 0.5 ? 0.3 : 0;
    const double needed = call.kind == LetterKind::appeal ? 0.5 : camp == Camp::attackers ? 0.55 : 0.15;
    return leaning - fear - realm.abroad.exhaustion - (is_at_war(realm) ? 0.5 : 0) >= needed;
}

bool send_envoy(Sitting& sitting, Reason reason, const Relation& other, Embassage errand) {
    return sitting.order(SendEnvoy{sitting.realm.id, other.realm, errand}, of_realm(reason, other),
                         name_of(errand));
}

// Its next step toward holding that court in its sphere, or toward keeping a rival out.
UseInfluence next_intrigue(Sitting& sitting, const Relation& court) {
    const Realm& realm = sitting.realm;
    UseInfluence intrigue{realm.id, court.realm};
    const RealmId patron = court.repute.patron != realm.id ? court.repute.patron : RealmId{};
    const auto against = [&](RealmId rival) {
        intrigue.rival = rival;
        intrigue.action = sitting.dice.pick(
            std::array{Intrigue::lower_regard, Intrigue::discredit, Intrigue::expel, Intrigue::ban});
    };
    if (court.sphere == Bond::below) {
        const Relation* rival = favourite(sitting, realm.abroad.relations, [](const Relation& other) {
            return other.repute.great ? -other.opinion : 0;
        });
        against(rival != nullptr && sitting.dice.chance(0.02) ? rival->realm : RealmId{});
    } else if (patron && sitting.dice.chance(0.02)) {
        against(patron);
    } else if (court.embassy.regard == Favour::friendly) {
        intrigue.action = patron ? Intrigue::remove_from_sphere : Intrigue::add_to_sphere;
    }
    return intrigue;
}

}  // namespace

bool answer_offer(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (realm.abroad.offers.empty()) return false;
    const Letter offer = realm.abroad.offers.front();
    if (offer.kind == LetterKind::peace) return answer_peace(sitting, offer);
    const Relation* other = find_relation(realm, offer.from);
    if (other == nullptr) return false;
    AnswerOffer answer{realm.id, offer.from, static_cast<Overture>(offer.kind)};
    const bool willing = offer.kind == LetterKind::alliance
                             ? other->opinion >= friendship / 2 && wants_ally(realm, *other)
                         : offer.kind == LetterKind::access ? other->opinion >= 0
                                                            : would_join(sitting, offer, *other);
    answer.accept = willing && sitting.allows(answer);
    return sitting.order(answer,
                         of_realm(answer.accept ? Reason::accept_offer : Reason::decline_offer, *other,
                                  {Figure::exhaustion, realm.abroad.exhaustion}),
                         name_of(answer.offer));
}

// A realm that fears a neighbour looks for friends, and one at war for harbours.
bool court_realm(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (realm.abroad.relations.empty() || realm.abroad.points < 2 || !sitting.dice.chance(0.1)) return false;
    const Relation& other = sitting.dice.pick(realm.abroad.relations);
    if (sitting.now - other.approached < envoy_patience) return false;
    const auto send = [&](Embassage errand) {
        return send_envoy(sitting, Reason::court_realm, other, errand);
    };
    if (other.allied) return other.opinion < 0 && send(Embassage::end_alliance);
    if (other.has_access && other.opinion < -friendship) return send(Embassage::give_up_access);
    if (is_at_war(realm) && other.opinion >= 0 && other.borders && !realm.navy.ships.empty() &&
        send(Embassage::ask_access))
        return true;
    const bool afraid = std::ranges::any_of(realm.abroad.relations, [&](const Relation& rival) {
        return rival.borders && rival.opinion < 0 && rival.odds < 0.8 && &rival != &other;
    });
    if (!afraid || !wants_ally(realm, other) || other.opinion < -friendship) return false;
    return send(other.opinion >= friendship ? Embassage::offer_alliance : Embassage::improve_relations);
}

// It pays a realm that is fighting beside it and is the poorer, for as long as that lasts.
bool subsidise_war(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    return std::ranges::any_of(realm.abroad.relations, [&](const Relation& other) {
        const bool comrade = std::ranges::any_of(realm.abroad.quarrels, [&](const Quarrel& quarrel) {
            return quarrel.war && quarrel.sides.holds(camp_in(quarrel, realm), other.realm);
        });
        const bool wanted =
            comrade && (other.subsidised || (other.odds > 2 && realm.gold > sitting.reserve()));
        return wanted != other.subsidised &&
               send_envoy(sitting, Reason::subsidise_war, other,
                          wanted ? Embassage::begin_subsidy : Embassage::end_subsidy);
    });
}

bool use_influence(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!is_great(realm)) return false;
    const auto& courts = realm.abroad.relations;
    for (const Relation& court : courts) {
        if (court.embassy.priority == 0) continue;
        const Decision why =
            of_realm(Reason::use_influence, court, {Figure::influence, court.embassy.influence});
        const UseInfluence intrigue = next_intrigue(sitting, court);
        if (sitting.order(intrigue, why, name_of(intrigue.action))) return true;
        const bool secure = court.sphere == Bond::below && court.embassy.influence >= 99;
        if (secure && sitting.order(SetInfluence{realm.id, court.realm, 0}, why)) return true;
    }
    if (std::ranges::count_if(courts, [](const Relation& court) { return court.embassy.priority > 0; }) >=
            most_embassies ||
        !sitting.dice.chance(0.05))
        return false;
    const Relation* court = favourite(sitting, courts, [](const Relation& other) {
        return other.repute.great || other.embassy.priority > 0 || other.sphere == Bond::below ||
                       other.grudges > 0
                   ? 0
                   : (0.3 + other.opinion) * (other.borders ? 2 : 1);
    });
    return court != nullptr && sitting.order(SetInfluence{realm.id, court->realm, 1},
                                             of_realm(Reason::use_influence, *court,
                                                      {Figure::influence, court->embassy.influence}));
}

bool invest_abroad(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!is_great(realm) || realm.abroad.ports.empty() || realm.gold < sitting.reserve() ||
        !sitting.dice.chance(0.05))
        return false;
    const Flag& flag = sitting.dice.pick(realm.abroad.ports);
    const Relation* court = find_relation(realm, flag.realm);
    if (court == nullptr || court->embassy.priority == 0) return false;
    Decision why = of_realm(Reason::invest_abroad, *court, {Figure::treasury, realm.gold});
    why.port = flag.port;
    return sitting.order(
        InvestAbroad{realm.id, flag.port, sitting.dice.pick(std::array{Good::clothing, Good::weapons})}, why);
}

// A realm grown too large to govern lets a far and restive cluster govern itself.
bool release_vassal(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (sitting.survey[Measure::ports] < unwieldy_ports ||
        !sitting.dice.chance(0.01 * (1 - realm.ruler.firmness)))
        return false;
    const Province& farthest = std::ranges::max(realm.provinces, {}, [](const Province& province) {
        return province.report.readings[Measure::remoteness];
    });
    const Readings& readings = farthest.report.readings;
    return readings[Measure::remoteness] > 1.2 &&
           sitting.order(ReleaseVassal{realm.id, farthest.port},
                         {Reason::release_vassal,
                          {{{Figure::militancy, readings[Measure::militancy]}, sitting.age_of(farthest)}},
                          farthest.port});
}

}  // namespace spindrift::sim
