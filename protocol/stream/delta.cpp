#include "protocol/stream/delta.hpp"

#include <algorithm>
#include <cstdlib>

namespace spindrift::protocol {
namespace {

constexpr std::size_t most_fields = 64;

// A new row is told as its difference from zeros and empty strings.
struct Expected {
    std::array<std::int64_t, most_fields> numbers{};
    const std::string* strings = nullptr;

    [[nodiscard]] std::string_view string(std::size_t slot) const {
        return strings != nullptr ? std::string_view{strings[slot]} : std::string_view{};
    }
};

void reckon(const Layout& layout, const Rows& held, std::size_t row, std::int64_t elapsed,
            Expected& expected) {
    std::copy_n(held.numbers.data() + row * layout.numbers, layout.numbers, expected.numbers.data());
    expected.strings = held.strings.data() + row * layout.strings;
    for (const Column& field : layout.fields) {
        if (field.movement != Movement::position) continue;
        expected.numbers[field.slot] += expected.numbers[field.slot + velocity_offset] * elapsed;
    }
}

bool close_enough(const Layout& layout, const Expected& expected, const Rows& truth, std::size_t row) {
    return std::all_of(layout.fields.begin(), layout.fields.end(), [&](const Column& field) {
        if (field.is_string())
            return truth.strings[row * layout.strings + field.slot] == expected.string(field.slot);
        const std::int64_t error =
            truth.numbers[row * layout.numbers + field.slot] - expected.numbers[field.slot];
        return field.movement == Movement::velocity || std::abs(error) <= field.tolerance;
    });
}

void note_change(const Layout& layout, const Expected& expected, const Rows& truth, RowChange change,
                 Delta& delta) {
    std::uint64_t bit = 1;
    for (const Column& field : layout.fields) {
        if (field.is_string()) {
            const std::string& text = truth.strings[change.row * layout.strings + field.slot];
            if (text != expected.string(field.slot)) change.fields |= bit;
        } else if (const std::int64_t difference = truth.numbers[change.row * layout.numbers + field.slot] -
                                                   expected.numbers[field.slot]) {
            change.fields |= bit;
            delta.differences.push_back(difference);
        }
        bit <<= 1;
    }
    delta.changes.push_back(change);
}

}  // namespace

void reconcile(const Layout& layout, const Rows& held, Rows& truth, Delta& delta) {
    delta.elapsed = truth.tick - held.tick;
    delta.gone.clear();
    delta.changes.clear();
    delta.differences.clear();

    static constexpr Expected nothing;
    Expected expected;
    std::size_t old = 0;
    for (std::size_t row = 0; row < truth.ids.size(); ++row) {
        while (old < held.ids.size() && held.ids[old] < truth.ids[row]) delta.gone.push_back(held.ids[old++]);
        if (old == held.ids.size() || held.ids[old] != truth.ids[row]) {
            note_change(layout, nothing, truth, {.row = row, .is_new = true}, delta);
            continue;
        }
        reckon(layout, held, old++, delta.elapsed, expected);
        if (close_enough(layout, expected, truth, row)) {
            std::copy_n(expected.numbers.data(), layout.numbers, truth.numbers.data() + row * layout.numbers);
        } else {
            note_change(layout, expected, truth, {.row = row}, delta);
        }
    }
    while (old < held.ids.size()) delta.gone.push_back(held.ids[old++]);
}

}  // namespace spindrift::protocol
