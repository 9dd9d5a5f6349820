// The state as it stands, for another thread to read while the world goes on. A small sea is copied. A large
// one is left in a child process, for which the kernel copies only the pages that then change.
#pragma once

#include <memory>
#include <string>

#include "protocol/records/checkpoint.hpp"
#include "sim/state/state.hpp"

namespace spindrift::store {

class Snapshot {
public:
    explicit Snapshot(const sim::State& state);
    Snapshot(Snapshot&&) noexcept;
    ~Snapshot();

    // It can be read once. These throw std::runtime_error if the child has been killed.
    [[nodiscard]] protocol::Checkpoint checkpoint() &&;
    [[nodiscard]] std::string digest() &&;

private:
    class Child;

    std::unique_ptr<Child> child_;
    std::unique_ptr<const sim::State> copy_;  // if there is no child
};

}  // namespace spindrift::store
