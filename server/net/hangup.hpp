#pragma once

#include <csignal>

namespace spindrift::net {

// False under nohup, which starts a process with SIGHUP ignored.
inline bool heeds_hangup() {
    struct sigaction action{};
    sigaction(SIGHUP, nullptr, &action);
    return action.sa_handler != SIG_IGN;
}

}  // namespace spindrift::net
