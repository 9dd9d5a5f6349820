// Gives the helm to the mate once a player has gone. The simulation knows nothing of connections, so it is
// told by an intent, and a replay hands over at the same tick.
#pragma once

#include <thread>

namespace spindrift::host {

class Rights;
class Stage;

class Watchkeeper {
public:
    // Both must outlive the stage's tick thread.
    Watchkeeper(Stage& stage, Rights& rights, double away_seconds);

private:
    std::jthread thread_;
};

}  // namespace spindrift::host
