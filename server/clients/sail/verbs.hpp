// Everything that a captain can type.
#pragma once

#include "server/clients/sail/line.hpp"
#include "server/clients/sail/terminal.hpp"
#include "server/clients/sail/words.hpp"

namespace spindrift::sail {

struct Cabin {
    Line line;
    Keyboard keyboard;
    bool done = false;

    Json helm() { return line.ask({{"type", "helm"}}); }
};

// Carries out one line that is not empty. Throws Refused.
void obey(Cabin& cabin, Words words);

}  // namespace spindrift::sail
