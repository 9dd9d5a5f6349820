#include "sim/pipeline/weaving.hpp"

#include <utility>

#include "sim/lanes/weave.hpp"
#include "sim/pipeline/aftermath.hpp"
#include "sim/systems/lanes/reweave.hpp"

namespace spindrift::sim {

Weaving::Weaving(const World& world, Reweave intent)
    : chart_{.rules = world.rules,
             .state = {.seed = world.state.seed, .size = world.state.size, .islands = world.state.islands},
             .derived = {.coasts = world.derived.coasts, .waters = world.derived.waters}},
      intent_(std::move(intent)) {}

void Weaving::weave() {
    woven_ = buoyed_net(chart_, {intent_.pins, intent_.links});
}

std::optional<Refusal> Weaving::refusal() const {
    return woven_->fault;
}

void Weaving::apply_to(World& world) const {
    take_net(world, intent_, woven_);
    settle_after_intent(world);
}

}  // namespace spindrift::sim
