// How each kind of event is told. To add a kind, give it a row in tellings/*.def: the build fails without
// one.
#pragma once

#include <bit>
#include <span>

#include "protocol/words/slots.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol {

// How the keeper of a log takes it. `last` is a ship's final entry.
SPINDRIFT_ENUM(Mood, plain, glad, grim, wary, last)

struct LogLine {
    Mood mood{};
    std::string_view wording;
};

// What each party writes. One that could not have known of the event writes nothing.
struct LogLines {
    LogLine port;
    LogLine other_port;
    LogLine ship;
    LogLine other_ship;
    LogLine storm;
    LogLine realm;
    LogLine other_realm;
    LogLine war;
    LogLine crisis;
    SPINDRIFT_FIELDS(port, other_port, ship, other_ship, storm, realm, other_realm, war, crisis)

    [[nodiscard]] LogLine of(sim::Part part) const {
        static_assert(field_names == enum_names(sim::Part{}), "a line for each part, in the same order");
        return std::bit_cast<sim::EnumArray<sim::Part, LogLine>>(*this)[part];
    }
};

// The first row that suits an event and whose slots it can fill is used. Wordings are in the past tense, so
// that they read the same a year on, and may offer choices with | between them.
struct Telling {
    sim::EventKind kind{};
    sim::Cause cause{};  // none suits any
    int importance = 0;
    std::string_view headline;
    LogLines logs;

    [[nodiscard]] constexpr bool suits(const sim::Event& event) const {
        return kind == event.kind && (cause == sim::Cause::none || cause == event.cause);
    }
};

std::span<const Telling> tellings();

// `coin` is the teller's word for gold.
Slots slots_of(const sim::Event& event, std::string_view coin);

// Chooses among wordings: the same for the same event, every time that it is told.
std::uint64_t lot_of(const sim::Event& event);

}  // namespace spindrift::protocol
