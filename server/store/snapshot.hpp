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
    explicit Snapshot(const sim::State& state);
    Snapshot(Snapshot&&) noexcept;
    ~Snapshot();

    [[nodiscard]] bool has_child() const { return child_ != nullptr; }

    // It can be read once. These throw std::runtime_error if the child has been killed.
    [[nodiscard]] SavedState save(const std::string& folder) &&;
    [[nodiscard]] std::string digest() &&;

private:
    class Child;

    std::unique_ptr<Child> child_;
    std::unique_ptr<const sim::State> copy_;  // if there is no child
};

}  // namespace spindrift::store
