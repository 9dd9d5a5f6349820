#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/refusals.hpp"
#include "sim/pipeline/intents.hpp"

namespace spindrift::protocol {

struct ObjectionView {
    sim::Refusal refusal;
    std::string fault = {};  // of an intent that could not be read
    SPINDRIFT_VIEW(Objection, "Why an order would be refused now")
    FIELD(reason) { return refusal.code; }
    FIELD(message) { return fault.empty() ? explain_alone(refusal) : fault; }
};

// Null if it would be obeyed.
inline std::optional<ObjectionView> objection(const sim::World& world, const sim::Intent& intent) {
    return if_any<ObjectionView>(check(world, intent));
}

// For each order that needs nothing filled in.
struct ObjectionsView {
    const sim::World& world;
    sim::PlayerId player;
    SPINDRIFT_VIEW()
    FIELD(steer) { return objection(world, sim::Steer{player}); }
    FIELD(provision) { return objection(world, sim::Provision{player}); }
    FIELD(repair) { return objection(world, sim::Repair{player}); }
    FIELD(arm) { return objection(world, sim::Arm{player}); }
    FIELD(take_contract) { return objection(world, sim::TakeContract{player}); }
    FIELD(take_marque) { return objection(world, sim::TakeMarque{player}); }
    FIELD(take_commission) { return objection(world, sim::TakeCommission{player}); }
    FIELD(break_off) { return objection(world, sim::BreakOff{player}); }
    FIELD(aim) { return objection(world, sim::AimAt{player}); }
    FIELD(strike) { return objection(world, sim::Strike{player}); }
    FIELD(raise_black_flag) { return objection(world, sim::RaiseBlackFlag{player}); }
    FIELD(hand_over) { return objection(world, sim::HandOver{player}); }
    FIELD(start_again) { return objection(world, sim::StartAgain{player}); }
    FIELD(lay_up) { return objection(world, sim::LayUp{player}); }
    FIELD(deposit) { return objection(world, sim::DepositGold{player}); }
    FIELD(withdraw) { return objection(world, sim::WithdrawGold{player}); }
    FIELD(borrow) { return objection(world, sim::BorrowGold{player}); }
    FIELD(repay) { return objection(world, sim::RepayGold{player}); }
    FIELD(insure) { return objection(world, sim::Insure{player}); }
    FIELD(buy_warehouse) { return objection(world, sim::BuyWarehouse{player}); }
    FIELD(leave_office) { return objection(world, sim::LeaveOffice{player}); }
};

}  // namespace spindrift::protocol
