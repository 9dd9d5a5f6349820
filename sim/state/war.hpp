// Wars, crises, races for empty islands and squadrons at sea, as they truly are. No council reads these.
#pragma once

#include "sim/state/abroad.hpp"
#include "sim/state/event.hpp"

namespace spindrift::sim {

struct Treaty {
    Tick made = 0;
    Cause how{};
    std::optional<Camp> victor;
    std::vector<WarGoal> terms;
    SPINDRIFT_FIELDS(made, how, victor, terms)
};

// A realm that left a war before its end.
struct Dropout {
    Belligerent who;
    Camp camp{};
    Tick left = 0;
    SPINDRIFT_FIELDS(who, camp, left)
};

// A port that changed hands by siege.
struct Capture {
    PortId port;
    Camp by{};
    Tick tick = 0;
    bool relieved = false;  // it went back to its own realm
    SPINDRIFT_FIELDS(port, by, tick, relieved)
};

struct War {
    WarId id;
    std::string name;
    Tick began = 0;
    Cause grounds{};
    WarGoal aim;               // with which it was declared
    CrisisId crisis;           // that it came of
    double believed_odds = 1;  // the attacker's, as it declared
    double true_odds = 1;
    Sides sides;
    std::vector<Dropout> dropouts;
    Tick stirred = 0;  // by a battle, a siege or an occupation
    Reckoning reckoning;
    std::vector<float> scores;      // a day apart
    std::vector<Battle> battles;    // the latest; by its camps
    std::vector<Capture> captures;  // likewise
    EnumArray<Camp, double> dead;
    EnumArray<Camp, double> ships_lost;
    std::optional<Treaty> treaty;
    SPINDRIFT_FIELDS(id, name, began, grounds, aim, crisis, believed_odds, true_odds, sides, dropouts,
                     stirred, reckoning, scores, battles, captures, dead, ships_lost, treaty)
};

struct Crisis {
    CrisisId id;
    std::string name;
    Tick began = 0;
    Sides sides;                      // its one goal is the claim
    std::vector<Belligerent> powers;  // that were asked to take a side
    double temperature = 0;           // at 1 it is war
    std::vector<float> temperatures;  // a day apart
    Tick ended = 0;
    Cause outcome{};  // none while it lasts
    WarId war;
    SPINDRIFT_FIELDS(id, name, began, sides, powers, temperature, temperatures, ended, outcome, war)
};

struct Stake {
    RealmId realm;
    std::uint32_t level = 0;
    Tick landed = 0;  // last
    SPINDRIFT_FIELDS(realm, level, landed)
};

SPINDRIFT_ENUM(RacePhase, open, contest, won)

struct Race {
    PortId port;
    RacePhase phase{};
    Tick since = 0;
    std::vector<Stake> stakes;  // the highest first
    SPINDRIFT_FIELDS(port, phase, since, stakes)
};

// What a squadron will have to tell when it comes home.
struct Journal {
    double battles = 0;  // war score, for its own side
    RealmId foe;
    double men_lost = 0;
    bool taken = false;  // its objective, when it was last seen
    bool besieging = false;
    std::vector<Flag> sightings;
    std::optional<Prospectus> isle;
    SPINDRIFT_FIELDS(battles, foe, men_lost, taken, besieging, sightings, isle)
};

// It knows its sealed orders, what it sees, and what it is told at friendly ports.
struct Squadron {
    SquadronId id;
    RealmId realm;
    PortId base;
    SealedOrders orders;
    std::vector<ShipHandle> ships;  // in the order of the line; the first wears the flag
    std::optional<Leader> admiral;
    Tick heard = 0;                 // when the last statutes that it has read were issued
    std::vector<RealmId> harbours;  // that are open to it, besides its own
    double supply = 1;
    bool landed = false;  // it has troops ashore
    Cause done{};         // why it is going home; none until it is
    PortId calling_at;    // for victuals
    Tick next_call = 0;
    Journal journal;
    SPINDRIFT_FIELDS(id, realm, base, orders, ships, admiral, heard, harbours, supply, landed, done,
                     calling_at, next_call, journal)
};

struct Strife {
    std::vector<War> wars;       // that last, in order of id
    std::vector<War> past_wars;  // the latest to end
    std::vector<Crisis> crises;  // those that last and the latest to end, in order of id
    std::vector<Race> races;
    std::vector<Squadron> squadrons;  // in order of id
    std::uint32_t wars_begun = 0;
    std::uint32_t crises_begun = 0;
    std::uint32_t squadrons_sent = 0;
    SPINDRIFT_FIELDS(wars, past_wars, crises, races, squadrons, wars_begun, crises_begun, squadrons_sent)
};

}  // namespace spindrift::sim
