// The check and the effect of each intent in state/player_intents.hpp and state/career_intents.hpp.
#pragma once

#include "sim/systems/players/objections.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::sim {

// watches/muster.cpp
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

// A new sloop for one who has none, or else a new purse. Returns her ship.
Ship& start_again(World& world, Player& player, PortId asked);

// absence.cpp
Objection check_intent(const World& world, const LayUp& intent);
Objection check_intent(const World& world, const SetStandingOrders& intent);
void apply_intent(World& world, const LayUp& intent);
void apply_intent(World& world, const SetStandingOrders& intent);

// sea_orders.cpp
Objection check_stops(const DeckView& deck, const std::vector<OrderedStop>& stops);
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

// estate/banking.cpp
Objection check_order(const DeckView& deck, const DepositGold& order);
Objection check_order(const DeckView& deck, const WithdrawGold& order);
Objection check_order(const DeckView& deck, const BorrowGold& order);
Objection check_order(const DeckView& deck, const RepayGold& order);
Objection check_order(const DeckView& deck, const Insure& order);
void carry_out(const Deck& deck, const DepositGold& order);
void carry_out(const Deck& deck, const WithdrawGold& order);
void carry_out(const Deck& deck, const BorrowGold& order);
void carry_out(const Deck& deck, const RepayGold& order);
void carry_out(const Deck& deck, const Insure& order);

// estate/warehouses.cpp
Objection check_order(const DeckView& deck, const BuyWarehouse& order);
Objection check_order(const DeckView& deck, const StoreGoods& order);
Objection check_order(const DeckView& deck, const LoadGoods& order);
void carry_out(const Deck& deck, const BuyWarehouse& order);
void carry_out(const Deck& deck, const StoreGoods& order);
void carry_out(const Deck& deck, const LoadGoods& order);

// estate/shares.cpp
Objection check_order(const DeckView& deck, const BuyShares& order);
Objection check_order(const DeckView& deck, const SellShares& order);
void carry_out(const Deck& deck, const BuyShares& order);
void carry_out(const Deck& deck, const SellShares& order);

// estate/shipyards.cpp
Objection check_order(const DeckView& deck, const BuyHull& order);
Objection check_order(const DeckView& deck, const RefitHull& order);
Objection check_intent(const World& world, const SellHull& intent);
void carry_out(const Deck& deck, const BuyHull& order);
void carry_out(const Deck& deck, const RefitHull& order);
void apply_intent(World& world, const SellHull& intent);

// estate/fleet.cpp
Objection check_consort(const World& world, const Player& player, ShipId consort);
Objection check_order(const DeckView& deck, const ShiftFlag& order);
Objection check_intent(const World& world, const SetRoute& intent);
void carry_out(const Deck& deck, const ShiftFlag& order);
void apply_intent(World& world, const SetRoute& intent);

// estate/offices.cpp
Objection check_order(const DeckView& deck, const TakeOffice& order);
Objection check_order(const DeckView& deck, const SetAgenda& order);
Objection check_intent(const World& world, const LeaveOffice& intent);
Objection check_intent(const World& world, const GrantThrone& intent);
void carry_out(const Deck& deck, const TakeOffice& order);
void carry_out(const Deck& deck, const SetAgenda& order);
void apply_intent(World& world, const LeaveOffice& intent);
void apply_intent(World& world, const GrantThrone& intent);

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
