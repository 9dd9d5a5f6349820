#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/ventures/ventures.hpp"
#include "sim/systems/classes/classes.hpp"

namespace spindrift::sim {
namespace {

constexpr double profit_memory = 0.1;
constexpr double firing = 0.25;  // against the pace of hiring
constexpr std::array investors{Calling::merchants, Calling::gentry};

// The town pays for the work, and the hands are paid first. Returns whether they were paid in full.
bool pay_hands(World& world, Port& port, Workshop& workshop) {
    const Rules& rules = world.rules;
    SocialClass& artisans = port.folk.classes[Calling::artisans];
    SocialClass& merchants = port.folk.classes[Calling::merchants];
    Chest& chest = port.fealty.chest;
    const double wages = rules.production.workers_per_workshop * workshop.level * workshop.hired *
                         rules.industry.wage * factor(world, port, Stat::wages);
    const double takings = greater(0, std::exchange(workshop.takings, 0)) * rules.industry.takings;
    workshop.profit = ease(workshop.profit, takings - wages, profit_memory);
    double paid = withdraw(port, artisans.gold, lesser(takings, wages), Flow::pay);
    if (workshop.subsidised) paid += withdraw(chest, artisans.gold, wages - paid, Flow::subsidies);
    artisans.income += paid;
    if (workshop.owner == Proprietor::merchants)
        merchants.income += withdraw(port, merchants.gold, takings - wages, Flow::profits);
    if (workshop.owner == Proprietor::crown)
        note(chest.gold_account, Flow::profits, withdraw(port, chest.gold, takings - wages, Flow::profits));
    return paid >= wages - 1e-9;
}

// Returns whether the project is over.
bool raise_workshop(World& world, Port& port, Project& project) {
    const Rules& rules = world.rules;
    const auto standing = std::ranges::find(port.workshops, project.good, &Workshop::good);
    const bool is_new = standing == port.workshops.end();
    if (is_new ? port.workshops.size() >= rules.production.most_sites
               : standing->level >= rules.industry.most_levels)
        return true;
    const double left = 1 - project.progress;
    const double done = use_materials(world, port, rules.policy.build_wood, rules.policy.build_iron,
                                      lesser(left, 1 / rules.industry.build_days));
    spend(world, port, deposit(port, project.gold, project.gold * done / left, Flow::grants), Flow::works);
    project.progress += done;
    if (project.progress < 1 - 1e-9) return false;
    const double cost = workshop_cost(rules, port.workshops, project.good);
    if (is_new) {
        port.workshops.push_back({.good = project.good, .owner = project.owner});
        announce(world, EventKind::workshop_built, {.port = &port, .good = project.good, .gold = cost});
        return true;
    }
    // Whoever enlarges a workshop has its profits from then on.
    standing->owner = project.owner;
    const double level = ++standing->level;
    announce(world, EventKind::workshop_enlarged,
             {.port = &port,
              .good = project.good,
              .amount = level,
              .gold = cost,
              .subject = name_of(project.owner)});
    return true;
}

bool raise_work(World& world, Port& port, Project& project) {
    const Work work = *project.work;
    const std::uint32_t level = port.works[work].level;
    const double instalment = next_level_cost(world.rules, port, work) / world.rules.industry.build_days;
    const double granted = deposit(port, project.gold, instalment, Flow::grants);
    withdraw(port, project.gold, granted - advance_work(world, port, work, granted), Flow::grants);
    return port.works[work].level > level || project.gold < 1 || level + 1 > world.rules.works[work].most;
}

std::optional<Good> venture_for(const World& world, const Port& port) {
    const auto& rules = world.rules.industry;
    for (const Workshop& workshop : port.workshops) {
        if (workshop.owner != Proprietor::crown && workshop.level < rules.most_levels &&
            workshop.profit >= rules.enlarge_profit * workshop.level)
            return workshop.good;
    }
    return open_venture(world, port);
}

}  // namespace

void settle_workshops(World& world, Port& port) {
    const Rules& rules = world.rules;
    double hands = port.population * rules.production.workers_share;
    for (const bool first : {true, false}) {
        for (Workshop& workshop : port.workshops) {
            if (workshop.hires_first != first) continue;
            const bool sound = pay_hands(world, port, workshop) || workshop.profit >= 0;
            const double posts = rules.production.workers_per_workshop * workshop.level;
            const double wanted = greater(rules.industry.least_hired, sound ? clamp01(hands / posts) : 0);
            workshop.hired =
                ease(workshop.hired, wanted, rules.industry.hiring * (wanted < workshop.hired ? firing : 1));
            hands -= posts * workshop.hired;
        }
    }
}

void carry_on_projects(World& world, Port& port) {
    if (port.unrest.risen()) return;
    for (auto project = port.projects.begin(); project != port.projects.end();) {
        const bool over =
            port.is_ruin() || port.is_haven() ||
            (project->work ? raise_work(world, port, *project) : raise_workshop(world, port, *project));
        if (over) deposit(port, project->gold, project->gold, Flow::grants);
        project = over ? port.projects.erase(project) : project + 1;
    }
}

void weigh_ventures(World& world, Port& port) {
    const Rules& rules = world.rules;
    if (port.magistrate() == nullptr || port.is_ruin() || bonus(world, port, Stat::private_ventures) < 0)
        return;
    const auto failing = std::ranges::find_if(port.workshops, [&](const Workshop& workshop) {
        return workshop.owner == Proprietor::merchants && !workshop.subsidised && workshop.profit < 0 &&
               workshop.idle_days > rules.policy.demolish_idle_days / 2;
    });
    if (failing != port.workshops.end()) return pull_down(world, port, *failing);

    double savings = 0;
    for (const Calling calling : investors) savings += port.folk.classes[calling].banked;
    const double means = lesser(savings, port.folk.bank.coin);
    if (means < lesser(rules.industry.enlarge_gold, rules.policy.build_gold)) return;
    const std::optional<Good> good = venture_for(world, port);
    if (!good) return;
    const Project project{.good = *good, .owner = Proprietor::merchants};
    const double cost = workshop_cost(rules, port.workshops, *good);
    if (means < cost || is_under_way(port, project)) return;
    transfer(port.folk.bank.coin, port.projects.emplace_back(project).gold, cost);
    for (const Calling calling : investors)
        port.folk.classes[calling].banked *= 1 - cost / greater(savings, 1e-9);
}

}  // namespace spindrift::sim
