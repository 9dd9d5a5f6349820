// The state as it stands, for another thread to read while the world goes on. A small sea is copied. A large
// one is left in a child process, for which the kernel copies only the pages that then change.
#pragma once

#include <memory>
#include <string>

#include "server/store/spool.hpp"
#include "sim/state/state.hpp"

namespace spindrift::store {

struct SavedState {
    std::string digest;
    Spool bytes;  // with none, only the digest is kept
};

// A large one is spooled in `folder`.
SavedState save_state(const sim::State& state, const std::string& folder);

class Snapshot {
public:
    enum class Purpose : std::uint8_t { checkpoint, digest };

    Snapshot(const sim::State& state, Purpose purpose);
    Snapshot(Snapshot&&) noexcept;
    ~Snapshot();

    [[nodiscard]] bool has_child() const { return child_ != nullptr; }

    // It can be read once. Throws std::runtime_error if the child has been killed.
    [[nodiscard]] SavedState read(const std::string& folder = {}) &&;

private:
    class Child;

    Purpose purpose_;
    std::unique_ptr<Child> child_;
    std::unique_ptr<const sim::State> copy_;  // if there is no child
};

}  // namespace spindrift::store
