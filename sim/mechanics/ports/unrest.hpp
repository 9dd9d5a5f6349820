// Discontent, rising and reckoning: one mechanism for a crew's morale and a people's loyalty.
#pragma once

#include "sim/core/maths.hpp"
#include "sim/state/people.hpp"

namespace spindrift::sim {

struct Patience {
    double discontent_below = 0;
    double grace_days = 0;
    Tick rising_lasts = 0;
};

enum class Stir : std::uint8_t { nothing, rises, comes_to_a_head };

// `spirit` is morale or loyalty. When a rising comes to a head, the caller decides who won.
inline Stir stir(Unrest& unrest, double spirit, const Patience& patience, Tick now, double elapsed_days) {
    if (unrest.risen()) {
        if (now < unrest.rising_until) return Stir::nothing;
        unrest = {};
        return Stir::comes_to_a_head;
    }
    if (spirit >= patience.discontent_below) {
        unrest.days = greater(0, unrest.days - elapsed_days / 2);
        return Stir::nothing;
    }
    unrest.days += elapsed_days;
    if (unrest.days < patience.grace_days) return Stir::nothing;
    unrest.rising_until = now + patience.rising_lasts + 1;
    return Stir::rises;
}

}  // namespace spindrift::sim
