#include "sim/state/world.hpp"

#include <algorithm>
#include <utility>

namespace spindrift::sim {

const Realm* World::find(RealmId id) const {
    const auto found = std::ranges::lower_bound(state.realms, id, {}, &Realm::id);
    return found != state.realms.end() && found->id == id ? &*found : nullptr;
}

Realm* World::find(RealmId id) {
    return const_cast<Realm*>(std::as_const(*this).find(id));
}

ShipHandle World::handle_of(ShipId id) const {
    const auto found = std::ranges::lower_bound(derived.by_id, id, {}, &ShipHandle::id);
    return found != derived.by_id.end() && found->id == id ? *found : ShipHandle{};
}

}  // namespace spindrift::sim
