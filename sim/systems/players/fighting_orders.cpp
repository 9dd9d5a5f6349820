// Orders that begin, shape and end a fight. The guns themselves are everyone's.
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/systems/players/charters.hpp"
#include "sim/systems/players/fighting.hpp"
#include "sim/systems/players/intents.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::sim {
namespace {

using enum RefusalCode;

}  // namespace

const Ship* adversary_of(const World& world, const Ship& ship) {
    const Ship* quarry = world.find(quarry_of(ship));
    return quarry != nullptr ? quarry : pursuer_of(world, ship);
}

Objection check_target(const DeckView& deck, const Ship* target) {
    const auto& [world, player, ship] = deck;
    const double sight = world.rules.players.sight_range;
    if (target == nullptr || world.helm(*target).moored ||
        !within(world.position(ship), world.position(*target), sight))
        return Refusal{not_in_sight, "target", sight};
    if (!hostile(world, ship, *target)) return Refusal{not_an_enemy, "target"};
    if (target->robbed_by && world.now() < target->respite_until) return Refusal{already_struck, "target"};
    return std::nullopt;
}

const Ship* pursuer_of(const World& world, const Ship& ship) {
    if (world.helm(ship).moored) return nullptr;
    const auto after_her = [&](const Ship& other) {
        return quarry_of(other) == ship.handle && hostile(world, ship, other);
    };
    for (const Among among : {Among::warships, Among::merchants}) {
        const Ship* found =
            nearest_ship(world, world.position(ship), world.rules.players.sight_range, among, after_her);
        if (found != nullptr) return found;
    }
    return nullptr;
}

Objection check_order(const DeckView& deck, const Attack& order) {
    if (deck.ship.doing<Adrift>()) return Refusal{adrift};
    return check_target(deck, deck.world.find(deck.world.handle_of(order.target)));
}

void carry_out(const Deck& deck, const Attack& order) {
    give_order(deck.world, deck.ship,
               {Chasing{deck.world.handle_of(order.target), deck.world.now()},
                {.reason = Reason::captains_order, .ship = order.target}});
}

Objection check_order(const DeckView& deck, const BreakOff& /*order*/) {
    if (deck.ship.doing<Adrift>()) return Refusal{adrift};
    return adversary_of(deck.world, deck.ship) == nullptr ? Refusal{not_fighting} : Objection{};
}

void carry_out(const Deck& deck, const BreakOff& /*order*/) {
    const auto& [world, player, ship] = deck;
    const Ship& foe = *adversary_of(world, ship);
    if (quarry_of(ship) && ship.foe == foe.handle)
        announce(world, EventKind::broke_off, {.ship = &ship, .other_ship = &foe});
    give_order(world, ship, {Fleeing{foe.handle}, {.reason = Reason::captains_order, .ship = foe.handle.id}});
}

Objection check_order(const DeckView& /*deck*/, const AimAt& /*order*/) {
    return std::nullopt;
}

void carry_out(const Deck& deck, const AimAt& order) {
    deck.ship.aim = order.at;
}

Objection check_order(const DeckView& deck, const Strike& /*order*/) {
    if (deck.ship.role == Role::pirate) return Refusal{no_quarter};
    return pursuer_of(deck.world, deck.ship) == nullptr ? Refusal{not_fighting} : Objection{};
}

void carry_out(const Deck& deck, const Strike& /*order*/) {
    const auto& [world, player, ship] = deck;
    announce(world, EventKind::colours_struck, {.ship = &ship, .other_ship = pursuer_of(world, ship)});
    ship.striking = true;
    deck.await_orders();
}

Objection check_order(const DeckView& deck, const RaiseBlackFlag& /*order*/) {
    if (deck.ship.role == Role::pirate) return Refusal{already_pirate};
    if (deck.ship.doing<Adrift>()) return Refusal{adrift};
    return deck.port() != nullptr ? Refusal{not_at_sea} : Objection{};
}

void carry_out(const Deck& deck, const RaiseBlackFlag& /*order*/) {
    const auto& [world, player, ship] = deck;
    const Port& home = world.port(ship.home);
    give_up_charter(world, player);
    earn_name(world, player, home.id, -world.rules.players.piracy_regard);
    raise_black_flag(world, ship, true);
    deck.await_orders();
    announce(world, EventKind::turned_pirate, {.port = &home, .ship = &ship, .cause = Cause::own_choice});
}

}  // namespace spindrift::sim
