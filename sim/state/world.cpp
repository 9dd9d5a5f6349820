#include "sim/state/world.hpp"

#include <algorithm>

namespace spindrift::sim {

ShipHandle World::handle_of(ShipId id) const {
    const auto found = std::ranges::lower_bound(derived.by_id, id, {}, &ShipHandle::id);
    return found != derived.by_id.end() && found->id == id ? *found : ShipHandle{};
}

}  // namespace spindrift::sim
