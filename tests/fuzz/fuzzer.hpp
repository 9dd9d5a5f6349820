// A target defines `try_input`, which may refuse by throwing BadInput and must not fail in any other way.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "protocol/files/origin.hpp"
#include "protocol/records/bad_input.hpp"
#include "tests/protocol/soundness.hpp"

namespace spindrift::fuzz {

void try_input(const std::string& input);

inline const sim::World& small_world() {
    static const sim::World world = protocol::build_world({.seed = 5, .islands = 12});
    return world;
}

inline void require_sound(sim::World& world) {
    const std::string fault = protocol::fault_after(world, 200);
    if (!fault.empty()) throw std::logic_error(fault);
}

}  // namespace spindrift::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        spindrift::fuzz::try_input({bytes, bytes + size});
    } catch (const spindrift::protocol::BadInput&) {
        return 0;
    }
    return 0;
}
