#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/government/government.hpp"

namespace spindrift::sim {
namespace {

// What feeds a town is kept up first, and what guards it last.
constexpr std::array upkeep_order{Work::fishery, Work::granary, Work::land, Work::harbour, Work::fort};
constexpr double agenda_appeal = 2;
constexpr double land_appeal = 4;  // six levels stand already, so the next is dear

// A pirate lord keeps up nothing but his walls and his boats.
void keep_up(World& world, Port& port) {
    const auto& rules = world.rules.building;
    const Magistrate* magistrate = port.magistrate();
    const double spoiling = magistrate != nullptr ? rules.misrule_per_day * misrule(port, *magistrate) : 0;
    const double kept_back = rules.upkeep_above * treasury_limit(world.rules, port);
    for (const Work work : upkeep_order) {
        const double bill = upkeep_of(world.rules, port, work);
        const bool cared_for = magistrate != nullptr || work == Work::fort || work == Work::fishery;
        const double paid =
            cared_for ? spend(world, port, lesser(bill, port.gold - kept_back), Flow::works_upkeep) : 0;
        const double unpaid = cared_for ? (bill > 0 ? 1 - paid / bill : 0) : 1;
        const double neglect = rules.neglect_per_day * unpaid;
        const Cause cause = !cared_for            ? Cause::outlawry
                            : neglect >= spoiling ? Cause::poverty
                                                  : Cause::misrule;
        wear_down(world, port, work,
                  (neglect + spoiling) * level_of(port, work) / first_clearing -
                      rules.mending_per_day * (1 - unpaid),
                  cause);
    }
}

// How much the town is felt to want more of it, from what its ruler sees at home.
double need_for(const Rules& rules, const Port& port, Work work) {
    const double dearness = port.price[Good::food] / rules.goods[Good::food].base_price;
    switch (work) {
        case Work::land:
            return port.population > 0.75 * port.capacity ? land_appeal * clamp01(1.5 - dearness / 2) : 0;
        case Work::granary:
            return 0.5 * dearness;
        case Work::fishery:
            return greater(0, 1.5 * (dearness - 0.8));
        case Work::harbour:
            return 0.6;
        case Work::fort:
            return 0.2 + port.danger + wariness(rules, port.rumour);
    }
    return 0;
}

std::optional<Work> choose_project(const Rules& rules, const Port& port, const Magistrate& magistrate) {
    constexpr EnumArray<Agenda, Work> favoured{
        {Work::land, Work::land, Work::harbour, Work::fort, Work::harbour, Work::granary}};
    std::optional<Work> best;
    double keenest = 0;
    for (const Work work : every<Work>) {
        if (level_of(port, work) + 1 > rules.works[work].most) continue;
        const double keenness = need_for(rules, port, work) *
                                (work == favoured[magistrate.agenda] ? agenda_appeal : 1) /
                                dearness_of(rules, port, work);
        if (keenness <= keenest) continue;
        keenest = keenness;
        best = work;
    }
    return best;
}

void invest(World& world, Port& port, Magistrate& magistrate) {
    const Rules& rules = world.rules;
    const double surplus = port.gold - rules.building.invest_above * treasury_limit(rules, port);
    const double budget = surplus * rules.building.invest_per_day;
    if (budget <= 0) return;
    std::optional<Work>& project = port.policy.project;
    if (!project) project = choose_project(rules, port, magistrate);
    if (!project) return;

    const Work work = *project;
    const double cost = next_level_cost(rules, port, work);
    const double remaining = cost * (1 - port.works[work].progress);
    const double padding = graft_padding(rules, magistrate);
    const double paid = spend(world, port, lesser(remaining, budget / padding), Flow::works);
    withdraw(port, magistrate.hoard, paid * (padding - 1), Flow::graft);
    port.works[work].progress += paid / cost;
    if (paid < remaining) return;
    set_level(port, work, port.works[work].level + 1);
    project.reset();
    announce(world, EventKind::work_built,
             {.port = &port, .amount = level_of(port, work), .gold = cost, .subject = name_of(work)});
}

}  // namespace

void tend_works(World& world) {
    each_port<ticks_per_day>(world, [](World& sea, Port& port) {
        keep_up(sea, port);
        if (port.magistrate() != nullptr && !port.is_ruin() && !port.unrest.risen())
            invest(sea, port, *port.magistrate());
    });
}

}  // namespace spindrift::sim
