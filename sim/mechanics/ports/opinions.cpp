#include "sim/mechanics/ports/opinions.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::sim {
namespace {

constexpr double stance_hysteresis = 0.12;

Opinion& opinion_kept(const World& world, Port& port, PortId other) {
    auto& opinions = port.opinions;
    auto place = std::ranges::lower_bound(opinions, other, {}, &Opinion::of);
    if (place != opinions.end() && place->of == other) return *place;
    if (opinions.size() >= world.rules.diplomacy.most_opinions) {
        opinions.erase(std::ranges::min_element(opinions, {}, [&](const Opinion& opinion) {
            return magnitude(opinion.value - natural_opinion(world, port, opinion.of));
        }));
        place = std::ranges::lower_bound(opinions, other, {}, &Opinion::of);
    }
    const double value = natural_opinion(world, port, other);
    return *opinions.insert(place, {.of = other,
                                    .value = static_cast<float>(value),
                                    .stance = stance_for(world.rules, value, Stance::neutral)});
}

std::optional<EventKind> news_of(Stance before, Stance after) {
    if (after == Stance::embargo) return EventKind::embargo;
    if (before == Stance::embargo) return EventKind::embargo_lifted;
    if (after == Stance::ally) return EventKind::alliance;
    if (before == Stance::ally) return EventKind::alliance_ended;
    if (after == Stance::rival) return EventKind::rivalry;
    return std::nullopt;
}

}  // namespace

double natural_opinion(const World& world, const Port& port, PortId other) {
    const auto& rules = world.rules.diplomacy;
    Dice dice(world.state.seed, "first impression", port.id.value, other.value);
    const double impression = dice.between(-rules.first_impression, rules.first_impression);
    return clamp(impression - (port.primary == world.port(other).primary ? rules.competition : 0), -1, 1);
}

const Opinion* find_opinion(const Port& port, PortId other) {
    const auto found = std::ranges::lower_bound(port.opinions, other, {}, &Opinion::of);
    return found != port.opinions.end() && found->of == other ? &*found : nullptr;
}

double opinion_of(const World& world, const Port& port, PortId other) {
    const Opinion* kept = find_opinion(port, other);
    return kept != nullptr ? kept->value : natural_opinion(world, port, other);
}

Stance stance_toward(const World& world, const Port& port, PortId other) {
    const Opinion* kept = find_opinion(port, other);
    if (kept != nullptr) return kept->stance;
    return stance_for(world.rules, natural_opinion(world, port, other), Stance::neutral);
}

Stance stance_for(const Rules& rules, double value, Stance held) {
    const auto slack = [&](Stance stance) { return held == stance ? stance_hysteresis : 0; };
    // No slack for an embargo: between competitors it would never lift.
    if (value <= rules.diplomacy.embargo_below) return Stance::embargo;
    if (value <= rules.diplomacy.rival_below + slack(Stance::rival)) return Stance::rival;
    if (value >= rules.diplomacy.ally_above - slack(Stance::ally)) return Stance::ally;
    return Stance::neutral;
}

void sway(World& world, Port& port, PortId other, double change, double traded) {
    if (other == port.id) return;
    Opinion& opinion = opinion_kept(world, port, other);
    opinion.value = static_cast<float>(clamp(opinion.value + change, -1, 1));
    opinion.trade += static_cast<float>(traded);
    review_stance(world, port, opinion);
}

void review_stance(World& world, const Port& port, Opinion& opinion) {
    const Stance before = opinion.stance;
    opinion.stance = stance_for(world.rules, opinion.value, before);
    if (opinion.stance == before) return;
    if (const auto kind = news_of(before, opinion.stance)) {
        announce(world, *kind, {.port = &port, .other_port = &world.port(opinion.of)});
    }
}

}  // namespace spindrift::sim
