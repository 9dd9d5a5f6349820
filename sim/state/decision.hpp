#pragma once

#include <optional>

#include "sim/core/subject.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

// The rung of a ladder that fired.
// clang-format off
SPINDRIFT_ENUM(Reason, none,
    // Planning a voyage
    fetch_food, carry_aid, buy_hull, export_surplus, carry_migrants, backhaul, import_luxuries, scout, arm, ordered,
    // A merchant's day
    nothing_worth_sailing_for, refitting, blockaded, homeward, evade_raider, run_blockade, stand_and_fight, seek_larder,
    answer_distress, storm_driven, crew_risen, jury_rig,
    // Players
    captains_order, auto_travel, awaiting_orders, mates_venture,
    // Pirates
    turn_on_hunter, flee_hunter, defend_haven, shadow_besieger, run_to_mend, hunt_prey, hunt_timber, join_pack,
    resupply, fence_loot, raid_port, rove, blockade_port, lie_low, watch_lane,
    // Privateers
    hunt_pirate, shadow_pirate, break_off, besiege_haven, patrol, stand_down,
    // Drills
    lay_alongside, attack_run, haul_off, close_to_look,
    // Rulers
    saving, demolish_workshop, build_workshop, expand_navy, hold_festival, public_works, develop, switch_workshop,
    repair_workshop, build_raider, convert_workshop,
    // Convoys, and the end of a pirate's career
    cover_consort, escort_convoy, seek_pardon, feed_haven, join_haven,
    // Promises and settlers
    supply_ally, fill_contract, settle_ruin,
    // Realms
    carry_dispatch, answer_event, take_charter, restore_order, concede_reform, buy_reform, suppress_movement,
    start_research, appoint_party, call_election, ease_taxes, retrench, spend_more, repay_loan, take_loan,
    fill_stockpile, set_focus, take_decision, subsidise, close_workshop, crown_workshop, crown_work,
    // Ships in wartime
    carry_letter, hunt_enemy, give_battle, refuse_battle, keep_line, keep_out_of_action, blockade_enemy, land_troops,
    take_off_troops, guard_port, land_settlers, return_to_base, join_fleet, lie_in_ordinary,
    // Councils, of other realms
    accept_offer, decline_offer, demand_terms, sue_for_peace, call_ally, change_footing, send_squadron, widen_war,
    declare_war, fabricate_cause, press_claim, take_side, yield_crisis, build_dockyard, build_ship, raise_company,
    reduce_forces, recruit_leader, court_realm, subsidise_war, use_influence, invest_abroad, colonise, raise_colony,
    release_vassal)

SPINDRIFT_ENUM(Figure, none, food_days, expected_profit, least_profit, peril, distance, hull, hull_limit, odds,
    odds_wanted, prize_value, sails_seen, loot, danger, haven_strength, treasury, cost, score, loyalty, idle_days, condition,
    fleet, opinion, days_left,
    believed_loot, believed_risk,
    militancy, radicalism, support, debt, revenue, points, report_age, profit, true_odds, war_score, exhaustion,
    tension, influence, supply, companies, war_odds)
// clang-format on

struct Weighed {
    Figure figure = Figure::none;
    float value = 0;
    SPINDRIFT_FIELDS(figure, value)

    constexpr Weighed() = default;
    constexpr Weighed(Figure what, double amount) : figure(what), value(static_cast<float>(amount)) {}
};

// Why an actor is doing what it does: the rung, whom it concerns, and the figures that it weighed.
struct Decision {
    Reason reason = Reason::none;
    std::array<Weighed, 3> weighed{};
    PortId port;
    ShipId ship;
    Tick tick = 0;
    std::optional<Subject> other;  // of any kind
    SPINDRIFT_FIELDS(reason, weighed, port, ship, tick, other)
};

}  // namespace spindrift::sim
