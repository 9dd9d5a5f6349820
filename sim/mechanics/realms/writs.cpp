#include "sim/mechanics/realms/writs.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ventures/ventures.hpp"

namespace spindrift::sim {
namespace {

constexpr double cowed_consciousness = 0.1;
constexpr double hired_share = 0.05;  // of a port's people, by a writ to restore order

void take_focus(World& world, Port& port) {
    const auto& focuses = port.fealty.statutes.focuses;
    const auto here = std::ranges::find(focuses, world.island(port.id).cluster, &Emphasis::cluster);
    const Focus* focus = here != focuses.end() ? find_named(world.rules.focuses, here->focus) : nullptr;
    if (focus != nullptr && find_modifier(port, focus->name) != nullptr) return;
    remove_modifiers(world, port, ModifierSource::focus);
    if (focus != nullptr)
        add_modifier(world, port, focus->name, ModifierSource::focus, never, focus->effects);
}

void suppress(const World& world, Port& port, Token cause) {
    const auto movement = std::ranges::find(port.fealty.movements, cause, &Movement::cause);
    if (movement == port.fealty.movements.end()) return;
    movement->people = 0;
    movement->bitterness += world.rules.politics.suppression_radicalism;
    for (SocialClass& members : port.folk.classes) {
        if (members.cause != cause) continue;
        members.cause = no_token;
        members.consciousness = lesser(members.consciousness, cowed_consciousness);
    }
}

void start_project(Port& port, Writ& writ, const Project& project) {
    if (!is_under_way(port, project))
        transfer(writ.gold, port.projects.emplace_back(project).gold, writ.gold);
}

void raise_company(World& world, Port& port, Writ& writ) {
    const CompanyKind* kind = find_named(world.rules.companies, writ.company);
    const Company pattern{.kind = writ.company,
                          .realm = port.fealty.realm,
                          .organisation = 0.5,
                          .rallying = !writ.garrison && port.id != port.fealty.capital};
    if (kind == nullptr || port.is_besieged(world.now()) ||
        call_up(world, port, pattern, world.rules.armies.company_men) == 0)
        return;
    use_up(world, port, Good::weapons, kind->weapons, Flow::militia);
    deposit(port, writ.gold, writ.gold, Flow::army);
    port.fealty.has_news = true;
    announce(world, EventKind::company_raised,
             {.port = &port, .subject = kind->name, .realm = world.find(port.fealty.realm)});
}

void disband_weakest(World& world, Port& port) {
    const Company* weakest = nullptr;
    for (const Company& company : port.companies) {
        if (is_loyal(port, company) && !company.levy && (weakest == nullptr || company.men < weakest->men))
            weakest = &company;
    }
    if (!port.battle) disband(world, port, [&](const Company& company) { return &company == weakest; });
}

void raise_colony(World& world, Port& port) {
    Tenure& tenure = port.fealty.tenure;
    if (tenure == Tenure::state) return;
    tenure = tenure == Tenure::protectorate ? Tenure::colony : Tenure::state;
    announce(world, EventKind::colony_raised,
             {.port = &port, .subject = name_of(tenure), .realm = world.find(port.fealty.realm)});
}

void carry_out(World& world, Port& port, Writ& writ) {
    std::optional<Keel>& keel = port.fealty.keel;
    const auto workshop = std::ranges::find(port.workshops, writ.good, &Workshop::good);
    switch (writ.kind) {
        case WritKind::build_work:
            return start_project(port, writ, {.work = writ.work, .owner = Proprietor::crown});
        case WritKind::build_workshop:
            return start_project(port, writ, {.good = writ.good, .owner = Proprietor::crown});
        case WritKind::close_workshop:
            if (workshop != port.workshops.end()) pull_down(world, port, *workshop);
            return;
        case WritKind::set_workshop:
            if (workshop == port.workshops.end()) return;
            workshop->subsidised = writ.subsidised;
            workshop->hires_first = writ.hires_first;
            return;
        case WritKind::suppress:
            return suppress(world, port, writ.cause);
        case WritKind::outcome:
            return bring_about(world, port, writ.outcome);
        case WritKind::restore_order:
            return;
        case WritKind::build_ship:
            if (!keel && port.works[Work::dockyard].level >= world.rules.hulls[writ.hull_class].dockyard)
                keel = Keel{writ.hull_class, std::exchange(writ.gold, 0)};
            return;
        case WritKind::break_up_keel:
            if (keel) transfer(keel->gold, writ.gold, keel->gold);
            return keel.reset();
        case WritKind::raise_company:
            return raise_company(world, port, writ);
        case WritKind::disband_company:
            return disband_weakest(world, port);
        case WritKind::raise_colony:
            return raise_colony(world, port);
    }
}

}  // namespace

void take_statutes(World& world, Port& port, const Statutes& statutes) {
    port.fealty.statutes = statutes;
    std::erase_if(port.fealty.assaults, [&](const Assault& assault) {
        return std::ranges::count(statutes.truces, assault.realm) > 0;
    });
    review_foes(port);
    Effects inherited;
    for (const Stat stat : every<Stat>) {
        if (statutes.effects[stat] != 0) inherited.push_back({stat, statutes.effects[stat]});
    }
    add_modifier(world, port, "realm", ModifierSource::realm, never, std::move(inherited));
    take_focus(world, port);
    port.policy.tariff = statutes.budget.tariff;
}

void obey(World& world, Port& port, Writ& writ) {
    if (!is_overrun(port)) {
        carry_out(world, port, writ);
    } else if (writ.kind == WritKind::restore_order && port.fealty.is_held()) {
        SocialClass& soldiers = port.folk.classes[Calling::soldiers];
        transfer(writ.gold, soldiers.gold, writ.gold);
        rally_loyalists(world, port, hired_share * port.population);
    }
    deposit(port.fealty.chest, writ.gold, writ.gold, Flow::remittances);
}

void rally_loyalists(const World& world, Port& port, double hired_men) {
    call_up(world, port,
            {.kind = token_of(world.rules.companies.front().name), .realm = port.fealty.realm, .levy = true},
            hired_men + size_of(port, Calling::soldiers));
}

}  // namespace spindrift::sim
