// A ship is three records in the same slot of three vectors, from hottest to coldest.
#pragma once

#include <string>
#include <vector>

#include "sim/state/activity.hpp"
#include "sim/state/book.hpp"
#include "sim/state/dispatch.hpp"
#include "sim/state/lanes.hpp"
#include "sim/state/modifier.hpp"
#include "sim/state/people.hpp"
#include "sim/state/rumour.hpp"
#include "sim/state/voyage.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Aim, usual, hull, rig)
// Under a flag of truce she is no realm's enemy. With a letter of marque she may take its enemies' merchants.
SPINDRIFT_ENUM(Colours, national, truce, marque)

// A helmsman sets the velocity this often, and the ship runs straight in between.
inline constexpr Tick helm_period = 5;

struct Motion {
    Vec2 position;
    Vec2 velocity;  // units a substep
    SPINDRIFT_FIELDS(position, velocity)
};

inline constexpr std::uint8_t no_berth = 255;

struct Helm {
    Vec2 heading{1, 0};
    Vec2 mark;               // where she is steering for
    Vec2 fix;                // where she was when last steered, which files her in the traffic grid
    float pace = 0;          // units a second before the wind has its say; 0 is stopped
    float handling = 0;      // the share of a headwind's cost that her captain saves
    PortId harbour;          // the port that she is making for or lying in
    Slot engaged = no_slot;  // the ship to which she will not give way
    std::uint8_t berth = no_berth;
    bool moored = false;
    bool drifting = false;
    bool on_course = false;  // her mark is a waypoint
    bool holding = false;    // her course is clear for two turns of the helm, so the next is skipped
    SPINDRIFT_FIELDS(heading, mark, fix, pace, handling, harbour, engaged, berth, moored, drifting, on_course,
                     holding)
};

// Word of a ship from her own home, picked up abroad.
struct Word {
    ShipId ship;
    Tick tick = 0;
    SPINDRIFT_FIELDS(ship, tick)
};

// Ships that sail in company, and fight as one.
struct Convoy {
    ShipHandle commodore;  // the ship that it formed on, who may since have left; empty if she sails alone
    double pace = 0;       // the most that she may make, in units a second
    SPINDRIFT_FIELDS(commodore, pace)
};

// A line of the voyage ledger: a hull that a port or a realm believes it owns. She may be long sunk.
struct FleetEntry {
    ShipHandle ship;
    std::string name;
    HullClass hull_class{};
    Tick due = never;  // when she will be given up; never while she lies at home
    SPINDRIFT_FIELDS(ship, name, hull_class, due)
};

struct Ship {
    ShipHandle handle;  // empty in a vacant slot
    Role role{};
    HullClass hull_class{};
    PortId home;            // a pirate's is her haven, or none
    PlayerId player;        // her owner, if she is no port's
    bool by_hand = false;   // the player has the helm, rather than the mate
    bool striking = false;  // her colours are down, and she waits to be boarded
    Aim aim{};
    Colours colours{};
    std::vector<RealmId> foes;  // the realms that she believes her own to be at war with
    Activity activity;
    Fittings fittings;

    // From 0 to 1. Soundness is the most that hull or rig can be mended to away from home.
    double hull = 1;
    double rig = 1;
    double hull_soundness = 1;
    double rig_soundness = 1;
    double morale = 0.7;
    double hungry_days = 0;
    Unrest unrest;

    ShipHandle threat;  // a raider that her lookout has seen
    Convoy convoy;
    ShipHandle foe;  // whom she last exchanged fire with
    Tick last_broadside = -never;
    Tick respite_until = 0;  // she seeks no fight, or is left alone, until then
    Tick next_raid = 0;
    Tick commission_until = 0;
    PortId station;  // the port that she has chosen to blockade, or is to guard or besiege
    Tick station_until = 0;
    double bounty = 0;  // gold held for whoever takes her

    double gold = 0;
    double passengers = 0;
    Goods cargo;
    Goods stores;  // victuals, spare timber and canvas, and her guns as weapons
    Captain captain;
    Decision decision;
    Voyage voyage;
    Course course;
    std::vector<Haunt> haunts;

    Book book;
    Rumour rumour;
    std::vector<PortId> friends;  // her home's allies when she sailed
    std::vector<Word> word;
    ShipHandle robbed_by;   // to be reported at her next port
    std::string contagion;  // the chance event that she carries
    PortId contagion_from;  // where she took it aboard; no rule reads it
    std::string name;
    Tick launched = 0;

    Flag flag;  // her home's, as it was when she was last there
    std::vector<Flag> flags_seen;
    std::vector<Dispatch> mail;
    Upbringing migrants;
    SquadronId squadron;
    std::vector<Company> troops;

    SPINDRIFT_FIELDS(handle, role, hull_class, home, player, by_hand, striking, aim, colours, foes, activity,
                     fittings, hull, rig, hull_soundness, rig_soundness, morale, hungry_days, unrest, threat,
                     convoy, foe, last_broadside, respite_until, next_raid, commission_until, station,
                     station_until, bounty, gold, passengers, cargo, stores, captain, decision, voyage,
                     course, haunts, book, rumour, friends, word, robbed_by, contagion, contagion_from, name,
                     launched, flag, flags_seen, mail, migrants, squadron, troops)

    template <class Doing>
    [[nodiscard]] const Doing* doing() const {
        return std::get_if<Doing>(&activity);
    }
};

}  // namespace spindrift::sim
