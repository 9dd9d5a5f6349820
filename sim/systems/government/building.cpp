#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ventures/ventures.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/government/government.hpp"

namespace spindrift::sim {
namespace {

// What feeds a town is kept up first, and what guards it last.
constexpr std::array upkeep_order{Work::fishery, Work::granary, Work::land,
                                  Work::harbour, Work::fort,    Work::dockyard};
constexpr double agenda_appeal = 2;
constexpr double court_labour = 3;  // a court has its own estates, so a capital keeps more land clear

// A pirate lord keeps up nothing but his walls and his boats.
void keep_up(World& world, Port& port) {
    const auto& rules = world.rules.building;
    const Magistrate* magistrate = port.magistrate();
    const double spoiling = magistrate != nullptr ? rules.misrule_per_day * misrule(port, *magistrate) : 0;
    const double kept_back = rules.upkeep_above * treasury_limit(world.rules, port);
    const double subsistence = rules.subsistence * (port.fealty.capital == port.id ? court_labour : 1);
    for (const Work work : upkeep_order) {
        const double bill = upkeep_of(world.rules, port, work);
        const bool cared_for = magistrate != nullptr || work == Work::fort || work == Work::fishery;
        // The crown keeps up its own dockyard, and the town makes good what it cannot.
        const double by_crown =
            work == Work::dockyard ? spend(world, port.fealty.chest, bill, Flow::works_upkeep) : 0;
        const double paid =
            cared_for ? by_crown + spend(world, port, lesser(bill - by_crown, port.gold - kept_back),
                                         Flow::works_upkeep)
                      : 0;
        const double unpaid = cared_for ? (bill > 0 ? 1 - paid / bill : 0) : 1;
        const double neglect = rules.neglect_per_day * unpaid;
        const Cause cause = !cared_for            ? Cause::outlawry
                            : neglect >= spoiling ? Cause::poverty
                                                  : Cause::misrule;
        const double level = level_of(port, work);
        const double own_labour = work == Work::land ? lesser(level, subsistence) : 0;
        const double tended = greater(1 - unpaid, own_labour / greater(level, 1));
        wear_down(
            world, port, work,
            (neglect + spoiling) * (level - own_labour) / first_clearing - rules.mending_per_day * tended,
            cause);
    }
}

std::optional<Work> choose_project(const Rules& rules, const Port& port, const Magistrate& magistrate) {
    constexpr EnumArray<Agenda, Work> favoured{
        {Work::land, Work::land, Work::harbour, Work::fort, Work::harbour, Work::granary}};
    // Dockyards are for the crown to build.
    EnumArray<Work, double> appeal{{1, 1, 1, 1, 1, 0}};
    appeal[favoured[magistrate.agenda]] = agenda_appeal;
    return most_needed(rules, port, appeal);
}

void invest(World& world, Port& port, Magistrate& magistrate) {
    const Rules& rules = world.rules;
    const double surplus = port.gold - rules.building.invest_above * treasury_limit(rules, port);
    const double budget = surplus * rules.building.invest_per_day;
    if (budget <= 0) return;
    std::optional<Work>& project = port.policy.project;
    if (!project) project = choose_project(rules, port, magistrate);
    if (!project) return;

    const double padding = graft_padding(rules, magistrate);
    const std::uint32_t level = port.works[*project].level;
    const double paid = advance_work(world, port, *project, budget / padding);
    withdraw(port, magistrate.hoard, paid * (padding - 1), Flow::graft);
    if (port.works[*project].level > level || level + 1 > rules.works[*project].most) project.reset();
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
