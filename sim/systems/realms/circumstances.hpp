#pragma once

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/script.hpp"

namespace spindrift::sim {

// Lays afresh the modifiers that hold by their conditions, or that grow with a measure.
void lay_circumstances(World& world, ModifierHolder auto& holder) {
    const Vantage vantage(world, holder);
    std::vector<Modifier> fresh;
    for (const Circumstance& circumstance : world.rules.modifiers) {
        const bool waits = circumstance.when.empty() && !circumstance.scale;
        if (waits || circumstance.of != vantage.scope || !holds(vantage, circumstance.when)) continue;
        const Modifier* standing = find_modifier(holder, circumstance.name);
        const double scale = circumstance.scale ? read(vantage, *circumstance.scale) : 1;
        if (scale == 0 || (standing != nullptr && standing->source != ModifierSource::circumstance)) continue;
        Modifier& modifier = fresh.emplace_back(Modifier{circumstance.name, ModifierSource::circumstance,
                                                         standing != nullptr ? standing->since : world.now(),
                                                         never, circumstance.effects});
        for (Effect& effect : modifier.effects) effect.amount = clamp(effect.amount * scale, -10, 10);
    }
    std::erase_if(holder.modifiers,
                  [](const Modifier& old) { return old.source == ModifierSource::circumstance; });
    for (Modifier& modifier : fresh) holder.modifiers.push_back(std::move(modifier));
    sum_effects(world, holder);
}

}  // namespace spindrift::sim
