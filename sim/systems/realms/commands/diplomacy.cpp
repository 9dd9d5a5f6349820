// Envoys, offers and influence.
#include <utility>

#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ventures/ventures.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/treaties.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr std::uint32_t highest_priority = 3;
constexpr double abandoning_prestige = 5;
constexpr double releasing_infamy = 2;
constexpr EnumArray<Intrigue, double> intrigue_costs{{50, 100, 100, 50, 25, 50, 65}};
constexpr EnumArray<Intrigue, Favour> regard_needed{{Favour::hostile, Favour::friendly, Favour::friendly,
                                                     Favour::opposed, Favour::opposed, Favour::neutral,
                                                     Favour::friendly}};

static_assert(name_of(static_cast<LetterKind>(Overture::peace)) == name_of(Overture::peace));

bool fights_beside(const Realm& realm, RealmId other) {
    return std::ranges::any_of(realm.abroad.quarrels, [&](const Quarrel& quarrel) {
        return quarrel.war && quarrel.sides.holds(camp_in(quarrel, realm), other);
    });
}

bool may_ally(const Realm& realm, const Relation& other) {
    return other.vassalage == Bond::above || bound_to(realm, &Relation::vassalage, Bond::above) == nullptr;
}

auto find_offer(auto& realm, const AnswerOffer& answer) {
    return std::ranges::find_if(realm.abroad.offers, [&](const Letter& offer) {
        return offer.from == answer.from && offer.kind == static_cast<LetterKind>(answer.offer);
    });
}

void agree_pact(World& world, Realm& realm, const Letter& offer) {
    Relation& other = open_relation(world, realm, offer.from, offer.repute.capital);
    if (offer.kind == LetterKind::alliance) other.allied = true;
    sway(other, 0.25);
    post(world, realm, other, {.kind = LetterKind::acceptance, .about = offer.kind});
    announce(world, EventKind::pact_made,
             {.cause = offer.kind == LetterKind::alliance ? Cause::alliance : Cause::access,
              .realm = &realm,
              .other_realm = world.find(offer.from)});
}

// To refuse an ally that has been attacked is to break with it.
void decline(World& world, Realm& realm, const Letter& offer) {
    Relation& other = open_relation(world, realm, offer.from, offer.repute.capital);
    const bool breaks = offer.kind == LetterKind::call && other.allied &&
                        offer.quarrel.sides.holds(Camp::defenders, offer.from);
    const Facts facts{.cause = breaks ? Cause::alliance : Cause::none,
                      .realm = &realm,
                      .other_realm = world.find(offer.from),
                      .war = find_any_war(world, offer.quarrel.war)};
    if (offer.kind == LetterKind::call) announce(world, EventKind::call_refused, facts);
    if (offer.kind == LetterKind::peace) return refuse_peace(world, realm, offer);
    if (breaks) other.allied = false;
    if (offer.kind != LetterKind::appeal)
        post(world, realm, other,
             {.kind = breaks ? LetterKind::renunciation : LetterKind::refusal, .about = offer.kind});
}

Objection check_embassy(const World& world, const Realm& realm, RealmId over) {
    if (!is_great(realm)) return Refusal{RefusalCode::not_great, "realm"};
    if (auto refusal = check_known(realm, over, "over")) return refusal;
    const Relation& court = *find_relation(realm, over);
    if (court.repute.great) return hindered(Hindrance::great_court, "over");
    if (war_with(realm, over) != nullptr) return hindered(Hindrance::enemy, "over");
    const Tick ban = court.embassy.banned_until - world.now();
    return ban > 0 ? hindered(Hindrance::embassy_banned, "over", in_days(ban) + 1) : Objection{};
}

}  // namespace

Objection check_known(const Realm& realm, RealmId other, std::string_view field) {
    return find_relation(realm, other) != nullptr ? Objection{} : Refusal{RefusalCode::unheard_of, field};
}

Objection check_points(const Realm& realm) {
    return realm.abroad.points < 1
               ? Objection(hindered(Hindrance::no_envoy, "realm", 1, RefusalCode::too_few_points))
               : std::nullopt;
}

Objection check_command(const World& /*world*/, const Realm& realm, const SendEnvoy& command) {
    using enum Embassage;
    if (auto refusal = check_known(realm, command.to, "to")) return refusal;
    const Relation& other = *find_relation(realm, command.to);
    const EnumArray<Embassage, bool> done{
        {other.opinion >= 1, other.opinion <= -1, other.allied, !other.allied, other.has_access,
         !other.has_access, other.subsidised, !other.subsidised, other.vassalage != Bond::below}};
    if (done[command.errand]) return Refusal{RefusalCode::already_so, "errand"};
    if (war_with(realm, command.to) != nullptr) return hindered(Hindrance::enemy, "errand");
    if (command.errand == offer_alliance && !may_ally(realm, other))
        return hindered(Hindrance::has_liege, "errand");
    if (command.errand == end_alliance && fights_beside(realm, command.to))
        return hindered(Hindrance::comrade, "errand");
    if (command.errand == free_vassal && is_at_war(realm)) return hindered(Hindrance::at_war, "errand");
    return check_points(realm);
}

void ordain(World& world, Realm& realm, const SendEnvoy& command) {
    using enum Embassage;
    Relation& other = *find_relation(realm, command.to);
    --realm.abroad.points;
    other.approached = world.now();
    const auto tell = [&](EventKind kind, Cause pact) {
        announce(world, kind, {.cause = pact, .realm = &realm, .other_realm = world.find(command.to)});
    };
    switch (command.errand) {
        case improve_relations:
            sway(other, 0.12);
            return post(world, realm, other, {.kind = LetterKind::goodwill});
        case insult:
            sway(other, -0.2);
            return post(world, realm, other, {.kind = LetterKind::insult});
        case offer_alliance:
            return post(world, realm, other, {.kind = LetterKind::alliance});
        case end_alliance:
            other.allied = false;
            tell(EventKind::pact_ended, Cause::alliance);
            return post(world, realm, other, {.kind = LetterKind::renunciation});
        case ask_access:
            return post(world, realm, other, {.kind = LetterKind::access});
        case give_up_access:
            other.has_access = false;
            return tell(EventKind::pact_ended, Cause::access);
        case begin_subsidy:
        case end_subsidy:
            other.subsidised = command.errand == begin_subsidy;
            return tell(other.subsidised ? EventKind::pact_made : EventKind::pact_ended, Cause::subsidy);
        case free_vassal:
            other.vassalage = Bond::none;
            tell(EventKind::pact_ended, Cause::vassalage);
            return post(world, realm, other, {.kind = LetterKind::release});
    }
}

Objection check_command(const World& world, const Realm& realm, const AnswerOffer& command) {
    const auto offer = find_offer(realm, command);
    if (offer == realm.abroad.offers.end()) return Refusal{RefusalCode::no_offer, "offer"};
    if (!command.accept || command.offer == Overture::peace) return std::nullopt;
    if (command.offer == Overture::call || command.offer == Overture::appeal)
        return check_joining(world, realm, *offer);
    const Relation* other = find_relation(realm, command.from);
    if (other == nullptr) return Refusal{RefusalCode::unheard_of, "from"};
    if (war_with(realm, command.from) != nullptr) return hindered(Hindrance::enemy, "offer");
    return command.offer == Overture::access || may_ally(realm, *other)
               ? Objection{}
               : hindered(Hindrance::has_liege, "offer");
}

void ordain(World& world, Realm& realm, const AnswerOffer& command) {
    const auto found = find_offer(realm, command);
    const Letter offer = std::move(*found);
    realm.abroad.offers.erase(found);
    if (!command.accept) return decline(world, realm, offer);
    if (command.offer == Overture::peace) return make_peace(world, realm, offer);
    if (command.offer == Overture::call || command.offer == Overture::appeal)
        return answer_call(world, realm, offer);
    agree_pact(world, realm, offer);
}

Objection check_command(const World& world, const Realm& realm, const ReleaseVassal& command) {
    if (find_province(realm, command.port) == nullptr) return Refusal{RefusalCode::not_a_province, "port"};
    if (std::ranges::count(realm.statutes.cessions, command.port, &Cession::port) > 0)
        return Refusal{RefusalCode::already_so, "port"};
    if (is_at_war(realm)) return hindered(Hindrance::at_war, "port");
    const bool at_home = world.island(command.port).cluster == world.island(realm.capital).cluster;
    return at_home ? hindered(Hindrance::home_waters, "port") : Objection{};
}

void ordain(World& world, Realm& realm, const ReleaseVassal& command) {
    cede_cluster(world, realm, command.port, {}, realm.id);
    realm.abroad.infamy = greater(0, realm.abroad.infamy - releasing_infamy);
}

Objection check_command(const World& world, const Realm& realm, const SetInfluence& command) {
    if (command.priority > highest_priority)
        return Refusal{RefusalCode::bad_amount, "priority", highest_priority};
    return check_embassy(world, realm, command.over);
}

void ordain(World& /*world*/, Realm& realm, const SetInfluence& command) {
    find_relation(realm, command.over)->embassy.priority = command.priority;
}

Objection check_command(const World& world, const Realm& realm, const UseInfluence& command) {
    using enum Intrigue;
    if (auto refusal = check_embassy(world, realm, command.over)) return refusal;
    const Relation& court = *find_relation(realm, command.over);
    const Intrigue action = command.action;
    if (action >= lower_regard) {
        if (auto refusal = check_known(realm, command.rival, "rival")) return refusal;
        if (!find_relation(realm, command.rival)->repute.great)
            return Refusal{RefusalCode::not_great, "rival"};
    }
    const bool ours = court.sphere == Bond::below;
    const bool another_has = !ours && court.repute.patron && court.repute.patron != realm.id;
    if ((action == raise_regard && court.embassy.regard == Favour::friendly) ||
        (action == add_to_sphere && ours) || (action == remove_from_sphere && !ours && !another_has))
        return Refusal{RefusalCode::already_so, "action"};
    if (court.embassy.regard < regard_needed[action]) return hindered(Hindrance::little_regard, "action");
    if (action == add_to_sphere && another_has) return hindered(Hindrance::anothers_sphere, "action");
    return court.embassy.influence < intrigue_costs[action]
               ? Objection(hindered(Hindrance::little_influence, "action", intrigue_costs[action],
                                    RefusalCode::too_few_points))
               : std::nullopt;
}

// It counts on success until it hears otherwise.
void ordain(World& world, Realm& realm, const UseInfluence& command) {
    Relation& court = *find_relation(realm, command.over);
    Embassy& embassy = court.embassy;
    embassy.influence -= intrigue_costs[command.action];
    if (command.action == Intrigue::raise_regard)
        embassy.regard = static_cast<Favour>(static_cast<int>(embassy.regard) + 1);
    if (command.action == Intrigue::add_to_sphere) court.sphere = Bond::below;
    if (command.action == Intrigue::remove_from_sphere) {
        if (std::exchange(court.sphere, Bond::none) == Bond::below)
            realm.prestige = greater(0, realm.prestige - abandoning_prestige);
        court.repute.patron = {};
    }
    post(world, realm, court,
         {.kind = LetterKind::intrigue, .third = command.rival, .intrigue = command.action});
    restate_abroad(world, realm);
}

double outlay(const World& world, const Realm& /*realm*/, const InvestAbroad& command) {
    return workshop_cost(world.rules, {}, command.good);
}

Objection check_command(const World& world, const Realm& realm, const InvestAbroad& command) {
    const Flag* flag = find_sighting(realm, command.port);
    if (flag == nullptr || find_relation(realm, flag->realm) == nullptr)
        return Refusal{RefusalCode::unheard_of, "port"};
    if (auto refusal = check_embassy(world, realm, flag->realm)) {
        if (refusal->field == "over") refusal->field = "port";
        return refusal;
    }
    if (std::ranges::count(workshop_goods, command.good) == 0)
        return hindered(Hindrance::not_a_trade, "good");
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const InvestAbroad& command) {
    Relation& court = *find_relation(realm, find_sighting(realm, command.port)->realm);
    const double cost = outlay(world, realm, command);
    court.embassy.invested += cost;
    post(world, realm, court,
         {.kind = LetterKind::investment, .port = command.port, .good = command.good, .gold = cost});
}

}  // namespace spindrift::sim
