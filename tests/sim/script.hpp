// What happens in a scene, as a JSON list. A number lets that many days pass, {"until": "plunder"} waits for
// an event, and anything else is an intent. Ports and ships may be given by name, and the player is the first
// to have signed on unless another is given. "consort" is the first ship of her fleet.
#pragma once

#include <optional>
#include <string>

#include "sim/state/intent.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {

// Signs a player on at Home. Her sloop takes her name, so that a script can speak of it.
void sign_on_at_home(Scene& scene, const std::string& name);

// Returns the refusal of the last line, if any. Throws if an earlier one is refused, or waits in vain.
std::optional<RefusalCode> play_script(Scene& scene, const std::string& script);

}  // namespace spindrift::sim
