#include "sim/systems/diplomacy/diplomacy.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/supply.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr float trade_kept = 0.8F;  // from one day to the next

void reconsider(World& world, Port& port) {
    const auto& rules = world.rules.diplomacy;
    Dice dice = world.dice("betrayal", port.id.value);
    for (const Opinion& opinion : port.opinions) fetch(world.port(opinion.of).primary);
    for (Opinion& opinion : port.opinions) {
        double value = ease(opinion.value, natural_opinion(world, port, opinion.of), rules.decay_per_day);
        // The friend does not learn of it until one of her ships is turned away.
        if (value >= rules.trusted_above && !port.is_haven() && dice.chance(rules.betrayal_per_day)) {
            value = greater(-1, value - rules.betrayal_drop);
            announce(world, EventKind::betrayal, {.port = &port, .other_port = &world.port(opinion.of)});
        }
        opinion.value = static_cast<float>(value);
        opinion.trade = opinion.trade < 1 ? 0 : opinion.trade * trade_kept;
        review_stance(world, port, opinion);
    }
    review_supplies(world, port);
}

}  // namespace

void conduct_diplomacy(World& world) {
    each_port<ticks_per_day>(world, reconsider);
}

}  // namespace spindrift::sim
