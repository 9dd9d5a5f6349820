#include "sim/systems/government/government.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/government/capital.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick garrison_lasts = days(20);
constexpr double hold_food_days = 1.5;

double step_toward(double from, double to, double step) {
    return magnitude(to - from) <= step * 1.001 ? to : from + (to > from ? step : -step);
}

// Between the two loyalties tax is left alone, or approval and tax would chase each other for ever.
void set_tax(World& world, Port& port, const Magistrate& magistrate) {
    const auto& rules = world.rules.policy;
    const double liked = world.rules.agendas[magistrate.agenda].tax;
    double aim = lesser(liked, port.policy.tax);
    if (port.loyalty < rules.cut_tax_below) aim = 0;
    if (port.loyalty > rules.raise_tax_above && port.approval > -rules.tax_approval / 2 &&
        world.now() >= port.policy.next_tax_rise)
        aim = liked;
    const double tax = step_toward(port.policy.tax, aim, rules.rate_step);
    if (tax == port.policy.tax) return;
    const bool raised = tax > port.policy.tax;
    port.policy.tax = tax;
    if (port.loyalty < rules.cut_tax_below)
        port.policy.next_tax_rise = world.now() + days(rules.tax_lesson_days);
    port.approval = clamp(port.approval + (raised ? -rules.tax_approval : rules.tax_approval), -1, 1);
    announce(world, raised ? EventKind::tax_raised : EventKind::tax_cut, {.port = &port, .amount = tax});
}

void set_tariff(World& world, Port& port, const Magistrate& magistrate) {
    const double aim = world.rules.agendas[magistrate.agenda].tariff;
    if (port.fealty.realm || port.policy.tariff == aim) return;
    port.policy.tariff = step_toward(port.policy.tariff, aim, world.rules.policy.rate_step);
    if (port.policy.tariff == aim) announce(world, EventKind::tariff_set, {.port = &port, .amount = aim});
}

void set_garrison(World& world, Port& port, const Magistrate& magistrate) {
    const bool martial = magistrate.agenda == Agenda::fortify || magistrate.agenda == Agenda::order;
    if (!martial && port.danger < world.rules.policy.garrison_danger) return;
    if (find_modifier(port, garrison_modifier) == nullptr)
        announce(world, EventKind::garrison_raised, {.port = &port});
    add_modifier(world, port, garrison_modifier, ModifierSource::decree, garrison_lasts, {});
}

void hold_exports(World& world, Port& port, bool& held, Good good, bool distress, bool relieved) {
    if (distress && !held) announce(world, EventKind::exports_held, {.port = &port, .good = good});
    held = distress || (held && !relieved);
}

void decree(World& world, Port& port) {
    Magistrate* magistrate = port.magistrate();
    if (magistrate == nullptr || port.is_ruin() || port.unrest.risen()) return;
    set_tax(world, port, *magistrate);
    set_garrison(world, port, *magistrate);
    set_tariff(world, port, *magistrate);
    const double larder = food_days(world.rules, port);
    const bool failing_crop = grows_food(port) && worst_affliction(port, Stat::food_crops) != nullptr;
    hold_exports(world, port, port.policy.holds_food, Good::food, port.famine || failing_crop,
                 larder > 2 * hold_food_days);
    const double alarm = world.rules.policy.garrison_danger;
    hold_exports(world, port, port.policy.holds_weapons, Good::weapons, port.danger > 2 * alarm,
                 port.danger < alarm);
    if (world.now() >= port.policy.next_action) take_capital_action(world, port, *magistrate);
}

}  // namespace

void make_policy(World& world) {
    each_port<ticks_per_day>(world, decree);
}

}  // namespace spindrift::sim
