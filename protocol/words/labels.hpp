// What the simulation's terms are called in a table or a caption.
#pragma once

#include <string_view>

#include "sim/mechanics/ports/town.hpp"

namespace spindrift::protocol {

std::string_view label_of(sim::Flow flow);
std::string_view label_of(sim::Influence influence);
std::string_view label_of(sim::Office office);
std::string_view label_of(sim::AccountHeading heading);
// What the ruler wants, as a sentence.
std::string_view label_of(sim::Agenda agenda);
std::string_view label_of(sim::WarAgenda agenda);

// "Food crops −75%"
std::string describe(const sim::Effect& effect);
// "Prestige +5", for one that comes to that realm
std::string describe(const sim::Realm& realm, const sim::Outcome& outcome);
// What a work gives as it stands; nothing if none of it does.
std::string describe(const sim::Rules& rules, const sim::Port& port, sim::Work work);
// What a modifier does by its name alone, beside its effects. Most do nothing.
std::string describe_special(const sim::Rules& rules, const sim::Modifier& modifier);

// These follow "a" or "the", in lower case.
std::string_view rank_name(int rank);
std::string_view workshop_name(sim::Good good);

}  // namespace spindrift::protocol
