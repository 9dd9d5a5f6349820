#include "sim/mechanics/combat/convoys.hpp"

#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

constexpr double closed_up = 200;
constexpr double waiting_sail = 0.6;  // of the convoy's pace, for a ship that is ahead of the rest
constexpr double straggler = 0.6;     // nobody waits for a ship with less than this of her own speed

}  // namespace

void keep_company(World& world, Ship& merchant) {
    const auto& rules = world.rules.prey;
    const bool was_in_convoy = static_cast<bool>(merchant.convoy.commodore);
    if (!was_in_convoy && wariness(world.rules, merchant.rumour) <= rules.convoy_wariness) return;
    const PortId harbour = world.helm(merchant).harbour;
    if (!harbour) return;
    const Vec2 here = world.position(merchant);
    const Vec2 port = world.position(harbour);
    const double own_speed = best_speed(world.rules, merchant);
    const ShipHandle own_flag = was_in_convoy ? merchant.convoy.commodore : merchant.handle;

    Convoy convoy{.pace = own_speed};
    double hindmost = 0;
    each_slot_near(world, here, rules.convoy_range, [&](Slot slot) {
        if (world.state.helms[slot].harbour != harbour || slot == merchant.handle.slot ||
            is_warship(world, slot))
            return;
        Ship& consort = world.state.ships[slot];
        const double speed = best_speed(world.rules, consort);
        if (consort.player || !consort.doing<Sailing>() || !same_side(world, merchant, consort) ||
            speed < straggler * own_speed)
            return;
        // The first consort that has a commodore already gives hers to all.
        if (!convoy.commodore)
            convoy.commodore = consort.convoy.commodore ? consort.convoy.commodore : own_flag;
        if (!consort.convoy.commodore) consort.convoy.pace = speed;
        consort.convoy.commodore = convoy.commodore;
        convoy.pace = lesser(convoy.pace, speed);
        hindmost = greater(hindmost, distance(world.position(consort), port));
    });
    if (!convoy.commodore && company_of(world, merchant).escort != nullptr) convoy.commodore = own_flag;
    if (!convoy.commodore && !was_in_convoy) return;
    if (hindmost > distance(here, port) + closed_up) convoy.pace *= waiting_sail;
    merchant.convoy = convoy.commodore ? convoy : Convoy{};
    follow_order(world, merchant);
}

Verdict escort_convoy(const World& world, const Ship& ship, PortId guarded) {
    const Vec2 here = world.position(ship);
    const auto under_way = [&](const Ship& merchant) {
        return merchant.convoy.commodore && merchant.doing<Sailing>() && same_side(world, ship, merchant);
    };
    const auto* escorting = ship.doing<Escorting>();
    const Ship* charge = escorting != nullptr ? world.find(escorting->charge) : nullptr;
    if (charge == nullptr || !under_way(*charge)) {
        if (!within(here, world.position(guarded), world.rules.navy.threat_range / 2)) return std::nullopt;
        charge = nearest_ship(world, here, world.rules.prey.convoy_range, Among::merchants,
                              [&](const Ship& merchant) {
                                  return under_way(merchant) && company_of(world, merchant).escort == nullptr;
                              });
    }
    if (charge == nullptr) return std::nullopt;
    return Order{Escorting{charge->handle},
                 {Reason::escort_convoy,
                  {{{Figure::days_left, in_days(ship.commission_until - world.now())}}},
                  charge->doing<Sailing>()->port,
                  charge->handle.id}};
}

Consorts company_of(const World& world, const Ship& ship) {
    Consorts company;
    if (!ship.convoy.commodore) return company;
    each_slot_near(world, world.position(ship), world.rules.combat.rally_range, [&](Slot slot) {
        const Ship& consort = world.state.ships[slot];
        if (slot == ship.handle.slot || !in_convoy(ship, consort)) return;
        company.strength += strength(world.rules, consort);
        ++company.sails;
        if (is_warship(world, slot)) company.escort = &consort;
    });
    return company;
}

}  // namespace spindrift::sim
