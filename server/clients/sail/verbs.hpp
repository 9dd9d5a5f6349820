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
    // Each throws Refused.
    Json helm_aboard();
    Json order(const Json& intent);  // returns her helm afterwards
    Json port_named(const Words& words);
};

// The item whose name the words pick out.
Json named(const Json& items, const char* key, const Words& words, std::string_view what);
// Takes the first number out of the words. Throws Refused if there is only something like one.
std::optional<double> take_amount(Words& words);

// Carries out one line that is not empty. Throws Refused.
void obey(Cabin& cabin, Words words);

}  // namespace spindrift::sail
