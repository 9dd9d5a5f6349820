// The ages into which a sea's history falls. Each is named for what marked the sea on the day that it began.
#pragma once

#include "protocol/annals/survey.hpp"

namespace spindrift::protocol::annals {

inline constexpr sim::Tick shortest_age = sim::days(150);

struct AgeTheme {
    std::string theme;  // "Age of Wars"
    std::string why;
};

AgeTheme theme_of(const Survey& survey);

struct Age {
    std::string name;
    std::string why;
    sim::Tick from_tick = 0;
    std::optional<sim::Tick> to_tick;

    SPINDRIFT_VIEW(Age)
    FIELD(name) { return std::string_view(name); }
    FIELD(why, "How the sea stood when it began") { return std::string_view(why); }
    FIELD(from_tick) { return from_tick; }
    FIELD(to_tick, "Null while it lasts") { return to_tick; }
};

}  // namespace spindrift::protocol::annals
