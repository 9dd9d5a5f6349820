#include "sim/systems/lanes/reweave.hpp"

#include "sim/lanes/weave.hpp"
#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::sim {

std::optional<Refusal> check_intent(const World& world, const Reweave& intent) {
    return weave(world, {intent.pins, intent.links}).fault;
}

void apply_intent(World& world, const Reweave& intent) {
    take_net(world, intent, buoyed_net(world, {intent.pins, intent.links}));
}

// Ships under way finish the courses that they were on.
void take_net(World& world, const Reweave& intent, std::shared_ptr<const Waters> net) {
    LanePlan& plan = world.state.lanes;
    plan = {intent.pins, intent.links, plan.reweaves + 1};
    world.derived.waters = std::move(net);
    announce(world, EventKind::lanes_rewoven,
             {.amount = static_cast<double>(world.derived.waters->lane_cells)});
}

}  // namespace spindrift::sim
