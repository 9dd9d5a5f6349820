// The captains who take their orders from outside the simulation.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/state/career.hpp"
#include "sim/state/estate.hpp"
#include "sim/state/port.hpp"

namespace spindrift::sim {

// Why a passage ended.
SPINDRIFT_ENUM(Halt, arrived, encounter, ordered, no_way, storm, port_closed, disabled)

// Auto-travel: a course that she follows until something calls for her captain.
struct Passage {
    PortId port;  // none if she is bound for a point
    Vec2 goal;
    bool under_way = false;
    double least_left = 0;  // the shortest that the way ahead has been
    Tick gained = 0;        // and when
    std::optional<Halt> halt;
    ShipId met;  // whom she halted for
    SPINDRIFT_FIELDS(port, goal, under_way, least_left, gained, halt, met)
};

// What one port thinks of a player, from -1 to 1.
struct Regard {
    PortId port;
    double value = 0;
    SPINDRIFT_FIELDS(port, value)
};

// A port's contract, which the player has taken for herself along with its purse.
struct Charter {
    PortId port;
    Contract contract;
    SPINDRIFT_FIELDS(port, contract)
};

struct Player {
    PlayerId id;
    std::string name;
    std::string token_hash;  // SHA-256, in hex; the token itself is kept nowhere
    PersonId person;         // the captain whom the sea knows by that name
    ShipId ship;             // the last that she was given, which may be lost
    Tick signed_on = 0;
    Tick ashore_since = -1;  // when she lost her ship; -1 while she has one
    std::uint32_t ships_lost = 0;
    double debt = 0;  // every purse after the first is a loan

    PortId berth;  // the port whose news she has heard since she last made fast
    bool repairing = false;
    double yard_bill = 0;  // paid as the work went on, and not yet in her log
    Passage passage;
    std::vector<ShipId> sighted;  // enemies in sight that have halted her once already
    std::vector<std::uint32_t> storms_sighted;
    Purchases purchases;
    std::optional<Charter> charter;
    std::vector<Regard> regards;   // sorted by port and bounded
    std::vector<Event> incidents;  // the last few things to befall her ship, oldest first; no rule reads them

    std::uint32_t furthest_wave = 0;  // in drills; no rule reads it

    StandingOrders orders;
    std::optional<Absence> absence;  // her latest
    bool laying_up = false;          // at the next port, by her own order
    bool laid_up = false;

    Title title;
    std::vector<HiredShip> fleet;
    std::vector<Holding> holdings;  // sorted by port
    std::vector<GoodName> names;    // bounded
    double fame = 0;
    double infamy = 0;
    std::optional<Appointment> office;
    std::vector<Milestone> milestones;  // oldest first, and thinner with age

    SPINDRIFT_FIELDS(id, name, token_hash, person, ship, signed_on, ashore_since, ships_lost, debt, berth,
                     repairing, yard_bill, passage, sighted, storms_sighted, purchases, charter, regards,
                     incidents, furthest_wave, orders, absence, laying_up, laid_up, title, fleet, holdings,
                     names, fame, infamy, office, milestones)

    [[nodiscard]] bool is_away() const { return absence && absence->ended < 0; }
};

struct Muster {
    bool open = true;
    std::uint32_t most_players = 200;
    std::uint32_t signed_on = 0;  // ever, so an id is never reused
    std::vector<Player> players;  // sorted by id
    SPINDRIFT_FIELDS(open, most_players, signed_on, players)
};

}  // namespace spindrift::sim
