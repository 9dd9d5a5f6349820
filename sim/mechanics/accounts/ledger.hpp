// Gold, goods and people move only through these, so the ledger always accounts for all that exists.
// Each moves as much of `amount` as there is, and returns what it moved.
#pragma once

#include <concepts>

#include "sim/state/world.hpp"

namespace spindrift::sim {

inline double transfer(double& from, double& to, double amount) {
    const double moved = clamp(amount, 0, from);
    from -= moved;
    to += moved;
    return moved;
}

inline double from_source(double& tally, double& to, double amount) {
    const double made = greater(amount, 0);
    tally += made;
    to += made;
    return made;
}

inline double to_sink(double& tally, double& from, double amount) {
    const double lost = clamp(amount, 0, from);
    tally -= lost;
    from -= lost;
    return lost;
}

inline double note(Account& account, Flow flow, double change) {
    account.today[flow] += static_cast<float>(change);
    return magnitude(change);
}

inline double note(Port& port, Good good, Flow flow, double change) {
    return good == Good::food ? note(port.food_account, flow, change) : magnitude(change);
}

inline double produce(World& world, Port& port, Good good, double amount) {
    return note(port, good, Flow::made,
                from_source(world.state.ledger[Flow::made].goods[good], port.stock[good], amount));
}

inline double use_up(World& world, Port& port, Good good, double amount, Flow flow) {
    return note(port, good, flow, -to_sink(world.state.ledger[flow].goods[good], port.stock[good], amount));
}

inline double use_up(World& world, Ship& ship, Good good, double amount, Flow flow) {
    return to_sink(world.state.ledger[flow].goods[good], ship.stores[good], amount);
}

inline double land(Port& port, Goods& from, Good good, double amount, Flow flow) {
    return note(port, good, flow, transfer(from[good], port.stock[good], amount));
}

inline double load(Port& port, Goods& into, Good good, double amount, Flow flow) {
    return note(port, good, flow, -transfer(port.stock[good], into[good], amount));
}

// Whoever has gold and keeps an account of it. `holdings` must count each kind.
template <class Holder>
concept PurseHolder =
    std::same_as<decltype(Holder::gold), double> && std::same_as<decltype(Holder::gold_account), Account>;

double earn(World& world, PurseHolder auto& holder, double amount, Flow flow) {
    return note(holder.gold_account, flow, from_source(world.state.ledger[flow].gold, holder.gold, amount));
}

double spend(World& world, PurseHolder auto& holder, double amount, Flow flow) {
    return note(holder.gold_account, flow, -to_sink(world.state.ledger[flow].gold, holder.gold, amount));
}

double deposit(PurseHolder auto& holder, double& from, double amount, Flow flow) {
    return note(holder.gold_account, flow, transfer(from, holder.gold, amount));
}

double withdraw(PurseHolder auto& holder, double& into, double amount, Flow flow) {
    return note(holder.gold_account, flow, -transfer(holder.gold, into, amount));
}

// All that exists, counted where it lies.
Tally holdings(const State& state);
// Books whatever exists and is not yet accounted for. Only the making of a world may do this.
void open_books(State& state, Flow flow);

}  // namespace spindrift::sim
