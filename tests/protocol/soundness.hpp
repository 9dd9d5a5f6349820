#pragma once

#include <cmath>
#include <string>

#include "protocol/records/type.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::protocol {

// The path of the first number that is not finite or port that is not there, or empty if there is none.
inline std::string first_fault(Value value, std::size_t ports) {
    const Type& type = *value.type;
    if (type.shape == Shape::real && !std::isfinite(value.real())) return " is not finite";
    if (type.id_kind == IdKind::port && value.natural() != no_id && value.natural() >= ports)
        return " is no port";
    if (type.shape == Shape::variant) return first_fault(value.alternative(), ports);
    if (type.shape == Shape::record) {
        for (const Field& field : type.fields) {
            const std::string fault = first_fault(value.field(field), ports);
            if (!fault.empty()) return "." + std::string(field.name) + fault;
        }
    }
    for (std::size_t index = 0; type.element != nullptr && index < value.extent(); ++index) {
        const std::string fault = first_fault(value.element(index), ports);
        if (!fault.empty()) return "[]" + fault;
    }
    return "";
}

// The simulation's own audit, after the checks that need a description of the state.
inline std::string first_fault(const sim::World& world) {
    const std::string fault = first_fault(value_of(world.state), world.state.ports.size());
    return fault.empty() ? sim::audit(world) : "state" + fault;
}

inline std::string fault_after(sim::World& world, sim::Tick ticks) {
    for (; ticks > 0; --ticks) sim::step(world);
    return first_fault(world);
}

}  // namespace spindrift::protocol
