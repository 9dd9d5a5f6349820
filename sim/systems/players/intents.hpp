// The check and the effect of each intent in state/player_intents.hpp.
#pragma once

#include "sim/state/intent.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::sim {

using Objection = std::optional<Refusal>;

// muster.cpp
Objection check_intent(const World& world, const SignOn& intent);
Objection check_intent(const World& world, const SetSignOn& intent);
Objection check_intent(const World& world, const RemovePlayer& intent);
Objection check_intent(const World& world, const RenamePlayer& intent);
Objection check_intent(const World& world, const ReplaceToken& intent);
Objection check_intent(const World& world, const StartAgain& intent);
Objection check_intent(const World& world, const RecordWave& intent);
Objection check_intent(const World& world, const HandOver& intent);
void apply_intent(World& world, const SignOn& intent);
void apply_intent(World& world, const SetSignOn& intent);
void apply_intent(World& world, const RemovePlayer& intent);
void apply_intent(World& world, const RenamePlayer& intent);
void apply_intent(World& world, const ReplaceToken& intent);
void apply_intent(World& world, const StartAgain& intent);
void apply_intent(World& world, const RecordWave& intent);
void apply_intent(World& world, const HandOver& intent);

// Whether the player has a ship, it is the one named, and its crew is listening.
Objection check_command(const World& world, PlayerId player, ShipId named);
// Any order takes the helm back from the mate, and ends a venture of the mate's own.
Deck come_on_deck(World& world, PlayerId player);

// sea_orders.cpp
Objection check_order(const DeckView& deck, const PlanVoyage& order);
Objection check_order(const DeckView& deck, const SailTo& order);
Objection check_order(const DeckView& deck, const Travel& order);
Objection check_order(const DeckView& deck, const Steer& order);
void carry_out(const Deck& deck, const PlanVoyage& order);
void carry_out(const Deck& deck, const SailTo& order);
void carry_out(const Deck& deck, const Travel& order);
void carry_out(const Deck& deck, const Steer& order);

// quay_orders.cpp
Objection check_order(const DeckView& deck, const Buy& order);
Objection check_order(const DeckView& deck, const Sell& order);
Objection check_order(const DeckView& deck, const Provision& order);
Objection check_order(const DeckView& deck, const Repair& order);
Objection check_order(const DeckView& deck, const Arm& order);
Objection check_order(const DeckView& deck, const TakeContract& order);
Objection check_order(const DeckView& deck, const TakeCommission& order);
Objection check_order(const DeckView& deck, const TakeMarque& order);
void carry_out(const Deck& deck, const Buy& order);
void carry_out(const Deck& deck, const Sell& order);
void carry_out(const Deck& deck, const Provision& order);
void carry_out(const Deck& deck, const Repair& order);
void carry_out(const Deck& deck, const Arm& order);
void carry_out(const Deck& deck, const TakeContract& order);
void carry_out(const Deck& deck, const TakeCommission& order);
void carry_out(const Deck& deck, const TakeMarque& order);

// fighting_orders.cpp
Objection check_order(const DeckView& deck, const Attack& order);
Objection check_order(const DeckView& deck, const BreakOff& order);
Objection check_order(const DeckView& deck, const AimAt& order);
Objection check_order(const DeckView& deck, const Strike& order);
Objection check_order(const DeckView& deck, const RaiseBlackFlag& order);
void carry_out(const Deck& deck, const Attack& order);
void carry_out(const Deck& deck, const BreakOff& order);
void carry_out(const Deck& deck, const AimAt& order);
void carry_out(const Deck& deck, const Strike& order);
void carry_out(const Deck& deck, const RaiseBlackFlag& order);

template <class Intended>
concept ShipOrder = requires(const Deck& deck, const Intended& order) { carry_out(deck, order); };

template <ShipOrder Intended>
Objection check_intent(const World& world, const Intended& order) {
    if (auto refusal = check_command(world, order.player, order.ship)) return refusal;
    return check_order({world, *find_player(world, order.player), *commanded_ship(world, order.player)},
                       order);
}

template <ShipOrder Intended>
void apply_intent(World& world, const Intended& order) {
    const Deck deck = come_on_deck(world, order.player);
    // Laying the guns leaves the helm alone.
    if (deck.player.passage.under_way && !std::is_same_v<Intended, AimAt>) halt(deck, Halt::ordered);
    carry_out(deck, order);
}

}  // namespace spindrift::sim
