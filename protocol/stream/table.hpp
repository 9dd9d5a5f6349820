// Everything in the stream is a row of a table. A table is declared by the one function that writes its rows:
// run against a Layout, that function names the fields; run against Rows, it gives their values.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/maths.hpp"

namespace spindrift::protocol {

// The first four are whole numbers on the wire, the rest strings of bytes.
SPINDRIFT_ENUM(FieldType, number, flag, choice, id, text, json, bytes)

// A position runs on at the velocity two fields after it, and both are in steps that grow with the level.
SPINDRIFT_ENUM(Movement, none, position, velocity)

inline constexpr std::size_t velocity_offset = 2;
inline constexpr std::int64_t steps_per_quantum = 32;

struct Column {
    std::string name;
    FieldType type{};
    double per_unit = 1;         // steps on the wire
    std::int64_t tolerance = 0;  // the steps by which a viewer may be out before the row is sent again
    Movement movement = Movement::none;
    std::span<const std::string_view> choices;
    std::size_t slot = 0;  // among the row's numbers or among its strings

    [[nodiscard]] bool is_string() const { return type >= FieldType::text; }
};

struct Layout {
    std::string_view name;
    std::vector<Column> fields;
    std::size_t numbers = 0;
    std::size_t strings = 0;

    void add(Column field);
};

// Rows in rising order of id, laid end to end.
struct Rows {
    std::int64_t tick = 0;
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> numbers;
    std::vector<std::string> strings;

    void restart(std::int64_t now);
};

class RowWriter {
public:
    explicit RowWriter(Layout& layout) : layout_(&layout) {}
    RowWriter(Rows& rows, double quantum) : rows_(&rows), motion_steps_(steps_per_quantum / quantum) {}

    RowWriter& begin(std::int64_t id) {
        rows_->ids.push_back(id);
        return *this;
    }

    void number(std::string_view name, double value, double per_unit = 1, std::int64_t tolerance = 0) {
        if (layout_ != nullptr)
            return layout_->add({std::string{name}, FieldType::number, per_unit, tolerance});
        rows_->numbers.push_back(nearest(value * per_unit));
    }
    void tick(std::string_view name, std::int64_t tick) { whole(name, FieldType::number, tick); }
    void flag(std::string_view name, bool value) { whole(name, FieldType::flag, value ? 1 : 0); }
    void choice(std::string_view name, std::size_t index, std::span<const std::string_view> choices) {
        whole(name, FieldType::choice, static_cast<std::int64_t>(index));
        if (layout_ != nullptr) layout_->fields.back().choices = choices;
    }
    template <sim::NamedEnum E>
    void choice(std::string_view name, E value) {
        choice(name, static_cast<std::size_t>(value), sim::names_of<E>);
    }
    template <class Tag>
    void id(std::string_view name, sim::Id<Tag> id) {
        whole(name, FieldType::id, id ? std::int64_t{id.value} + 1 : 0);
    }
    void text(std::string_view name, std::string_view value, FieldType type = FieldType::text);

    // Fields x and y, for what stays put.
    void place(sim::Vec2 position);
    // Fields x, y, vx and vy, for what viewers reckon on by themselves. The velocity is in units a substep.
    void motion(sim::Vec2 position, sim::Vec2 velocity);

private:
    static std::int64_t nearest(double value) {
        return static_cast<std::int64_t>(sim::round_down(value + 0.5));
    }

    void whole(std::string_view name, FieldType type, std::int64_t value) {
        if (layout_ != nullptr) return layout_->add({std::string{name}, type});
        rows_->numbers.push_back(value);
    }

    Layout* layout_ = nullptr;
    Rows* rows_ = nullptr;
    double motion_steps_ = steps_per_quantum;
};

}  // namespace spindrift::protocol
