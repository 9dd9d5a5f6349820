// What each kind of event holds. To add a kind, give it a line in kinds.cpp: the build fails without one.
#pragma once

#include "sim/state/event.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(Presence, absent, optional, required)

// What one kind of event keeps in a field whose sense varies. It has no name if the field is not used.
struct Sense {
    std::string_view name;
    std::string_view meaning;
    // Of gold: 1 if it went into that ship's purse, and -1 if it came out.
    int to_ship = 0;
    int to_other_ship = 0;
};

struct Declaration {
    sim::EventKind kind{};
    sim::EnumArray<sim::Part, Presence> parties;
    Presence former{};
    Presence good{};
    sim::EnumArray<sim::Cause, bool> causes;
    Sense amount;
    Sense gold;
    Sense subject;
    std::string_view words;  // that people search for it by, besides those of its name
};

const Declaration& declaration_of(sim::EventKind kind);

// Everyone whom the event names.
std::vector<sim::Party> parties_of(const sim::Event& event);

// Gold gained, or if negative parted with, by the ship that played that part. 0 for anyone else.
double purse_change(const sim::Event& event, sim::Part part);

}  // namespace spindrift::protocol
