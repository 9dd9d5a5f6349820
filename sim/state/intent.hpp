#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "sim/state/career_intents.hpp"
#include "sim/state/hindrance.hpp"
#include "sim/state/lanes.hpp"
#include "sim/state/player_intents.hpp"
#include "sim/state/realm_intents.hpp"
#include "sim/state/visitation.hpp"
#include "sim/state/war_intents.hpp"

namespace spindrift::sim {

// Sends a merchant that lies at home on a voyage of the sender's choosing, with her home's goods and gold.
struct SetVoyage {
    static constexpr std::string_view kind = "set_voyage";
    ShipId ship;
    std::vector<OrderedStop> stops;
    SPINDRIFT_FIELDS(ship, stops)
};

using Intent = std::variant<
    SetVoyage, Reweave, BeginVisitation, Cast, SignOn, SetSignOn, RemovePlayer, RenamePlayer, ReplaceToken,
    StartAgain, RecordWave, HandOver, PlanVoyage, SailTo, Travel, Steer, Buy, Sell, Provision, Repair, Arm,
    TakeContract, TakeCommission, Attack, BreakOff, AimAt, Strike, RaiseBlackFlag, SetBudget, SetStockpile,
    TakeLoan, RepayLoan, BuildWork, BuildWorkshop, CloseWorkshop, SetWorkshop, SetFocus, StartResearch,
    CallElection, AppointParty, EnactReform, TakeCharter, SuppressMovement, RestoreOrder, TakeDecision,
    ChooseOption, SetCouncil, SendEnvoy, AnswerOffer, ReleaseVassal, FabricateCause, DeclareWar, CallAlly,
    AddWarGoal, OfferPeace, SetInfluence, UseInfluence, InvestAbroad, PressClaim, TakeSide, YieldCrisis,
    BuildShip, RaiseCompany, Disband, RecruitLeader, SetFooting, SendSquadron, RecallSquadron, RaiseColony,
    TakeMarque, LayUp, SetStandingOrders, BuyHull, SellHull, RefitHull, ShiftFlag, SetRoute, DepositGold,
    WithdrawGold, BorrowGold, RepayGold, Insure, BuyWarehouse, StoreGoods, LoadGoods, BuyShares, SellShares,
    TakeOffice, LeaveOffice, SetAgenda, GrantThrone, SetRegency>;

SPINDRIFT_ENUM(RefusalCode, unknown_ship, unknown_port, not_a_merchant, not_at_home, bad_stops, bad_quantity,
               not_cargo, not_enough_stock, hold_too_small, plan_too_large, pin_off_chart, bad_link,
               link_too_long, port_off_net, net_split, lane_on_land, too_much_lane, unknown_player, bad_name,
               name_taken, bad_token_hash, sign_on_closed, muster_full, no_lawful_port, not_your_ship,
               no_ship, has_ship, too_soon, crew_risen, adrift, colours_down, bad_destination, already_there,
               bad_voyage, port_closed, bad_heading, bad_sail, not_in_port, not_at_sea, embargoed,
               none_for_sale, none_wanted, none_aboard, hold_full, cannot_afford, fully_stored,
               nothing_to_mend, already_mending, no_contract, has_contract, not_a_trader, too_few_guns,
               ill_regarded, not_in_sight, not_an_enemy, already_struck, not_fighting, no_quarter,
               already_pirate, already_visited, port_resting, too_many_visitations, already_ashore,
               no_visitation, visitation_over, not_the_visitor, no_miracle, not_ashore, not_enough_power,
               unknown_realm, unknown_name, not_a_province, out_of_bounds, treasury_short, no_credit,
               against_the_law, not_yet, already_so, lacks_support, not_possible, too_many_writs, bad_amount,
               too_few_points, unheard_of, no_cause, no_quarrel, not_the_leader, no_offer, not_great,
               too_few_forces, no_marque, no_shipyard, fleet_full, no_consort, not_alongside, fully_refitted,
               purse_short, bank_short, no_deposit, no_loan, nothing_to_insure, too_many_holdings,
               no_warehouse, warehouse_full, none_stored, no_workshop, no_shares, no_name, no_such_office,
               office_held, no_office, thrones_closed, not_yours, bad_gold, no_security, cargo_too_large,
               not_feared, not_at_her_seat, bad_agenda, bad_standing_order, already_laid_up, malformed,
               fetches_too_little)

// Why an intent cannot be carried out. Words are made from this at the edge.
struct Refusal {
    RefusalCode code{};
    std::string_view field;  // the part of the intent at fault
    double limit = 0;        // the most that would have been allowed, where that applies
    std::optional<Hindrance> hindrance = {};
    const Condition* unmet = nullptr;  // one of the world's rules
};

}  // namespace spindrift::sim
