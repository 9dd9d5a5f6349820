// Checks that many orders share.
#pragma once

#include <initializer_list>
#include <utility>

#include "sim/state/intent.hpp"
#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

using Objection = std::optional<Refusal>;

inline constexpr double hair = 1e-6;

inline Objection check_player(const World& world, PlayerId id, std::string_view field = "player") {
    if (find_player(world, id) != nullptr) return std::nullopt;
    return Refusal{RefusalCode::unknown_player, field};
}

inline Objection check_quay(const DeckView& deck) {
    const Port* port = deck.port();
    if (port == nullptr) return Refusal{RefusalCode::not_in_port};
    if (hostile(deck.world, deck.ship, *port)) return Refusal{RefusalCode::port_closed};
    return std::nullopt;
}

inline Objection check_lot(const std::optional<Good>& good, const std::optional<double>& quantity) {
    if (!good || *good == Good::ships) return Refusal{RefusalCode::not_cargo, "good"};
    if (quantity && !(*quantity > 0)) return Refusal{RefusalCode::bad_quantity, "quantity"};
    return std::nullopt;
}

using Limits = std::initializer_list<std::pair<RefusalCode, double>>;

// The first of these limits that falls short of what is asked.
inline Objection check_limits(double asked, std::string_view field, Limits limits) {
    for (const auto& [code, limit] : limits) {
        if (asked > limit + hair) return Refusal{code, field, limit};
    }
    return std::nullopt;
}

inline Objection check_price(const DeckView& deck, double price) {
    if (price <= deck.ship.gold) return std::nullopt;
    return Refusal{RefusalCode::purse_short, {}, -round_down(-price)};
}

// She must be moored.
inline Objection check_room_for_holding(const DeckView& deck) {
    if (has_room_for_holding(deck.world.rules, deck.player, deck.port()->id)) return std::nullopt;
    return Refusal{
        RefusalCode::too_many_holdings, {}, static_cast<double>(deck.world.rules.estates.most_holdings)};
}

inline Objection check_guns_for_commission(const DeckView& deck) {
    const double least = deck.world.rules.players.commission_guns;
    if (deck.ship.stores[Good::weapons] + hair >= least) return std::nullopt;
    return Refusal{RefusalCode::too_few_guns, {}, least};
}

}  // namespace spindrift::sim
