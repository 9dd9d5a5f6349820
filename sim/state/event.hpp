#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/subject.hpp"
#include "sim/state/ship.hpp"

namespace spindrift::sim {

// Each has a line in protocol/words/kinds.cpp, which says what it holds. A new kind goes last, since a kind's
// number helps to choose its wording.
// clang-format off
SPINDRIFT_ENUM(EventKind,
    season, storm, lanes_rewoven,
    signed_on, started_again, made_port, cargo_bought, cargo_sold, contract_taken, contract_kept, contract_broken,
    colours_struck, mate_took_helm,
    famine, famine_ended, chance_event, chance_event_ended, migration,
    ship_launched, ship_lost, ship_overdue, ship_returned, blown_adrift, hove_to, aid_at_sea,
    rich_voyage, promotion, captain_retired, voyage_ordered,
    mutiny, mutiny_quelled, captain_deposed, desertion, turned_pirate,
    battle, broke_off, plunder, prize_taken, prize_recovered, raid, blockade, bounty_posted, bounty_paid,
    privateer_commissioned, privateer_stood_down,
    rebellion, rebellion_quelled, overthrow, succession, scandal,
    tax_raised, tax_cut, tariff_set, exports_held, garrison_raised, hull_ordered, festival, public_works, development,
    workshop_built, workshop_demolished, workshop_switched, workshop_repaired,
    haven_fell, siege, haven_redeemed,
    alliance, alliance_ended, rivalry, embargo, embargo_lifted, betrayal, turned_away, aid_convoy,
    contract_posted, contract_closed,
    visitation_began, miracle, visitation_ended, word_of_miracle,
    stores_bought, guns_bought, yard_paid, crew_paid, reward_paid, loan_taken, loan_repaid, stake_reclaimed,
    pardoned, work_built, work_lost, port_ruined, port_resettled, supply_agreed,
    realm_founded, charter_taken, realm_ended, port_joined, port_seceded, port_written_off, claim_made,
    ruler_raised, succession_disputed, government_changed, dispatch_lost, treasure_landed,
    budget_set, loan_raised, bankruptcy, workshop_enlarged,
    election_called, election_held, party_appointed, reform_enacted, focus_set, decision_taken,
    realm_event, option_chosen, movement_formed, movement_suppressed, port_seized, port_retaken, crime_wave,
    technology_learned, invention_made, learning_lost,
    pact_made, pact_ended, call_refused, pretext_found, plot_discovered, war_declared, war_joined, war_goal_added,
    peace_refused, war_left, war_ended, terms_imposed, port_ceded, mobilised, demobilised, marque_issued, company_raised,
    leader_raised, leader_lost, squadron_sailed, sea_battle, ship_captured, troops_landed, troops_drowned, land_battle,
    siege_laid, port_occupied, port_relieved, power_rose, power_fell, influence_used, invested_abroad, crisis_began,
    crisis_backed, crisis_ended, settlers_landed, colony_founded, colony_raised, marque_taken,
    rules_changed, sea_stirred, announcement,
    laid_up, hull_bought, hull_sold, refitted, flag_shifted, prize_kept, consort_lost, route_set, purse_settled,
    deposited, withdrawn, borrowed, bank_repaid, loan_called, bank_failed, insured, claim_paid,
    warehouse_bought, goods_stored, goods_loaded, shares_bought, shares_sold, shares_lost, office_taken, office_lost)

SPINDRIFT_ENUM(Cause, none, chance, contagion, blockade, no_ships, poverty, shortage, bought, beach_built, haven_built,
    foundered, storm, gunfire, scuttled, shore_guns, starved, paid_off, hunger, hardship, graft, disorder, own_choice, seized,
    mutiny, haven_fell, purse_spent, stocked, expired, rain, food, care, ritual, favouritism,
    pardon, raid, outlawry, misrule, plunder, embargo, stale_news, no_seller, too_few_hulls, lean_season, late_cargo, ruin, no_berth,
    rebels, silence, united, dwindled, capital_lost, death, vote, reform, revolution,
    crown_built, war, alliance, access, subsidy, vassalage, sphere, claim, pretext, broken_truce, crisis, intervention,
    victory, white_peace, lapsed, conceded, backed_down, liberation, independence, conquest, repulsed, battle, recalled,
    task_done, outmatched, unsupplied, peace)
// clang-format on

SPINDRIFT_ENUM(Office, captain, pirate_captain, privateer_captain, magistrate, pirate_lord, sovereign,
               navy_captain, admiral, general)

// Whoever held command, and so kept the log, once the event had happened.
struct Keeper {
    PersonId id;
    std::string name;
    Office office{};
    SPINDRIFT_FIELDS(id, name, office)
};

// Actors carry their names, so that an event can be told long after they are gone.
struct PortActor {
    PortId id;
    std::string name;
    Keeper keeper;
    SPINDRIFT_FIELDS(id, name, keeper)
};

struct ShipActor {
    ShipId id;
    std::string name;
    Keeper keeper;
    HullClass hull_class{};
    Role role{};
    PortId home;
    SPINDRIFT_FIELDS(id, name, keeper, hull_class, role, home)
};

// The part that a subject plays in an event. A new one goes last, as a new kind of event does.
SPINDRIFT_ENUM(Part, port, other_port, ship, other_ship, storm, realm, other_realm, war, crisis)

// A subject of any kind, as it was then.
struct Party {
    Part part{};
    Subject subject;
    std::string name;
    std::optional<Keeper> keeper;
    SPINDRIFT_FIELDS(part, subject, name, keeper)
};

struct Event {
    EventKind kind{};
    Tick tick = 0;
    Vec2 position;
    std::optional<PortActor> port;
    std::optional<PortActor> other_port;
    std::optional<ShipActor> ship;
    std::optional<ShipActor> other_ship;
    std::optional<Keeper> former;  // who gave up command
    Cause cause = Cause::none;
    std::optional<Good> good;
    double amount = 0;
    double gold = 0;
    std::string subject;
    std::vector<Party> others;     // the parties that have no field above
    std::optional<Keeper> leader;  // the admiral or general who led for `realm`
    std::optional<Keeper> other_leader;
    SPINDRIFT_FIELDS(kind, tick, position, port, other_port, ship, other_ship, former, cause, good, amount,
                     gold, subject, others, leader, other_leader)
};

}  // namespace spindrift::sim
