#include "protocol/files/origin.hpp"

#include <random>

#include "protocol/files/rules_file.hpp"
#include "protocol/files/scenario_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/words/refusals.hpp"
#include "sim/lanes/waters.hpp"
#include "sim/pipeline/founding.hpp"

namespace spindrift::protocol {

static_assert(fewest_islands == sim::fewest_islands && most_islands == sim::most_islands);

sim::World build_world(const Origin& origin) {
    sim::Rules rules = sim::default_rules();
    if (origin.rules) apply_rules_file(rules, *origin.rules);
    // A drawn seed has 32 bits, which is few enough digits to read out and type again.
    const std::uint64_t seed = origin.seed ? *origin.seed : std::random_device{}();
    sim::World world = sim::create_world(seed, origin.islands.value_or(default_islands), std::move(rules));
    if (origin.scenario) apply_scenario_file(world, *origin.scenario);
    if (const auto& fault = world.derived.waters->fault)
        throw BadInput((origin.scenario ? origin.scenario->name + ": " : "") + explain(*fault));
    return world;
}

}  // namespace spindrift::protocol
