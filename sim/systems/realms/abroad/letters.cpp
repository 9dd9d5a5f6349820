#include <utility>

#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/treaties.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr double kindness = 0.12;
constexpr double offence = -0.2;

void lay_before_council(Realm& realm, const Letter& offer) {
    std::erase_if(realm.abroad.offers,
                  [&](const Letter& old) { return old.from == offer.from && old.kind == offer.kind; });
    realm.abroad.offers.push_back(offer);
}

// A vassal has no choice.
void read_call(World& world, Realm& realm, const Letter& call) {
    lay_before_council(realm, call);
    const AnswerOffer obedience{realm.id, call.from, Overture::call};
    if (find_relation(realm, call.from)->vassalage == Bond::above && !check_intent(world, obedience))
        ordain(world, realm, obedience);
}

void read_peace(World& world, Realm& realm, const Letter& offer) {
    const War* war = find_war(world, offer.quarrel.war);
    const bool closed = find_quarrel(realm, offer.quarrel.war) == nullptr &&
                        (war == nullptr || !war->sides.camp_of(realm.id));
    if (closed)
        return post(world, realm, offer.from, offer.repute.capital,
                    copy_of_treaty(world, offer.quarrel, offer.from, realm.id));
    learn_of(world, realm, offer.quarrel);
    lay_before_council(realm, offer);
}

Favour lower(Favour regard) {
    return regard == Favour::hostile ? regard : static_cast<Favour>(static_cast<int>(regard) - 1);
}

// What a great power's embassy does at this court. Whoever it is done to is told.
void suffer_intrigue(World& world, Realm& realm, const Letter& letter) {
    Relation& power = *find_relation(realm, letter.from);
    Relation* rival = find_relation(realm, letter.third);
    const Relation* patron = bound_to(realm, &Relation::sphere, Bond::above);
    const auto tell = [&](const Relation& told, Intrigue intrigue) {
        post(world, realm, told, {.kind = LetterKind::slight, .third = letter.from, .intrigue = intrigue});
    };
    if (letter.intrigue == Intrigue::raise_regard) {
        power.regard = std::min(Favour::friendly, static_cast<Favour>(static_cast<int>(power.regard) + 1));
    } else if (letter.intrigue == Intrigue::add_to_sphere) {
        if (is_great(realm) || (patron != nullptr && patron != &power) ||
            war_with(realm, letter.from) != nullptr)
            return tell(power, Intrigue::remove_from_sphere);
        enter_sphere(world, realm, letter.from);
        announce(world, EventKind::pact_made,
                 {.cause = Cause::sphere, .realm = &realm, .other_realm = world.find(letter.from)});
        return;
    } else if (letter.intrigue == Intrigue::remove_from_sphere) {
        if (patron == nullptr) return;
        announce(world, EventKind::pact_ended,
                 {.cause = Cause::sphere, .realm = &realm, .other_realm = world.find(patron->realm)});
        return enter_sphere(world, realm, {});
    } else {
        if (rival == nullptr || rival->regard > power.regard) return;
        if (letter.intrigue == Intrigue::lower_regard) rival->regard = lower(rival->regard);
        tell(*rival, letter.intrigue);
    }
    announce(world, EventKind::influence_used,
             {.subject = name_of(letter.intrigue), .realm = &realm, .other_realm = world.find(letter.from)});
}

void suffer_slight(const World& world, Realm& realm, const Letter& letter) {
    Relation& court = *find_relation(realm, letter.from);
    Embassy& embassy = court.embassy;
    const double slight_days = world.rules.powers.slight_days;
    if (letter.intrigue == Intrigue::remove_from_sphere) court.sphere = Bond::none;
    if (letter.intrigue == Intrigue::lower_regard) embassy.regard = lower(embassy.regard);
    if (letter.intrigue == Intrigue::expel) embassy.influence = 0;
    if (letter.intrigue == Intrigue::ban) embassy.banned_until = world.now() + days(slight_days);
    if (letter.intrigue >= Intrigue::discredit)
        embassy.discredited_until =
            letter.intrigue == Intrigue::discredit ? world.now() + days(slight_days / 2) : 0;
    if (Relation* rival = find_relation(realm, letter.third)) sway(*rival, offence / 2);
}

void take_investment(World& world, Realm& realm, const Letter& letter) {
    Province* province = find_province(realm, letter.port);
    if (province == nullptr || province->writs.size() >= most_writs) return;
    draw_writ(world, realm, *province,
              {.kind = WritKind::build_workshop, .gold = letter.gold, .good = letter.good});
    announce(world, EventKind::invested_abroad,
             {.port = &world.port(letter.port),
              .good = letter.good,
              .gold = letter.gold,
              .realm = &realm,
              .other_realm = world.find(letter.from)});
}

void read_letter(World& world, Realm& realm, const Letter& letter) {
    using enum LetterKind;
    Relation& from = open_relation(world, realm, letter.from, letter.repute.capital);
    if (letter.written >= from.heard || from.repute.ports == 0) from.repute = letter.repute;
    from.heard = std::max(from.heard, letter.written);
    switch (letter.kind) {
        case alliance:
        case access:
        case appeal:
            return lay_before_council(realm, letter);
        case call:
            return read_call(world, realm, letter);
        case peace:
            return read_peace(world, realm, letter);
        case acceptance:
            if (war_with(realm, letter.from) == nullptr)
                (letter.about == alliance ? from.allied : from.has_access) = true;
            return sway(from, 2 * kindness);
        case refusal:
            return sway(from, offence / 2);
        case renunciation:
            from.allied = false;
            return sway(from, 2 * offence);
        case goodwill:
            return sway(from, kindness);
        case insult:
            return sway(from, offence);
        case payment:
            return sway(from, kindness / 2);
        case investment:
            return take_investment(world, realm, letter);
        case homage:
            from.vassalage = Bond::below;
            return;
        case release:
            from.vassalage = Bond::none;
            return;
        case declaration:
            return learn_of(world, realm, letter.quarrel);
        case tidings:
            if (find_quarrel(realm, letter.quarrel.war, letter.quarrel.crisis) != nullptr)
                learn_of(world, realm, letter.quarrel);
            return;
        case treaty:
            return honour(world, realm, letter);
        case intrigue:
            return suffer_intrigue(world, realm, letter);
        case slight:
            return suffer_slight(world, realm, letter);
    }
}

}  // namespace

void open_letters(World& world, Realm& realm) {
    for (const Letter& letter : std::exchange(realm.abroad.inbox, {})) read_letter(world, realm, letter);
    restate_abroad(world, realm);
    confer(world, realm, world.port(realm.capital));
}

}  // namespace spindrift::sim
