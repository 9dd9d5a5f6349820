// A capital's papers on other realms and on its own forces. All of it is belief.
#pragma once

#include "sim/state/ship.hpp"

namespace spindrift::sim {

// Where another realm stands to this one.
SPINDRIFT_ENUM(Bond, none, below, above)

// A great power's, at a lesser court.
struct Embassy {
    std::uint32_t priority = 0;
    double influence = 0;
    Favour regard = Favour::neutral;
    Tick discredited_until = 0;
    Tick banned_until = 0;
    double invested = 0;
    SPINDRIFT_FIELDS(priority, influence, regard, discredited_until, banned_until, invested)
};

struct Relation {
    RealmId realm;
    Repute repute;
    Tick heard = 0;
    double opinion = 0;  // -1 to 1
    bool allied = false;
    bool has_access = false;  // to the other's harbours
    bool subsidised = false;
    Bond vassalage{};
    Bond sphere{};
    Tick truce_until = 0;
    Tick reparations_until = 0;     // owed to the other
    Tick approached = -never;       // when an envoy was last sent there
    std::vector<Respite> pretexts;  // war goals that it has fabricated a cause for, until they go stale
    Embassy embassy;
    Favour regard = Favour::neutral;  // for the other's embassy here

    // Reckoned daily.
    double odds = 1;
    double grudges = 0;  // the other's ports on which this realm has a claim
    bool borders = false;
    SPINDRIFT_FIELDS(realm, repute, heard, opinion, allied, has_access, subsidised, vassalage, sphere,
                     truce_until, reparations_until, approached, pretexts, embassy, regard, odds, grudges,
                     borders)
};

// A cause of war in the making.
struct Plot {
    RealmId against;
    std::string goal;
    double progress = 0;
    bool discovered = false;
    SPINDRIFT_FIELDS(against, goal, progress, discovered)
};

// An empty island, as the last ship to go there found it.
struct Prospectus {
    PortId port;
    Tick sent = -never;
    Tick staked = 0;  // when its settlers first landed
    std::uint32_t level = 0;
    RealmId rival;
    double tension = 0;
    bool won = false;
    bool closed = false;  // settled, or lost to another
    SPINDRIFT_FIELDS(port, sent, staked, level, rival, tension, won, closed)
};

struct ForeignOffice {
    double points = 0;
    double infamy = 0;
    double exhaustion = 0;  // 0 to 1
    Tick disarmed_until = 0;
    std::optional<Plot> plot;
    std::vector<Relation> relations;  // bounded
    std::vector<Flag> ports;          // of other realms; bounded
    std::vector<Quarrel> quarrels;
    std::vector<Prospectus> isles;  // bounded
    std::vector<Letter> inbox;      // landed and not yet read
    std::vector<Letter> offers;     // read and not yet answered
    std::vector<Dispatch> outbox;   // waiting for a ship
    double peaceful_days = 0;       // since it last took itself to be at war
    SPINDRIFT_FIELDS(points, infamy, exhaustion, disarmed_until, plot, relations, ports, quarrels, isles,
                     inbox, offers, outbox, peaceful_days)
};

// `land` is on an enemy's port, or on one's own that an enemy or rebels are at. `proclaim` also settles.
SPINDRIFT_ENUM(Task, blockade, land, guard, settle, proclaim)

struct SealedOrders {
    Task task{};
    PortId port;
    Tick sailed = 0;
    Tick until = 0;
    SPINDRIFT_FIELDS(task, port, sailed, until)
};

// A squadron that has sailed and not come back.
struct Expedition {
    SquadronId squadron;
    SealedOrders orders;
    double companies = 0;
    SPINDRIFT_FIELDS(squadron, orders, companies)
};

struct Admiralty {
    std::vector<FleetEntry> ships;
    std::vector<Expedition> expeditions;
    std::vector<Leader> admirals;  // ashore at the capital
    double leadership = 0;
    bool hunts_rebels = true;
    SPINDRIFT_FIELDS(ships, expeditions, admirals, leadership, hunts_rebels)
};

}  // namespace spindrift::sim
