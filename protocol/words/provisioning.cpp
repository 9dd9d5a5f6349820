#include "protocol/words/provisioning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "protocol/words/figures.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::protocol {
namespace {

using sim::Good;

constexpr std::array eatables{Good::food, Good::meat, Good::grain};

struct Errands {
    int hulls = 0;
    int at_home = 0;
    int fetching = 0;
    int empty_handed = 0;
    sim::Goods aboard;
    sim::Goods to_buy;

    void count(const sim::Ship& ship) {
        const auto ahead = std::span(ship.voyage.stops).subspan(ship.voyage.next_stop);
        bool sent = false;
        bool brings = false;
        for (const sim::Deal& deal : ship.voyage.deals) {
            if (deal.side != sim::Side::buy || std::ranges::count(eatables, deal.good) == 0) continue;
            sent = true;
            const bool pending = std::ranges::count(ahead, deal.port, &sim::Stop::port) > 0;
            const double amount = pending ? deal.quantity : sim::lesser(deal.done, ship.cargo[deal.good]);
            if (amount < 1) continue;
            (pending ? to_buy : aboard)[deal.good] += amount;
            brings = true;
        }
        if (sent) ++(brings ? fetching : empty_handed);
    }
};

Errands errands_of(const sim::World& world, const sim::Port& port) {
    Errands errands;
    for (const sim::Ship& ship : world.state.ships) {
        if (ship.home != port.id || ship.player || ship.role == sim::Role::pirate) continue;
        ++errands.hulls;
        if (port_of(world, ship) == port.id) ++errands.at_home;
        if (!voyage_is_over(world, ship)) errands.count(ship);
    }
    return errands;
}

// "40 food and 12 grain aboard", or nothing.
std::string listed(const sim::Goods& goods, std::string_view where) {
    std::vector<std::string> lots;
    for (const Good good : eatables) {
        if (goods[good] > 0) lots.push_back(measured(goods[good], name_of(good)));
    }
    if (lots.empty()) return {};
    return fmt::format("{}{}{} {}", fmt::join(lots.begin(), lots.end() - 1, ", "),
                       lots.size() > 1 ? " and " : "", lots.back(), where);
}

}  // namespace

std::string food_obstacle(const sim::World& world, const sim::Port& port) {
    if (port.blockaded_until > world.now()) {
        // A port keeps its ships in for a while after the blockader has gone.
        const auto blockades = [&](const sim::Ship& ship) {
            const auto* post = ship.doing<sim::Blockading>();
            return post != nullptr && post->port == port.id &&
                   on_station(world, ship, port.id, world.rules.piracy.blockade_range);
        };
        const auto blockader = std::ranges::find_if(world.state.ships, blockades);
        if (blockader == world.state.ships.end()) return "An enemy was lately off the harbour.";
        return blockader->role == sim::Role::pirate ? "Pirates lie off the harbour."
                                                    : "Enemy warships lie off the harbour.";
    }
    if (port.unrest.risen() && factor(world, port, sim::Stat::output) < 0.5)
        return "The rising has stopped most work.";
    const sim::Modifier* blight = worst_affliction(port, sim::Stat::food_crops);
    if (blight != nullptr && grows_food(port))
        return fmt::format("The {} has cut its crops.", spaced(blight->name));
    if (port.is_haven()) return "Honest ships will not call.";
    if (port.gold < food_per_day(world.rules, port) * port.price[Good::food])
        return fmt::format("Its treasury of {} cannot pay for a day’s bread.", whole_text(port.gold));
    return {};
}

std::string food_errands(const sim::World& world, const sim::Port& port) {
    if (port.is_haven()) return {};
    const Errands errands = errands_of(world, port);
    if (errands.hulls == 0) return "It has no ship to send for more.";
    if (errands.fetching + errands.empty_handed == 0) {
        return errands.at_home == 0 ? "Every ship it has is away on other business."
                                    : "None of its ships is away for more.";
    }
    std::string fetching = counted(errands.fetching, "ship is", "ships are");
    if (!fetching.empty()) {
        fetching += fmt::format(
            " fetching more, with {}.",
            joined({listed(errands.aboard, "aboard"), listed(errands.to_buy, "still to buy")}, ", and "));
    }
    const std::string failed = counted(errands.empty_handed, "ship", "ships");
    return joined({fetching, failed.empty() ? "" : failed + " sent for more will bring none."});
}

}  // namespace spindrift::protocol
