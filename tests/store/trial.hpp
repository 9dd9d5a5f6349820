// One world's life on a failing machine. The seed chooses how it begins, its intents, its limits, and each
// fault and restart.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/store/machine.hpp"

namespace spindrift::store {

// How often each thing happened, such as "died while pruning".
using Tally = std::map<std::string, std::int64_t>;

// One process, from its start to the next.
struct Life {
    Machine::Plan plan;
    bool ends_in_power_cut = false;
};

struct TrialOrder {
    std::uint64_t seed = 0;
    bool syncs = true;
    std::vector<Life> lives;  // chosen by the seed if there are none
};

// Throws if the store loses anything that it acknowledged or served, or cannot go on once the faults end.
void run_trial(const TrialOrder& order, Tally& tally);

}  // namespace spindrift::store
