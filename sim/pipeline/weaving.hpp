// A reweave in three parts, so that the long one needs no world and can be done on any thread.
#pragma once

#include <memory>
#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

class Weaving {
public:
    // Copies the little that a net depends on.
    Weaving(const World& world, Reweave intent);

    void weave();

    // False once the world's lanes have been laid again, as they are whenever what they depend on changes.
    [[nodiscard]] bool fits(const World& world) const {
        return world.derived.waters == chart_.derived.waters;
    }
    // For a world that it fits, these do just what `check` and `apply` would.
    [[nodiscard]] std::optional<Refusal> refusal() const;
    void apply_to(World& world) const;

private:
    World chart_;
    Reweave intent_;
    std::shared_ptr<const Waters> woven_;
};

}  // namespace spindrift::sim
