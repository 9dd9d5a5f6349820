#include "sim/drills/drill.hpp"

#include <algorithm>

#include "sim/drills/doctrines.hpp"
#include "sim/drills/opposition.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/step.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim::drills {
namespace {

constexpr Tick interlude = seconds(3);
constexpr const char* own_ship_name = "Understudy";

// Nothing else runs, so no port launches a ship, no storm blows up and no crew goes hungry.
constexpr auto drilled_systems =
    std::to_array<std::string_view>({"players", "broadsides", "steering", "motion", "roster"});

Formation formation_of(const DrillSetup& setup) {
    return setup.scenario == DrillScenario::squadron_action ? Formation::lines : Formation::loose;
}

// She flies whichever flag her opponents will fight.
Fitting own_fitting(const DrillSetup& setup, Role opposing) {
    return {.name = own_ship_name,
            .role = opposing == Role::pirate || formation_of(setup) == Formation::lines ? Role::privateer
                                                                                        : Role::pirate,
            .hull_class = setup.hull_class,
            .guns = static_cast<double>(*setup.guns),
            .gunnery = setup.gunnery,
            .seamanship = setup.seamanship};
}

// In a duel the flags give nothing: both fight and sail as privateers, and neither strikes.
void level_flags(Rules& rules) {
    rules.roles[Role::pirate] = rules.roles[Role::privateer];
    rules.sailing.pirate_speed = rules.sailing.privateer_speed;
    rules.combat.strike_hull = 0;
    rules.combat.strike_morale = -1;
}

}  // namespace

Drill::Drill(const DrillSetup& setup, DrillGround ground, World& arena)
    : sent_(std::move(ground.sent)),
      heading_{.revision = revision, .rules = std::move(ground.rules_digest), .setup = setup} {
    if (setup.scenario == DrillScenario::duel) level_flags(ground.rules);
    arena = create_arena(setup.seed, std::move(ground.rules), ground.port_name);
    begin_round(arena, setup.first_wave.value_or(1));
}

void Drill::begin_round(World& arena, std::uint32_t round) {
    const DrillSetup& setup = heading_.setup;
    heading_.round = round;
    heading_.opposition = opposition(arena.rules, setup, round, sent_);
    if (setup.mode == DrillMode::waves) heading_.twists = twists_at(round);
    const Fitting fitting = own_fitting(setup, heading_.opposition.front().role);
    fight_.emplace(arena, line_up(arena, fitting, heading_.opposition, round, formation_of(setup)));

    Ship& own = *arena.find(lineup().own);
    if (setup.helm == DrillHelm::you) {
        enlist(arena, own, "You");
        give_order(arena, own, {Steering{.course = arena.helm(own).heading}, {Reason::ordered}});
    }
    // Whoever has her helm, she never breaks off of her own accord.
    own.captain.boldness = 1;
}

void Drill::give_orders(World& arena) const {
    each_ship<order_period>(arena, [&](World&, Ship& ship) {
        const Ship& own = *arena.find(lineup().own);
        if (&ship != &own && formation_of(heading_.setup) == Formation::lines) {
            const std::vector<ShipHandle> ours = lineup().own_line();
            const std::vector<ShipHandle>& theirs = lineup().opponents;
            const Verdict order = std::ranges::count(ours, ship.handle) > 0
                                      ? line_order(arena, ship, ours, theirs, Doctrine::lays_alongside)
                                      : line_order(arena, ship, theirs, ours, heading_.setup.doctrine);
            give_order(arena, ship, order.value_or(Order{}));
        } else if (&ship != &own) {
            give_order(arena, ship, doctrine_order(arena, ship, own, heading_.setup.doctrine));
        } else if (heading_.setup.helm == DrillHelm::mate) {
            give_order(arena, ship, mate_order(arena, own, lineup().opponents).value_or(Order{}));
        }
    });
}

void Drill::step(World& arena) {
    if (between_rounds()) {
        if (++arena.state.tick >= next_round_) begin_round(arena, heading_.round + 1);
        return;
    }
    give_orders(arena);
    for (const System& system : systems()) {
        if (std::ranges::count(drilled_systems, system.name) > 0) system.run(arena);
    }
    fight_->watch(arena);
    if (!between_rounds()) return;
    end_round(*fight_->ending());
    next_round_ = arena.now() + interlude;
    for (Motion& motion : arena.state.motions) motion.velocity = {};
}

void Drill::end_round(FightEnding ending) {
    DrillReport& report = reports.emplace_back(heading_);
    report.ending = ending;
    fight_->write_up(report);
    const DrillMode mode = heading_.setup.mode;
    over_ =
        mode == DrillMode::scenario || (mode == DrillMode::waves && ending != FightEnding::opposition_gone);
}

void Drill::quit() {
    if (!over_ && !between_rounds()) end_round(FightEnding::quit);
    over_ = true;
}

bool Drill::admits(const Intent& intent) const {
    constexpr auto orders = std::to_array<std::string_view>(
        {Steer::kind, SailTo::kind, Attack::kind, BreakOff::kind, AimAt::kind, Strike::kind});
    const std::string_view kind = std::visit([](const auto& order) { return order.kind; }, intent);
    return heading_.setup.helm == DrillHelm::you && !over_ && !between_rounds() &&
           std::ranges::count(orders, kind) > 0;
}

}  // namespace spindrift::sim::drills
