// Soldiers, and those who lead them by land and sea.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/time.hpp"
#include "sim/core/token.hpp"
#include "sim/state/hull.hpp"

namespace spindrift::sim {

// The sides of a war or a crisis, or of one battle.
SPINDRIFT_ENUM(Camp, attackers, defenders)

constexpr Camp opposite(Camp camp) {
    return camp == Camp::attackers ? Camp::defenders : Camp::attackers;
}

// In pips of a die.
struct Talents {
    double attack = 0;
    double defence = 0;
    double speed = 0;
    double organisation = 0;
    SPINDRIFT_FIELDS(attack, defence, speed, organisation)
};

// A general or an admiral.
struct Leader {
    PersonId id;
    std::string name;
    Tick since = 0;
    double age = 40;
    std::vector<std::string> traits;
    Talents talents;      // the sum of those
    double prestige = 0;  // from 0 to 1
    SPINDRIFT_FIELDS(id, name, since, age, traits, talents, prestige)
};

struct Company {
    Token kind = no_token;
    RealmId realm;            // none for rebels
    double men = 0;           // who are no part of any port's population
    double organisation = 1;  // this and the next from 0 to 1
    double experience = 0;
    double dug_in = 0;  // in pips of a die
    Tick landed = 0;
    double stray_days = 0;  // spent where it is neither at home nor at war
    bool levy = false;      // called out to guard its own port, which it never leaves
    bool rallying = false;  // waiting for a ship to the capital
    std::optional<Leader> general;
    SPINDRIFT_FIELDS(kind, realm, men, organisation, experience, dug_in, landed, stray_days, levy, rallying,
                     general)
};

inline double men_in(const std::vector<Company>& companies) {
    double men = 0;
    for (const Company& company : companies) men += company.men;
    return men;
}

// One side's part in a battle.
struct Force {
    RealmId realm;
    std::string leader;
    double engaged = 0;  // men ashore, and warships at sea
    double lost = 0;
    double harm = 0;  // hulls' worth of damage taken, at sea
    SquadronId squadron;
    PersonId leader_id;
    SPINDRIFT_FIELDS(realm, leader, engaged, lost, harm, squadron, leader_id)
};

struct Battle {
    bool at_sea = false;
    PortId port;  // the nearest, at sea
    Tick began = 0;
    Tick fought = 0;  // last
    EnumArray<Camp, Force> forces;
    std::optional<Camp> victor;  // none while it lasts
    SPINDRIFT_FIELDS(at_sea, port, began, fought, forces, victor)
};

// A warship on a dockyard's slip.
struct Keel {
    HullClass hull_class = HullClass::frigate;
    double gold = 0;  // yet to be spent
    double progress = 0;
    SPINDRIFT_FIELDS(hull_class, gold, progress)
};

}  // namespace spindrift::sim
