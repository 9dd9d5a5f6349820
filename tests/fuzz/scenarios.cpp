#include "protocol/files/scenario_file.hpp"
#include "tests/fuzz/fuzzer.hpp"

void spindrift::fuzz::try_input(const std::string& input) {
    sim::World world = small_world();
    protocol::apply_scenario_file(world, {"scenario", input});
    require_sound(world);
}
