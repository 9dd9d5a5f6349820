// Prints the digests of a few seas, for scripts/check-digests to compare between builds.
#include <iostream>

#include "protocol/records/checkpoint.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"

int main() {
    using namespace spindrift;
    for (const std::uint64_t seed : {1, 2}) {
        sim::World world = sim::create_world(seed, 60, sim::default_rules());
        while (world.now() < sim::days(60)) {
            sim::step(world);
            world.events.clear();
        }
        std::cout << "seed " << seed << ": " << protocol::digest(protocol::value_of(world.state)) << '\n';
    }
}
