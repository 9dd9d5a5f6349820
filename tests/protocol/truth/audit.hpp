// Holds what the pages say against the state, and counts what it has checked.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::protocol {

// What a sentence is about, and what stood in place of each * of its pattern.
struct Said {
    const sim::World& world;
    const sim::Port* port = nullptr;
    const sim::Ship* ship = nullptr;
    std::vector<std::string> parts;
    const sim::Realm* realm = nullptr;
    const sim::Minute* minute = nullptr;

    [[nodiscard]] double number(std::size_t part) const;
    // Whether that part is the value, written to the nearest `step`.
    [[nodiscard]] bool gives(std::size_t part, double value, double step = 1) const;
};

struct Claim {
    std::string_view pattern;
    bool (*holds)(const Said&);
};

class Audit {
public:
    // Each of these must be checked at least once.
    void require(std::span<const Claim> claims);
    template <class Enum>
    void require(const std::string& sort, std::initializer_list<Enum> but = {}) {
        for (const Enum value : sim::every<Enum>) checks_[sort + " " + std::string(sim::name_of(value))];
        for (const Enum value : but) checks_.erase(sort + " " + std::string(sim::name_of(value)));
    }
    void require(std::initializer_list<const char*> kinds);

    void note(const std::string& kind, bool holds, const sim::World& world, std::string_view text);
    // By the first claim that fits each sentence. One that none fits is a fault. Returns whether all held.
    bool judge(std::span<const Claim> claims, std::string_view text, Said said);

    // Each kind that was ever false, with the first instance, and each that was never checked.
    [[nodiscard]] std::string faults() const;

private:
    struct Checks {
        int made = 0;
        int failed = 0;
        std::string first_failure;
    };
    std::map<std::string, Checks> checks_;
};

void require_port_kinds(Audit& audit);
void audit_fortune(Audit& audit, const sim::World& world, const sim::Port& port);
void audit_port_page(Audit& audit, const sim::World& world, const sim::Port& port);
// Just after the substep in which it was made, with that substep's events undrained.
void audit_ruling(Audit& audit, const sim::World& world, const sim::Port& port);

// What an onlooker saw of a ship's present voyage.
struct Wake {
    std::set<sim::PortId> moored_at;
    std::set<sim::PortId> havens;  // of her stops, as she left them behind
    std::set<sim::PortId> blockaded;
    std::set<sim::PortId> enemies;

    bool plundered = false;
    bool fled = false;
    bool ran_short = false;
};

void require_realm_kinds(Audit& audit);
// Just after the substep in which it was made, with the events undrained.
void audit_minute(Audit& audit, const sim::World& world, const sim::Realm& realm, const sim::Minute& minute);

void require_ship_kinds(Audit& audit);
// Just after the substep in which it was made.
void audit_decision(Audit& audit, const sim::World& world, const sim::Ship& ship);
void audit_activity(Audit& audit, const sim::World& world, const sim::Ship& ship);
void audit_ship_page(Audit& audit, const sim::World& world, const sim::Ship& ship, const Wake& wake);

}  // namespace spindrift::protocol
