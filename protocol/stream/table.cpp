#include "protocol/stream/table.hpp"

namespace spindrift::protocol {

void Layout::add(Column field) {
    field.slot = field.is_string() ? strings++ : numbers++;
    fields.push_back(std::move(field));
}

void Rows::restart(std::int64_t now) {
    tick = now;
    ids.clear();
    numbers.clear();
    strings.clear();
}

void RowWriter::text(std::string_view name, std::string_view value, FieldType type) {
    if (layout_ != nullptr) return layout_->add({std::string{name}, type});
    rows_->strings.emplace_back(value);
}

void RowWriter::place(sim::Vec2 position) {
    number("x", position.x);
    number("y", position.y);
}

void RowWriter::motion(sim::Vec2 position, sim::Vec2 velocity) {
    if (layout_ == nullptr) {
        for (const double value : {position.x, position.y, velocity.x, velocity.y}) {
            rows_->numbers.push_back(nearest(value * motion_steps_));
        }
        return;
    }
    // One step is kept back for rounding, so the error stays under a quantum.
    for (const char* name : {"x", "y"}) {
        layout_->add({name, FieldType::number, steps_per_quantum, steps_per_quantum - 1, Movement::position});
    }
    for (const char* name : {"vx", "vy"}) {
        layout_->add({name, FieldType::number, steps_per_quantum, 0, Movement::velocity});
    }
}

}  // namespace spindrift::protocol
