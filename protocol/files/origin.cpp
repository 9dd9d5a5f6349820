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

namespace {

void require_sound_lanes(const sim::World& world, const std::optional<Document>& scenario) {
    if (const auto& fault = world.derived.waters->fault)
        throw BadInput((scenario ? scenario->name + ": " : "") + explain(*fault));
}

}  // namespace

std::vector<Document> Origin::rule_files() const {
    std::vector<Document> files = settings;
    if (rules) files.insert(files.begin(), *rules);
    return files;
}

sim::World build_world(const Origin& origin) {
    // A drawn seed has 32 bits, which is few enough digits to read out and type again.
    const std::uint64_t seed = origin.seed ? *origin.seed : std::random_device{}();
    sim::World world = sim::create_world(seed, origin.islands.value_or(default_islands),
                                         amended(sim::default_rules(), origin.rule_files()));
    if (origin.scenario) apply_scenario_file(world, *origin.scenario);
    require_sound_lanes(world, origin.scenario);
    return world;
}

std::vector<Deed> divert(sim::World& world, const Diversion& diversion) {
    if (!diversion.rule_files.empty()) {
        world.rules = amended(world.rules, diversion.rule_files);
        sim::rebuild_derived(world);
    }
    std::vector<Deed> deeds;
    if (diversion.scenario) deeds = intervene(world, *diversion.scenario);
    require_sound_lanes(world, diversion.scenario);
    if (diversion.dice_seed) world.state.dice_seed = *diversion.dice_seed;
    return deeds;
}

}  // namespace spindrift::protocol
