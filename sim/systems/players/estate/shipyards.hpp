// What a shipyard asks and offers. Its hulls are the ones that ports buy.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

inline constexpr std::array hulls_for_sale{HullClass::sloop, HullClass::brig, HullClass::galleon};

struct HullPrice {
    double hull = 0;  // the yard's
    double outfit = 0;
    [[nodiscard]] double whole() const { return hull + outfit; }
};
HullPrice price_of_hull(const DeckView& deck, const Port& yard, HullClass hull_class);
double price_of_refit(const DeckView& deck, Improvement improvement);

// What the hull counts for against a new one.
inline double trade_in_of(const DeckView& deck) {
    return deck.title().worth * deck.ship.hull_soundness;
}

// What the port where she lies would pay for her. Nothing unless it is a haven or has a shipyard.
std::optional<double> offer_for_hull(const DeckView& deck);

}  // namespace spindrift::sim
