#include "sim/mechanics/ports/works.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/town.hpp"

namespace spindrift::sim {
namespace {

constexpr double usual_island = 100;  // people

double first_level_cost(const Rules& rules, const Port& port, Work work) {
    const double size = work == Work::land ? port.capacity / cleared_share(port) / usual_island : 1;
    return rules.works[work].gold * size;
}

void fall_to_ruin(World& world, Port& port, Cause cause) {
    for (const Work work : every<Work>) port.works[work] = {};
    port.workshops.clear();
    port.supplied.clear();
    port.policy = {.tax = 0};
    port.ruined = world.now();
    port.unrest = {};
    port.launch_due = 0;
    remove_modifiers(world, port, ModifierSource::uprising);
    remove_modifiers(world, port, ModifierSource::decree);
    announce(world, EventKind::port_ruined, {.port = &port, .cause = cause, .amount = port.population});
}

}  // namespace

double dearness_of(const Rules& rules, const Port& port, Work work) {
    double dearness = 1;
    for (std::uint32_t level = 0; level < port.works[work].level; ++level)
        dearness *= rules.works[work].steepness;
    return dearness;
}

double next_level_cost(const Rules& rules, const Port& port, Work work) {
    return first_level_cost(rules, port, work) * dearness_of(rules, port, work);
}

double upkeep_of(const Rules& rules, const Port& port, Work work) {
    const double sunk = (dearness_of(rules, port, work) - 1) / (rules.works[work].steepness - 1);
    return rules.building.upkeep_per_day * first_level_cost(rules, port, work) * sunk;
}

double cost_to_finish(const World& world, const Port& port, Work work) {
    return next_level_cost(world.rules, port, work) * greater(0.1, factor(world, port, Stat::building_cost)) *
           (1 - port.works[work].progress);
}

double use_materials(World& world, Port& port, double wood, double iron, double share) {
    if (wood > 0) share = lesser(share, port.stock[Good::wood] / wood);
    if (iron > 0) share = lesser(share, port.stock[Good::iron] / iron);
    use_up(world, port, Good::wood, wood * share, Flow::works);
    use_up(world, port, Good::iron, iron * share, Flow::works);
    return share;
}

double advance_work(World& world, Port& port, Work work, double gold) {
    const auto& rules = world.rules.works[work];
    if (level_of(port, work) + 1 > rules.most) return 0;
    const double left = 1 - port.works[work].progress;
    const double remaining = cost_to_finish(world, port, work);
    const double done =
        use_materials(world, port, rules.wood, rules.iron, gold < remaining ? left * gold / remaining : left);
    const double paid = spend(world, port, left > 0 ? remaining * done / left : 0, Flow::works);
    port.works[work].progress += done;
    if (done < left) return paid;
    port.works[work].progress = 0;
    const double cost = cost_to_finish(world, port, work);
    set_level(port, work, port.works[work].level + 1);
    announce(world, EventKind::work_built,
             {.port = &port, .amount = level_of(port, work), .gold = cost, .subject = name_of(work)});
    return paid;
}

void set_level(Port& port, Work work, std::uint32_t level) {
    const double before = cleared_share(port);
    port.works[work] = {.level = level};
    if (work == Work::land) port.capacity *= cleared_share(port) / before;
}

void wear_down(World& world, Port& port, Work work, double decay, Cause cause) {
    Structure& structure = port.works[work];
    if (structure.level == 0) return;
    structure.decay = clamp01(structure.decay + decay);
    // Pirates keep enough of a town standing to live in, and so does a court.
    const bool last_land = work == Work::land && structure.level == 1;
    if (structure.decay < 1 || (last_land && (port.is_haven() || port.fealty.capital == port.id))) return;
    set_level(port, work, structure.level - 1);
    if (last_land) return fall_to_ruin(world, port, cause);
    announce(world, EventKind::work_lost,
             {.port = &port, .cause = cause, .amount = level_of(port, work), .subject = name_of(work)});
}

void sack(World& world, Port& port, Cause cause, double force) {
    std::vector<Work> standing;
    for (const Work work : every<Work>) {
        if (port.works[work].level > 0) standing.push_back(work);
    }
    if (standing.empty()) return;
    wear_down(world, port, world.dice("sack", port.id.value).pick(standing),
              force * world.rules.building.raid_damage, cause);
}

void clear_land(World& world, Port& ruin, std::uint32_t levels) {
    set_level(ruin, Work::land, levels);
    ruin.grievance = ruin.failing_days = 0;
    ruin.loyalty = world.rules.society.loyalty_after;
    double& hoard = ruin.magistrate()->hoard;
    deposit(ruin, hoard, hoard, Flow::graft);
    seat_magistrate(world, ruin);
}

void resettle(World& world, Port& ruin, const Ship& settlers) {
    const Keeper former = keeper_of(ruin);
    clear_land(world, ruin, world.rules.building.resettled_land);
    announce(world, EventKind::port_resettled,
             {.port = &ruin,
              .other_port = &world.port(settlers.home),
              .ship = &settlers,
              .former = former,
              .amount = in_days(world.now() - ruin.ruined)});
}

}  // namespace spindrift::sim
