// What a port will deal in, and on what terms.
#pragma once

#include "sim/mechanics/ports/town.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

// The price that a stock calls for, as a multiple of the base price.
inline double price_level(const Rules& rules, const Port& port, Good good) {
    if (port.target[good] <= 0) return 1;
    const auto scarcity = [&](Good of) { return port.target[of] / greater(port.stock[of], 1e-6); };
    // A town with bread in store does not bid up grain or meat from abroad.
    const double level =
        is_crop(good) && !grows(port, good)
            ? lesser(scarcity(good), greater(1, rules.market.crop_premium * scarcity(Good::food)))
            : scarcity(good);
    return clamp(level, rules.market.least_price, rules.market.most_price);
}

inline double for_sale(const Rules& rules, const Port& port, Good good) {
    if (good == Good::ships) return round_down(port.stock[good] + 1e-6);
    if ((good == Good::food && port.policy.holds_food) ||
        (good == Good::weapons && port.policy.holds_weapons))
        return 0;
    return greater(0, port.stock[good] - rules.market.kept_share * port.target[good]);
}

// For an ally it goes deeper into its granary, whatever it has decreed.
inline double food_for_ally(const Rules& rules, const Port& port) {
    return greater(for_sale(rules, port, Good::food),
                   port.stock[Good::food] - rules.diplomacy.kept_food_days * food_per_day(rules, port));
}

inline double wanted(const Rules& rules, const Port& port, Good good) {
    return greater(0, rules.market.export_above * port.target[good] - port.stock[good]);
}

// What is left once the next few days' bread is paid for.
inline double spare_gold(const Rules& rules, const Port& port) {
    const double bread =
        rules.market.food_reserve_days * food_per_day(rules, port) * rules.goods[Good::food].base_price;
    return greater(0, port.gold - bread);
}

// The most that it will pay one caller for a good.
inline double purse_for(const Rules& rules, const Port& port, Good good) {
    return good == Good::food ? port.gold : rules.market.spend_share * spare_gold(rules, port);
}

// Scale the port's price: `ask` for what it sells to a caller and `bid` for what it buys.
struct Terms {
    double ask = 1;
    double bid = 1;
    bool embargo = false;
    bool ally = false;
    double tariff = 0;  // as it stands in `ask`
};

Terms terms_for(const World& world, const Port& host, const Ship& caller);

inline double hold_used(const Ship& ship) {
    double used = ship.passengers;
    for (const double amount : ship.cargo) used += amount;
    return used;
}

inline double hold_free(const Rules& rules, const Ship& ship) {
    return greater(0, rules.hulls[ship.hull_class].hold - hold_used(ship));
}

// What her captain can plan to carry.
inline double stowage(const Rules& rules, const Ship& ship) {
    return rules.hulls[ship.hull_class].hold * lerp(rules.voyages.green_stowage, 1, ship.captain.seamanship);
}

double worth(const Goods& goods, const Goods& prices);
double base_worth(const Rules& rules, const Goods& goods);

// Each deals in as much of `quantity` as stock, room and gold allow, and returns that.
double sell_to(World& world, Port& host, Ship& ship, Good good, double quantity, const Terms& terms);
double buy_from(World& world, Port& host, Ship& ship, Good good, double quantity, const Terms& terms);

// Closes its contract if the good is in stock again, or the purse is spent.
void review_delivery(World& world, Port& port);
void close_contract(World& world, Port& port, Cause cause);

}  // namespace spindrift::sim
