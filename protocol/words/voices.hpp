// The manners in which a log may be kept.
#pragma once

#include <span>

#include "protocol/words/telling.hpp"

namespace spindrift::protocol {

// Every text but the first four offers choices, with | between them.
struct Voice {
    std::string_view name;
    std::string_view coin;      // follows a number
    std::string_view hands;     // the crew, in the plural
    std::string_view folk;      // the townspeople, in the plural
    std::string_view openings;  // lead into a sentence of any mood
    std::string_view handovers;
    sim::EnumArray<Mood, std::string_view> remarks;
};

std::span<const Voice> voices();

// A person keeps one voice for life, but for going over to the black flag.
const Voice& voice_of(const sim::Keeper& keeper);

}  // namespace spindrift::protocol
