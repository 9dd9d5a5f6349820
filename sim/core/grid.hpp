#pragma once

#include <cstdint>

#include "sim/core/maths.hpp"

namespace spindrift::sim {

// Divides a rectangle into square cells. Points outside it belong to the nearest cell.
class Grid {
public:
    Grid() = default;
    Grid(Vec2 size, double cell_size)
        : per_unit_(1 / cell_size),
          columns_(static_cast<int>(size.x / cell_size) + 1),
          rows_(static_cast<int>(size.y / cell_size) + 1) {}

    [[nodiscard]] std::uint32_t cell_count() const { return static_cast<std::uint32_t>(columns_ * rows_); }
    [[nodiscard]] std::uint32_t cell_at(Vec2 point) const {
        return static_cast<std::uint32_t>(line(point.y, rows_) * columns_ + line(point.x, columns_));
    }

    // Visits the cells that a square about `centre` touches, row by row.
    template <class Visit>
    void each_cell_near(Vec2 centre, double range, Visit&& visit) const {
        each_row_near(centre, range, [&](std::uint32_t first, std::uint32_t last) {
            for (std::uint32_t cell = first; cell <= last; ++cell) visit(cell);
        });
    }

    // Visits the first and last of those cells in each row.
    template <class Visit>
    void each_row_near(Vec2 centre, double range, Visit&& visit) const {
        const int left = line(centre.x - range, columns_);
        const int right = line(centre.x + range, columns_);
        const int bottom = line(centre.y + range, rows_);
        for (int row = line(centre.y - range, rows_); row <= bottom; ++row) {
            visit(static_cast<std::uint32_t>(row * columns_ + left),
                  static_cast<std::uint32_t>(row * columns_ + right));
        }
    }

private:
    [[nodiscard]] int line(double coordinate, int count) const {
        return static_cast<int>(clamp(coordinate * per_unit_, 0, count - 1));
    }

    double per_unit_ = 1;
    int columns_ = 1;
    int rows_ = 1;
};

}  // namespace spindrift::sim
