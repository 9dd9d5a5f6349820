#include "sim/pipeline/intents.hpp"

#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/lanes/reweave.hpp"
#include "sim/systems/players/intents.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"
#include "sim/systems/realms/commands/commands.hpp"
#include "sim/systems/trade/set_voyage.hpp"
#include "sim/systems/visitations/visitations.hpp"

namespace spindrift::sim {

std::optional<Refusal> check(const World& world, const Intent& intent) {
    return std::visit([&](const auto& kind) { return check_intent(world, kind); }, intent);
}

void apply(World& world, const Intent& intent) {
    std::visit([&](const auto& kind) { apply_intent(world, kind); }, intent);
    commit_roster(world);
    keep_wars_valid(world);
}

}  // namespace spindrift::sim
