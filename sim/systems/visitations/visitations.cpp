#include "sim/systems/visitations/visitations.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/systems/visitations/ashore/days.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"
#include "sim/systems/visitations/ashore/miracles.hpp"
#include "sim/systems/visitations/ashore/settling.hpp"
#include "sim/systems/visitations/legacy.hpp"

namespace spindrift::sim {
namespace {

static_assert(ashore::last_step * ticks_per_step == days(7));

constexpr double full_larder_days = 8;
constexpr EnumArray<Season, double> rains{{0.6, 0.2, 0.5, 0.7}};

ashore::Fortunes fortunes_of(const World& world, const Port& port) {
    return {.larder = clamp01(food_days(world.rules, port) / full_larder_days),
            .crops = clamp01((grows_food(port) ? 0.7 : 0.35) * factor(world, port, Stat::food_crops)),
            .rains = rains[world.state.weather.season],
            .prosperity = clamp01(port.prosperity),
            .grievance = clamp01(port.grievance + port.lawlessness / 2)};
}

std::optional<Refusal> check_port(const World& world, PortId port) {
    const std::size_t ports = world.state.first_ports();
    if (world.state.has_port(port)) return std::nullopt;
    return Refusal{RefusalCode::unknown_port, "port", static_cast<double>(ports - 1)};
}

void close(World& world, Visitation visitation) {
    visitation.legacy = leave_legacy(world, visitation);
    world.state.visitations.resting.push_back(
        {std::move(visitation), world.now() + days(world.rules.visitations.rest_days)});
}

}  // namespace

void pass_days_ashore(World& world) {
    auto& [begun, running, resting] = world.state.visitations;
    for (Visitation& visitation : running) {
        if ((world.now() + 1 - visitation.began) % ticks_per_step == 0) advance(visitation.land);
    }
    // All last as long, and rest as long, so the oldest is always the first to go.
    while (!running.empty() && has_ended(running.front().land)) {
        close(world, std::move(running.front()));
        running.erase(running.begin());
    }
    if (!resting.empty() && resting.front().until <= world.now()) resting.erase(resting.begin());
}

std::optional<Refusal> check_intent(const World& world, const BeginVisitation& intent) {
    const auto& rules = world.rules.visitations;
    const auto& running = world.state.visitations.running;
    if (intent.player && find_player(world, intent.player) == nullptr)
        return Refusal{RefusalCode::unknown_player, "player"};
    if (auto refusal = check_port(world, intent.port)) return refusal;
    if (visitation_at(world, intent.port) != nullptr) return Refusal{RefusalCode::already_visited, "port"};
    if (const Visited* visited = lately_visited(world, intent.port))
        return Refusal{RefusalCode::port_resting, "port",
                       round_down(in_days(visited->until - world.now())) + 1};
    if (running.size() >= rules.most_at_once)
        return Refusal{RefusalCode::too_many_visitations, "", static_cast<double>(rules.most_at_once)};
    if (intent.player &&
        std::ranges::count(running, intent.player, &Visitation::player) >= rules.most_per_player)
        return Refusal{RefusalCode::already_ashore, "player", static_cast<double>(rules.most_per_player)};
    return std::nullopt;
}

void apply_intent(World& world, const BeginVisitation& intent) {
    const Port& port = world.port(intent.port);
    const std::uint64_t seed = Dice{world.state.seed, "countryside", port.id.value, 0}.bits();
    const Player* player = intent.player ? find_player(world, intent.player) : nullptr;
    const std::string visitor = player != nullptr ? player->name : "";
    Visitations& visitations = world.state.visitations;
    visitations.running.push_back({{visitations.begun++},
                                   port.id,
                                   intent.player,
                                   visitor,
                                   world.now(),
                                   ashore::settle(seed, fortunes_of(world, port))});
    Event& began = announce(world, EventKind::visitation_began, {.port = &port, .subject = visitor});
    if (player != nullptr) began.leader = Keeper{player->person, visitor, Office::captain};
}

std::optional<Refusal> check_intent(const World& world, const Cast& intent) {
    if (auto refusal = check_port(world, intent.port)) return refusal;
    const Visitation* visitation = latest_visitation(world, intent.port);
    if (visitation == nullptr) return Refusal{RefusalCode::no_visitation, "port"};
    if (visitation->player != intent.player) return Refusal{RefusalCode::not_the_visitor, "player"};
    if (!intent.miracle) return Refusal{RefusalCode::no_miracle, "miracle"};
    return check_cast(visitation->land, *intent.miracle, {intent.x.value_or(-1), intent.y.value_or(-1)});
}

void apply_intent(World& world, const Cast& intent) {
    auto& land = std::ranges::find(world.state.visitations.running, intent.port, &Visitation::port)->land;
    cast(land, *intent.miracle, {*intent.x, *intent.y});
    const auto witnesses = std::ranges::count_if(land.people, [&](const ashore::Islander& person) {
        return memory_of(person, land.miracles.back().id) != nullptr;
    });
    announce(world, EventKind::miracle,
             {.port = &world.port(intent.port),
              .cause = intent.miracle == MiracleKind::rain ? Cause::rain : Cause::food,
              .amount = static_cast<double>(witnesses)});
}

}  // namespace spindrift::sim
