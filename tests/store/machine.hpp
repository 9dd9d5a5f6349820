// A machine that fails to order. While it lives it is SQLite's VFS, and keeps a Disk in step with the real
// files. It is for one thread.
#pragma once

#include <sqlite3.h>

#include <optional>
#include <utility>

#include "sim/core/fields.hpp"
#include "tests/store/disk.hpp"

namespace spindrift::store {

// What the store is about, going by its SQL. Each lasts until the next, or until a transaction begins.
SPINDRIFT_ENUM(Work, opening, founding, migrating, committing, checkpointing, thinning, pruning, folding,
               shrinking)

enum class Call : std::uint8_t { read, write, sync };

// It is sprung by so many calls of one sort, once that work has begun.
struct Trap {
    std::optional<Work> work;
    Call call{};
    std::size_t calls_to_go = 0;
};

class Machine {
public:
    struct Plan {
        std::optional<Trap> death;
        std::optional<Trap> errors;
        std::size_t failing_calls = 0;  // of any sort, from there on
        bool dies_of_errors = false;    // at the next write after them
    };

    // With `syncs` false, it does as `PRAGMA synchronous = OFF` would.
    Machine(const std::string& folder, std::uint64_t seed, bool syncs);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    // Gives the plan that it replaces.
    Plan follow(const Plan& plan) { return std::exchange(plan_, plan); }
    // From its death on, a process runs on so as to unwind, but nothing that it does reaches the disk.
    void die();
    // Call with no connection open. With the power still on, what was not synced still reads back.
    void restart(bool after_power_cut);

    [[nodiscard]] bool is_dead() const { return is_dead_; }
    [[nodiscard]] Work work() const { return work_; }
    [[nodiscard]] std::int64_t errors() const { return errors_; }
    [[nodiscard]] std::int64_t bytes_written() const { return bytes_written_; }

private:
    struct Vfs;

    void note(std::string_view sql);
    void begin(Work work);
    bool fails(Call call);

    Disk disk_;
    sim::Dice dice_;
    bool syncs_;
    Plan plan_;
    Work work_ = Work::opening;
    bool is_dead_ = false;
    std::int64_t errors_ = 0;
    std::int64_t bytes_written_ = 0;
    sqlite3_vfs* real_;
    sqlite3_vfs vfs_;
};

}  // namespace spindrift::store
