#include "sim/systems/players/estate/reckoning.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/estate/offices.hpp"
#include "sim/systems/players/estate/shares.hpp"

namespace spindrift::sim {
namespace {

// One a day for a month, then one in ten days, then one in a hundred.
bool is_kept(const Milestone& milestone, Tick now) {
    const Tick day = milestone.tick / ticks_per_day;
    const Tick age = (now - milestone.tick) / ticks_per_day;
    return age <= 30 || (age <= 310 && day % 10 == 0) || (age <= longest_span_days + 100 && day % 100 == 0);
}

}  // namespace

void reckon_day(World& world, Player& player) {
    auto& milestones = player.milestones;
    if (!milestones.empty() && world.now() < milestones.back().tick + ticks_per_day) return;
    for (std::size_t index = 0; index < player.holdings.size(); ++index) {
        Port& port = world.port(player.holdings[index].port);
        reckon_with_bank(world, player, port);
        pay_dividends(world, player, port);
    }
    draw_pay(world, player);
    close_empty_holdings(player);

    milestones.push_back({world.now(), worth_of(world, player), player.fame, player.infamy});
    const Tick first = milestones.front().tick;
    std::erase_if(milestones,
                  [&](const Milestone& old) { return old.tick != first && !is_kept(old, world.now()); });
}

const Milestone* milestone_before(const Player& player, Tick tick) {
    const auto& milestones = player.milestones;
    if (milestones.empty()) return nullptr;
    const auto later = std::ranges::upper_bound(milestones, tick, {}, &Milestone::tick);
    return later == milestones.begin() ? &*later : &*(later - 1);
}

void wind_up_estate(World& world, Player& player) {
    leave_office(world, player);
    for (const HiredShip& hired : player.fleet) {
        if (Ship* ship = ship_of(world, hired)) {
            lose_ship(world, *ship, {.cause = Cause::paid_off});
        } else if (Ship* taken = world.find(world.handle_of(hired.ship))) {
            set_owner(world, *taken, {});
        }
    }
    for (Holding& holding : player.holdings) {
        Port& port = world.port(holding.port);
        adjust_deposit(player, port, -holding.deposit);
        adjust_loan(player, port, -holding.loan);
        Goods& goods = holding.warehouse.goods;
        for (const Good good : cargo_goods) land(port, goods, good, goods[good], Flow::imports);
    }
}

}  // namespace spindrift::sim
