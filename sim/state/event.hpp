#pragma once

#include <optional>
#include <string>

#include "sim/state/ship.hpp"

namespace spindrift::sim {

// Below the list: the fields that each kind fills, other than tick and position. A new kind goes last, since
// a kind's number helps to choose its wording.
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
    stores_bought, guns_bought, yard_paid, crew_paid, reward_paid, loan_taken, loan_repaid, stake_reclaimed)
// season: subject. storm: subject (its name), amount (radius). lanes_rewoven: amount (cells of lane).
// signed_on, started_again: ship, port, gold. made_port: ship, port. mate_took_helm: ship. colours_struck: ship, other_ship.
// cargo_bought, cargo_sold: ship, port, good, amount, gold. contract_taken: ship, port, good, gold, amount (days).
// contract_kept, contract_broken: port, good, and ship if she has one. A removed player's is ship_lost, cause paid_off.
// famine: port, cause (blockade, no_ships, poverty, chance with subject, or shortage). famine_ended: port.
// chance_event: port, subject, amount (days), and ship with cause contagion. chance_event_ended: port, subject.
// migration: port (arrived at), other_port (left), ship, amount (people).
// ship_launched: ship, port (her home), other_port (the yard, if elsewhere), gold; cause bought, beach_built or haven_built.
// ship_lost: ship, gold; cause foundered, storm (subject), gunfire or scuttled (other_ship), shore_guns (port), starved.
// ship_overdue: port, ship (id and name only). ship_returned, after being given up: port, ship.
// blown_adrift: ship, subject (the storm). hove_to: ship, amount (hull). aid_at_sea: ship (helper), other_ship.
// rich_voyage, the captain's best yet: ship, port, gold. promotion: ship, amount (rank).
// captain_retired, captain_deposed: ship, former. voyage_ordered: ship, port (first stop).
// mutiny: ship, cause (hunger or hardship). mutiny_quelled: ship. desertion: ship, port (new home), other_port (old).
// turned_pirate: ship, port (old home), former if command changed; cause own_choice, seized, mutiny or haven_fell.
// battle, the first broadside: ship (attacker), other_ship. broke_off: ship, other_ship.
// plunder: ship (pirate), other_ship, gold, amount (cargo). prize_taken, prize_recovered: ship (victor), other_ship, former.
// raid: ship, port, gold, amount (food). blockade, siege: ship, port.
// bounty_posted: port, ship (pirate), gold. bounty_paid: ship (hunter), other_ship, gold.
// privateer_commissioned, privateer_stood_down: ship, port.
// rebellion: port; cause hunger, chance (subject), graft, disorder or hardship. rebellion_quelled: port.
// overthrow: port, former, gold (hoard seized), cause graft or hardship. succession: port, former. scandal: port, gold.
// tax_raised, tax_cut, tariff_set: port, amount (the new rate). exports_held: port, good.
// garrison_raised, hull_ordered: port. festival, public_works, development: port, gold.
// workshop_*: port, good, gold; switched also has subject (the old good).
// haven_fell: port, former. haven_redeemed: port, ship, former.
// alliance to betrayal: port (whose mind it is), other_port. turned_away: port, other_port (her home), ship.
// aid_convoy, on delivery: port (helped), other_port (giver), ship, amount (food).
// contract_posted: port, good, gold. contract_closed: port, good; cause purse_spent, stocked or expired.
// visitation_began: port, subject (the player's name, if any). miracle: port, amount (witnesses); cause rain or food.
// visitation_ended: port, amount (believers); cause care, ritual, favouritism or none.
// word_of_miracle: port (told), other_port (visited), ship; cause care, ritual or favouritism.
// stores_bought to loan_repaid, which only a player's log has: ship, port, gold; reward_paid also has good.
// stake_reclaimed: ship, gold, amount (cargo).

SPINDRIFT_ENUM(Cause, none, chance, contagion, blockade, no_ships, poverty, shortage, bought, beach_built, haven_built,
    foundered, storm, gunfire, scuttled, shore_guns, starved, paid_off, hunger, hardship, graft, disorder, own_choice, seized,
    mutiny, haven_fell, purse_spent, stocked, expired, rain, food, care, ritual, favouritism)
// clang-format on

SPINDRIFT_ENUM(Office, captain, pirate_captain, privateer_captain, magistrate, pirate_lord)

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
    SPINDRIFT_FIELDS(kind, tick, position, port, other_port, ship, other_ship, former, cause, good, amount,
                     gold, subject)
};

}  // namespace spindrift::sim
