#include "sim/mechanics/ventures/ventures.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::sim {
namespace {

double agenda_fit(const Rules::AgendaRules& agenda, Good good) {
    if (good == Good::clothing) return agenda.clothing_fit;
    if (good == Good::weapons) return agenda.weapons_fit;
    return good == Good::luxuries ? agenda.luxuries_fit : agenda.ships_fit;
}

constexpr double land_appeal = 4;  // six levels stand already, so the next is dear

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
        case Work::dockyard:
            return has_workshop(port, Good::ships) ? 1.5 : 0.2;
    }
    return 0;
}

}  // namespace

std::optional<Work> most_needed(const Rules& rules, const Port& port, const EnumArray<Work, double>& appeal) {
    std::optional<Work> best;
    double keenest = 0;
    for (const Work work : every<Work>) {
        if (level_of(port, work) + 1 > rules.works[work].most) continue;
        const double keenness = need_for(rules, port, work) * appeal[work] / dearness_of(rules, port, work);
        if (keenness <= keenest) continue;
        keenest = keenness;
        best = work;
    }
    return best;
}

double promise_of(const World& world, const Port& port, Good good) {
    const Rules& rules = world.rules;
    double price = port.price[good];
    double markets = 1;
    double makers = 0;
    double makers_price = 0;
    for (const Report& report : port.book) {
        if (!has_prices(report)) continue;
        const Belief belief(world, &report);
        price += belief.price(good);
        makers += belief.makes(good) ? 1 : 0;
        makers_price += belief.makes(good) ? belief.price(good) : 0;
        ++markets;
    }
    double cost = 0;
    double imported = 0;
    for (const Good input : inputs_of(good)) {
        cost += port.price[input] * (good == Good::ships ? rules.production.materials_per_ship : 1);
        imported += grows(port, input) ? 0 : 1 / static_cast<double>(inputs_of(good).size());
    }
    const auto& weights = rules.ventures;
    const bool yard = good == Good::ships;
    const double rivalry = makers / markets * (yard ? weights.yard_rivalry : weights.rivalry);
    const double base_price = rules.goods[good].base_price;
    // Only a yard has a price for hulls.
    const double fetches = !yard ? price / markets : makers > 0 ? makers_price / makers : base_price;
    const double margin = clamp((fetches - cost) / base_price - (yard ? weights.yard_wages : 0), -1, 1);
    const Magistrate* magistrate = port.magistrate();
    const double fit = agenda_fit(rules.agendas[magistrate != nullptr ? magistrate->agenda : Agenda{}], good);
    const double need = clamp01(port.price[good] / rules.goods[good].base_price - 1);
    const double novelty = has_workshop(port, good) ? -1 : 1;
    return margin + weights.fit_weight * fit + weights.need_weight * need - weights.import_weight * imported -
           rivalry + weights.novelty * novelty;
}

Opening best_opening(const World& world, const Port& port) {
    Opening best;
    for (const Good good : workshop_goods) {
        if (world.now() < port.policy.workshop_barred_until[good]) continue;
        const double score = promise_of(world, port, good);
        if (score > best.score) best = {good, score};
    }
    return best;
}

bool could_staff_another(const Rules& rules, const Port& port) {
    return staffing(rules, port, port.workshops.size() + 1) >= rules.policy.least_staffing;
}

bool has_free_site(const Rules& rules, const Port& port) {
    return port.workshops.size() < workshop_sites(rules, port);
}

std::optional<Good> open_venture(const World& world, const Port& port) {
    if (!has_free_site(world.rules, port) || !could_staff_another(world.rules, port)) return std::nullopt;
    const Opening best = best_opening(world, port);
    if (best.score < world.rules.policy.build_score || has_workshop(port, best.good)) return std::nullopt;
    return best.good;
}

double workshop_cost(const Rules& rules, const std::vector<Workshop>& workshops, Good good) {
    const auto standing = std::ranges::find(workshops, good, &Workshop::good);
    return standing != workshops.end() ? rules.industry.enlarge_gold * standing->level
                                       : rules.policy.build_gold;
}

bool is_under_way(const Port& port, const Project& project) {
    return std::ranges::any_of(port.projects, [&](const Project& other) {
        return other.work == project.work && (project.work || other.good == project.good);
    });
}

void bar_trade(const World& world, Port& port, Good good) {
    port.policy.workshop_barred_until[good] = world.now() + days(world.rules.policy.workshop_bar_days);
}

void pull_down(World& world, Port& port, const Workshop& workshop) {
    bar_trade(world, port, workshop.good);
    announce(world, EventKind::workshop_demolished, {.port = &port, .good = workshop.good});
    port.workshops.erase(port.workshops.begin() + (&workshop - port.workshops.data()));
}

}  // namespace spindrift::sim
