#include "sim/mechanics/realms/writs.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/ventures/ventures.hpp"

namespace spindrift::sim {
namespace {

constexpr double cowed_consciousness = 0.1;
constexpr double odds_for_soldiers = 4;  // for each unit of their share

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

void carry_out(World& world, Port& port, Writ& writ) {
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
    }
}

}  // namespace

void take_statutes(World& world, Port& port, const Statutes& statutes) {
    port.fealty.statutes = statutes;
    Effects inherited;
    for (const Stat stat : every<Stat>) {
        if (statutes.effects[stat] != 0) inherited.push_back({stat, statutes.effects[stat]});
    }
    add_modifier(world, port, "realm", ModifierSource::realm, never, std::move(inherited));
    take_focus(world, port);
    port.policy.tariff = statutes.budget.tariff;
}

void obey(World& world, Port& port, Writ& writ) {
    if (!port.fealty.is_held()) {
        carry_out(world, port, writ);
    } else if (writ.kind == WritKind::restore_order) {
        SocialClass& soldiers = port.folk.classes[Calling::soldiers];
        transfer(writ.gold, soldiers.gold, writ.gold);
        try_to_retake(world, port, world.rules.politics.restore_odds + odds_for_soldiers * soldiers.share);
    }
    deposit(port.fealty.chest, writ.gold, writ.gold, Flow::remittances);
}

void try_to_retake(World& world, Port& port, double odds) {
    if (!world.dice("retake", port.id.value).chance(odds)) return;
    const RebelKind* rebels = find_named(world.rules.rebels, port.fealty.faction.kind);
    announce(world, EventKind::port_retaken,
             {.port = &port,
              .subject = rebels != nullptr ? std::string_view(rebels->name) : "",
              .realm = world.find(port.fealty.realm)});
    disband_faction(port);
    port.grievance = clamp01(port.grievance + world.rules.society.quelled_grievance);
}

}  // namespace spindrift::sim
