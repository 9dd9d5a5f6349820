#pragma once

#include <unistd.h>

namespace spindrift::host {

// On Linux this is the calling thread's alone. When cores are short it gets a tenth of another's share.
inline void give_way_to_the_live_tick() {
    [[maybe_unused]] const int niceness = nice(10);
}

}  // namespace spindrift::host
