// A life in a few sentences. Nobody's sex is known, so they use names where others would use pronouns.
#pragma once

#include "protocol/legends/life.hpp"

namespace spindrift::protocol::annals {

// How she came to the office, and how she left it. The second is empty while she holds it.
Prose tell_opening(const Term& term, bool by_surname = false);
Prose tell_closing(const Term& term, bool by_surname = false);

// The closing, after a word on what she did in that office.
Prose tell_fall(const Term& term, const Toll& toll);

Prose tell_life(const Life& life);
Prose tell_enmity(const Enemy& enemy);

}  // namespace spindrift::protocol::annals
