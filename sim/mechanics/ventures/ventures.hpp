// Which workshop is worth having, as judged from the port's own book, and what it costs.
#pragma once

#include <limits>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Margin, fit, need and novelty, less imported inputs and known competition.
double promise_of(const World& world, const Port& port, Good good);

struct Opening {
    Good good{};
    double score = std::numeric_limits<double>::lowest();
};
Opening best_opening(const World& world, const Port& port);

bool could_staff_another(const Rules& rules, const Port& port);
bool has_free_site(const Rules& rules, const Port& port);
// A new trade that it has the room and the hands for, and that promises enough.
std::optional<Good> open_venture(const World& world, const Port& port);

// Of a new one, or of enlarging the one that there is.
double workshop_cost(const Rules& rules, const std::vector<Workshop>& workshops, Good good);
bool is_under_way(const Port& port, const Project& project);

// So that one trade is not built and razed in turn.
void bar_trade(const World& world, Port& port, Good good);
void pull_down(World& world, Port& port, const Workshop& workshop);

// By what is felt at home, and how much each appeals to whoever would pay.
std::optional<Work> most_needed(const Rules& rules, const Port& port, const EnumArray<Work, double>& appeal);

}  // namespace spindrift::sim
