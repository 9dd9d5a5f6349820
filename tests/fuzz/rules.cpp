#include "tests/fuzz/fuzzer.hpp"

void spindrift::fuzz::try_input(const std::string& input) {
    sim::World world =
        protocol::build_world({.seed = 5, .islands = 4, .rules = protocol::Document{"rules", input}});
    require_sound(world);
}
