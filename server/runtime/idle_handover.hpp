// Gives the helm to the mate once a player has gone. The simulation knows nothing of connections, so it is
// told by an intent, and a replay hands over at the same tick.
#pragma once

#include <thread>

namespace spindrift::host {

class Rights;
class WorldRunner;

class IdleHandover {
public:
    // Both must outlive the runner's tick thread.
    IdleHandover(WorldRunner& runner, Rights& rights, double away_seconds);

private:
    std::jthread thread_;
};

}  // namespace spindrift::host
