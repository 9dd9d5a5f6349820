#include "protocol/words/fortunes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/words/figures.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/provisioning.hpp"
#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::protocol {
namespace {

using sim::Good;

constexpr double lawless_above = 0.45;
constexpr double poor_below = 0.3;
constexpr double thriving_above = 0.65;

std::string larder(const sim::World& world, const sim::Port& port) {
    const double days = food_days(world.rules, port);
    return days < 0.05 ? "There is no food left." : fmt::format("There is food for {}.", span_of_days(days));
}

bool short_of_food(const sim::World& world, const sim::Port& port) {
    return food_days(world.rules, port) < world.rules.population.secure_food_days / 2;
}

std::string shortage(const sim::World& world, const sim::Port& port) {
    if (!port.famine && !short_of_food(world, port)) return {};
    return joined({food_obstacle(world, port), food_errands(world, port)});
}

// A haven counts itself besieged for a while after the last shot.
std::string siege(const sim::World& world, const sim::Port& port) {
    const auto besieges = [&](const sim::Ship& ship) {
        const auto* post = ship.doing<sim::Besieging>();
        return post != nullptr && post->port == port.id &&
               on_station(world, ship, port.id, world.rules.havens.siege_range);
    };
    return fmt::format("Privateers {} battering its defences, which stand at {}.",
                       std::ranges::any_of(world.state.ships, besieges) ? "are" : "were lately",
                       percent(port.defences.strength));
}

// `sign` is the direction in which a push does harm.
std::string worst_push(const sim::Influences& influences, double sign) {
    sim::Influence worst = sim::Influence::base;
    double harm = 0;
    for (const sim::Influence influence : sim::every<sim::Influence>) {
        if (influence == sim::Influence::base || sign * influences[influence] <= harm) continue;
        worst = influence;
        harm = sign * influences[influence];
    }
    if (worst == sim::Influence::base) return {};
    std::string label(label_of(worst));
    label.front() = static_cast<char>(label.front() - 'A' + 'a');
    return fmt::format(" The chief known cause: {}.", label);
}

std::string discontent(const sim::World& world, const sim::Port& port) {
    std::string text = fmt::format("Loyalty stands at {}.", percent(port.loyalty));
    const sim::Magistrate* ruler = port.magistrate();
    if (ruler == nullptr) return text;
    return text + worst_push(known_influences(loyalty_influences(world, port, *ruler), *ruler), -1);
}

std::string disorder(const sim::World& world, const sim::Port& port) {
    const sim::Magistrate& ruler = *port.magistrate();
    return fmt::format("Lawlessness stands at {}.", percent(port.lawlessness)) +
           worst_push(known_influences(lawlessness_influences(world, port, ruler), ruler), 1);
}

std::string means(const sim::World& world, const sim::Port& port) {
    const auto& rules = world.rules.society;
    const bool dry = port.stock[Good::ale] < rules.ale_per_head * port.population / 2;
    const bool plain = port.stock[Good::luxuries] < rules.luxuries_per_head * port.population / 2;
    std::string_view comforts = "ale and luxuries to hand";
    if (dry || plain) comforts = dry ? "too little ale" : "too few luxuries";
    if (dry && plain) comforts = "too little ale and too few luxuries";
    return fmt::format("It has {} gold, food for {}, and {}.", whole_text(port.gold),
                       span_of_days(food_days(world.rules, port)), comforts);
}

}  // namespace

sim::Influences known_influences(sim::Influences influences, const sim::Magistrate& magistrate) {
    if (!magistrate.exposed) influences[sim::Influence::integrity] = influences[sim::Influence::graft] = 0;
    return influences;
}

Fortune fortune_of(const sim::World& world, const sim::Port& port) {
    if (port.is_ruin() && !port.is_haven()) return Fortune::ruined;
    if (port.unrest.risen()) return Fortune::in_revolt;
    if (port.is_besieged(world.now())) return Fortune::besieged;
    if (port.famine) return Fortune::starving;
    if (port.blockaded_until > world.now()) return Fortune::blockaded;
    if (port.is_haven()) return Fortune::haven;
    if (port.loyalty < line_of_discontent(world.rules, port)) return Fortune::restless;
    if (short_of_food(world, port)) return Fortune::hungry;
    if (port.lawlessness > lawless_above) return Fortune::lawless;
    if (port.prosperity < poor_below) return Fortune::poor;
    return port.prosperity > thriving_above ? Fortune::thriving : Fortune::steady;
}

std::string explain_fortune(const sim::World& world, const sim::Port& port) {
    switch (fortune_of(world, port)) {
        case Fortune::ruined:
            return fmt::format("Its fields are gone, and {} people live on by the shore.",
                               whole_text(port.population));
        case Fortune::in_revolt:
            return "The people have risen. " + discontent(world, port);
        case Fortune::restless:
            return discontent(world, port);
        case Fortune::besieged:
            return siege(world, port);
        case Fortune::haven:
            return fmt::format("Pirates rule here, behind defences that stand at {}.",
                               percent(port.defences.strength));
        case Fortune::starving:
        case Fortune::hungry:
            return joined({larder(world, port), shortage(world, port)});
        case Fortune::blockaded:
            return joined({larder(world, port), food_obstacle(world, port)});
        case Fortune::lawless:
            return disorder(world, port);
        case Fortune::poor:
        case Fortune::thriving:
        case Fortune::steady:
            break;
    }
    return means(world, port);
}

std::string explain_food(const sim::World& world, const sim::Port& port) {
    const std::string text =
        fmt::format("{} Its people eat {} a day, and the island {}.", larder(world, port),
                    whole_text(food_per_day(world.rules, port)),
                    grows_food(port) && !port.is_ruin() ? "grows its own" : "grows none");
    return joined({text, shortage(world, port)});
}

}  // namespace spindrift::protocol
