#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/core/maths.hpp"
#include "sim/state/book.hpp"
#include "sim/state/decision.hpp"
#include "sim/state/event.hpp"
#include "sim/state/fealty.hpp"
#include "sim/state/ledger.hpp"
#include "sim/state/modifier.hpp"
#include "sim/state/people.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/works.hpp"

namespace spindrift::sim {

inline constexpr std::size_t coast_points = 48;

// The land that a port stands on. It is on every chart, so anyone may read it.
struct Island {
    Vec2 position;
    double radius = 0;  // of the largest circle wholly on land
    double shore = 0;   // of the smallest circle that holds all the land; no hull comes within it
    std::array<float, coast_points> coast{};  // distance to the waterline, clockwise from east
    Vec2 harbour;                             // the direction in which the town lies
    std::uint32_t cluster = 0;
    SPINDRIFT_FIELDS(position, radius, shore, coast, harbour, cluster)
};

SPINDRIFT_ENUM(Stance, neutral, ally, rival, embargo)

struct Opinion {
    PortId of;
    float value = 0;  // -1 to 1
    float trade = 0;  // goods lately exchanged, fading by the day
    Stance stance = Stance::neutral;
    SPINDRIFT_FIELDS(of, value, trade, stance)
};

// Word that a ship was afloat at a certain time.
struct PortCall {
    ShipId ship;
    PortId home;
    Tick tick = 0;
    SPINDRIFT_FIELDS(ship, home, tick)
};

struct Contract {
    Good good{};
    double escrow = 0;
    Tick until = 0;
    SPINDRIFT_FIELDS(good, escrow, until)
};

// A standing deal to send food to an ally.
struct Supply {
    PortId to;
    Tick due = 0;
    Tick until = 0;
    SPINDRIFT_FIELDS(to, due, until)
};

// The last time that sending for food did not answer, as the port learned of it.
struct FoodErrand {
    Cause failed_for = Cause::none;
    Tick failed = 0;
    SPINDRIFT_FIELDS(failed_for, failed)
};

// The standing decrees of whoever rules.
struct Policy {
    double tax = 0.1;
    double tariff = 0;
    bool holds_food = false;
    bool holds_weapons = false;
    bool wants_hull = false;  // ordered by decree, over what trade alone would buy
    Tick next_action = 0;
    EnumArray<Good, Tick> workshop_barred_until;  // so that one trade is not built and razed in turn
    Decision decision;
    std::optional<Work> project;  // what its spare gold is building
    Tick next_tax_rise = 0;
    SPINDRIFT_FIELDS(tax, tariff, holds_food, holds_weapons, wants_hull, next_action, workshop_barred_until,
                     decision, project, next_tax_rise)
};

// What a siege must wear down, whoever rules.
struct Defences {
    double strength = 0.85;  // from 1 down to 0, when they are breached
    Tick besieged_until = 0;
    SPINDRIFT_FIELDS(strength, besieged_until)
};

struct Port {
    PortId id;
    bool wild = false;  // nobody has ever settled it, so it is no port yet, and no system visits it
    Good primary{};
    Good secondary{};
    double population = 0;
    double capacity = 0;
    double gold = 0;
    Goods stock;
    Goods target;  // the stock at which a good fetches its base price; 0 if it has no market here
    Goods price;
    std::variant<Magistrate, PirateLord> ruler;

    // Society. Approval runs from -1 to 1, the rest from 0 to 1.
    double prosperity = 0.5;
    double loyalty = 0.6;
    double lawlessness = 0.12;
    double grievance = 0;
    double approval = 0;
    double danger = 0;
    Unrest unrest;
    double failing_days = 0;  // spent lawless and poor enough to fall
    bool famine = false;      // declared when food runs out, and lifted only once there is some to spare

    Works works = first_works;
    Tick ruined = 0;  // when it last became a ruin
    std::vector<Workshop> workshops;
    std::uint32_t development = 0;  // workshop sites bought
    double funding = 1;             // the share of the workshops' upkeep last paid
    Policy policy;
    std::vector<Modifier> modifiers;
    std::vector<Respite> respites;
    std::optional<Contract> contract;
    Tick next_contract = 0;
    std::vector<Supply> supplied;
    FoodErrand food_errand;

    std::vector<FleetEntry> fleet;
    std::vector<PortCall> callers;  // the last few foreign ships
    std::uint64_t berths = 0;       // a bit for each one taken
    Tick launch_due = 0;            // when the sloop on the beach is ready; 0 if there is none
    Tick next_errand = 0;           // before this, a ship already sent for a hull is still expected
    Tick next_aid = 0;
    Tick next_commission = 0;
    Tick blockaded_until = 0;
    Defences defences;
    Tick last_shot = -never;
    Vec2 last_shot_at;
    Goods inbound;  // what its own ships at sea were sent to fetch

    Book book;
    Rumour rumour;
    std::vector<Opinion> opinions;  // sorted by port and bounded; see mechanics/opinions.hpp for the rest
    Account food_account;
    Account gold_account;
    std::string name;

    Folk folk;
    std::vector<Project> projects;
    std::vector<RealmClaim> claims;
    std::vector<Flag> flags;  // of other ports, as last seen; bounded
    Fealty fealty;
    double tension = 0;              // from 0 to 1, as a flashpoint
    std::vector<Company> companies;  // of every side, ashore
    std::optional<Battle> battle;    // its defenders are whoever holds the port
    SPINDRIFT_FIELDS(id, wild, primary, secondary, population, capacity, gold, stock, target, price, ruler,
                     prosperity, loyalty, lawlessness, grievance, approval, danger, unrest, failing_days,
                     famine, works, ruined, workshops, development, funding, policy, modifiers, respites,
                     contract, next_contract, supplied, food_errand, fleet, callers, berths, launch_due,
                     next_errand, next_aid, next_commission, blockaded_until, defences, last_shot,
                     last_shot_at, inbound, book, rumour, opinions, food_account, gold_account, name, folk,
                     projects, claims, flags, fealty, tension, companies, battle)

    [[nodiscard]] Magistrate* magistrate() { return std::get_if<Magistrate>(&ruler); }
    [[nodiscard]] const Magistrate* magistrate() const { return std::get_if<Magistrate>(&ruler); }
    [[nodiscard]] PirateLord* lord() { return std::get_if<PirateLord>(&ruler); }
    [[nodiscard]] const PirateLord* lord() const { return std::get_if<PirateLord>(&ruler); }
    [[nodiscard]] bool is_haven() const { return lord() != nullptr; }
    [[nodiscard]] bool is_ruin() const { return works[Work::land].level == 0; }
    [[nodiscard]] bool is_besieged(Tick now) const { return defences.besieged_until > now; }
};

}  // namespace spindrift::sim
