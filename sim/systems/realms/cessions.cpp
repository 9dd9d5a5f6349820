// A port changes flag by treaty when its orders tell it to.
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double resentful_days = 240;
constexpr Tick last_dispatches = days(4);  // a capital stays so long, for its ports to hear first

// Savings and half-built works are lost, and whatever the old crown had decreed.
void suffer_conquest(World& world, Port& port, RealmId conqueror) {
    for (SocialClass& members : port.folk.classes) members.banked = 0;
    transfer(port.folk.bank.coin, port.fealty.chest.gold, port.folk.bank.coin);
    for (Project& project : std::exchange(port.projects, {}))
        deposit(port, project.gold, project.gold, Flow::grants);
    remove_modifiers(world, port, ModifierSource::decree);
    if (has_claim(port, conqueror)) return;
    agitate(port, world.rules.wars.conquest_militancy * foreign_share(world, port));
    bring_about(world, port, {Change::modifier, resentful_days, "newly_conquered"});
}

void found_successor(World& world, Port& seat, const Cession& cession) {
    const RealmId former = seat.fealty.realm;
    const PortId former_capital = seat.fealty.capital;
    const Government& government = government_of(world.rules, seat.fealty.statutes);
    lower_flag(world, seat);
    if (cession.liege)
        std::erase_if(seat.claims, [&](const RealmClaim& claim) { return claim.realm == former; });
    Realm& realm = found_realm(world, seat, government);
    Relation& parent = open_relation(world, realm, former, former_capital);
    parent.truce_until = world.now() + days(world.rules.wars.truce_days);
    parent.vassalage = cession.liege ? Bond::above : Bond::none;
    sit(world, realm);
    if (cession.liege) post(world, realm, parent, {.kind = LetterKind::homage});
    announce(world, EventKind::realm_founded,
             {.port = &seat,
              .cause = cession.liege ? Cause::vassalage : Cause::liberation,
              .realm = &realm,
              .other_realm = world.find(former)});
}

}  // namespace

void pass_to_conqueror(World& world, Port& port, RealmId conqueror) {
    const bool was_capital = port.fealty.capital == port.id;
    const Facts facts{.port = &port,
                      .cause = Cause::conquest,
                      .realm = world.find(port.fealty.realm),
                      .other_realm = world.find(conqueror)};
    if (was_capital) announce(world, EventKind::realm_ended, facts);
    announce(world, EventKind::port_ceded,
             {.port = &port, .realm = facts.other_realm, .other_realm = facts.realm});
    lower_flag(world, port);
    swear_to(world, port, *world.find(conqueror));
    suffer_conquest(world, port, conqueror);
}

void mind_cessions(World& world, Port& port) {
    const auto& cessions = port.fealty.statutes.cessions;
    const auto found = std::ranges::find(cessions, port.id, &Cession::port);
    if (found == cessions.end()) return;
    const Cession cession = *found;
    if (cession.to) {
        const Realm* seated = realm_seated_at(world, port);
        const bool waits = seated != nullptr && seated->provinces.size() > 1 &&
                           world.now() - seated->statutes.issued < last_dispatches;
        if (!waits && world.find(cession.to) != nullptr) pass_to_conqueror(world, port, cession.to);
        return;
    }
    if (cession.seat == port.id) return found_successor(world, port, cession);
    // The new capital is of the same cluster, and its flag can be seen from here.
    Realm* successor = realm_seated_at(world, world.port(cession.seat));
    if (successor == nullptr || successor->id == port.fealty.realm) return;
    leave_realm(world, port, Cause::liberation, successor);
    grant_claim(port, successor->id, never);
    swear_to(world, port, *successor);
}

}  // namespace spindrift::sim
