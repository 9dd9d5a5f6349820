#include "sim/drills/fight.hpp"

#include <algorithm>
#include <utility>

#include "sim/drills/doctrines.hpp"
#include "sim/mechanics/combat/broadside.hpp"

namespace spindrift::sim::drills {
namespace {

constexpr double lost_to_sight = 2;  // times the range of notice

// Only a ship that has struck is scuttled, and her hull may be far from gone.
bool was_scuttled(const World& arena, ShipHandle handle) {
    return std::ranges::any_of(arena.events, [&](const Event& event) {
        return event.cause == Cause::scuttled && event.ship && event.ship->id == handle.id;
    });
}

ShipFate fate_of(const World& arena, ShipHandle handle, Role entered_as) {
    const Ship* ship = arena.find(handle);
    if (ship == nullptr) return was_scuttled(arena, handle) ? ShipFate::struck : ShipFate::sunk;
    if (ship->role != entered_as) return ShipFate::taken;
    return ship->robbed_by ? ShipFate::struck : ShipFate::afloat;
}

void add(Harm& harm, const Shot& shot) {
    harm.hull += shot.hull;
    harm.rig += shot.rig;
}

void round_off(Harm& harm) {
    harm = {for_report(harm.hull), for_report(harm.rig)};
}

void round_off(Conduct& conduct, Tick ticks) {
    round_off(conduct.attacking.damage);
    round_off(conduct.answering.damage);
    double& raking_share = conduct.raking_share.emplace(conduct.raking_share.value_or(0));
    for (double* share : {&conduct.guns_bearing_share, &conduct.weather_gauge_share, &raking_share})
        *share = for_report(*share / greater(1, static_cast<double>(ticks)));
}

Ranges spread_of(const std::vector<double>& ranges) {
    if (ranges.empty()) return {};
    const auto [p10, p50, p90] = percentiles_of(ranges);
    return {for_report(std::ranges::min(ranges)), *p10, *p50, *p90};
}

// Whether a side has a gun that bears, in one substep, and whether it would rake.
struct Aspect {
    bool bears = false;
    bool rakes = false;

    void add(const World& arena, const Ship& ship, const Ship& target) {
        const Battery battery = battery_bearing(arena, ship, target);
        bears = bears || is_broadside(battery) || is_chaser(battery);
        rakes = rakes || (is_broadside(battery) && lies_end_on(arena, ship, target));
    }
    void count_in(Conduct& side) const {
        side.guns_bearing_share += bears ? 1 : 0;
        side.raking_share = side.raking_share.value_or(0) + (rakes ? 1 : 0);
    }
};

}  // namespace

Fight::Fight(const World& arena, Lineup lineup)
    : lineup_(std::move(lineup)), own_role_(arena.find(lineup_.own)->role) {
    const Ship& own = *arena.find(lineup_.own);
    figures_.lowest = {own.hull, own.rig, own.morale, guns(arena.rules, own)};
    left_ = {own.hull, own.rig};
    for (const ShipHandle handle : lineup_.opponents) {
        const Ship& ship = *arena.find(handle);
        opponents_.push_back(
            {handle, ship.role, ship.bounty, {.name = ship.name, .hull_class = ship.hull_class}});
    }
}

void Fight::watch(World& arena) {
    ++ticks_;
    for (const Shot& shot : *arena.derived.shots) count(shot);
    arena.derived.shots->clear();
    for (Opponent& opponent : opponents_) {
        if (opponent.line.fate == ShipFate::afloat) settle(arena, opponent);
    }
    for (const ShipHandle consort : lineup_.consorts) {
        if (fate_of(arena, consort, own_role_) != ShipFate::afloat) dismiss(arena, consort);
    }
    ending_ = find_ending(arena);
    scuttled_ = was_scuttled(arena, lineup_.own);
    figures_.lowest.hull = clamp(left_.hull, 0, figures_.lowest.hull);
    figures_.lowest.rig = clamp(left_.rig, 0, figures_.lowest.rig);
    const Ship* own = arena.find(lineup_.own);
    if (own != nullptr && ending_ != FightEnding::taken) measure(arena, *own);
}

void Fight::count_for_sides(const Shot& shot) {
    const bool ours = shot.from == lineup_.own.id;
    Conduct& side = ours ? figures_.you : figures_.them;
    Gunfire& gunfire = shot.answering ? side.answering : side.attacking;
    ++(shot.small_arms ? gunfire.volleys : gunfire.broadsides);
    (ours ? own_log_ : their_log_).enter(shot);
    if (!ours) left_ = {left_.hull - shot.hull, left_.rig - shot.rig};
    add(gunfire.damage, shot);
}

// What passes between an opponent and a consort shows only in that opponent's line.
void Fight::count(const Shot& shot) {
    const auto is_party = [&](ShipHandle consort) {
        return consort.id == shot.from || consort.id == shot.at;
    };
    if (std::ranges::none_of(lineup_.consorts, is_party)) count_for_sides(shot);
    for (Opponent& opponent : opponents_) {
        if (opponent.handle.id == shot.at) add(opponent.line.taken, shot);
        if (opponent.handle.id != shot.from) continue;
        ++(shot.small_arms ? opponent.line.volleys : opponent.line.broadsides);
        add(opponent.line.dealt, shot);
    }
}

void Fight::settle(World& arena, Opponent& opponent) {
    OpponentLine& line = opponent.line;
    line.seconds = for_report(in_seconds(ticks_));
    line.fate = fate_of(arena, opponent.handle, opponent.role);
    line.scuttled = was_scuttled(arena, opponent.handle);
    if (line.fate != ShipFate::afloat) {
        ++figures_.kills;
        figures_.prizes += line.fate == ShipFate::taken ? 1 : 0;
        figures_.bounty_gold += opponent.bounty;
        if (!figures_.first_kill_seconds) figures_.first_kill_seconds = line.seconds;
        figures_.last_kill_seconds = line.seconds;
    } else if (arena.find(lineup_.own) != nullptr) {
        const Ship& ship = *arena.find(opponent.handle);
        bool in_sight = false;
        Tick unfired = ticks_;
        for (const ShipHandle handle : lineup_.own_line()) {
            const Ship* ours = arena.find(handle);
            if (ours == nullptr) continue;
            in_sight = in_sight || within(arena.position(ship), arena.position(*ours),
                                          lost_to_sight * notice_range(arena.rules));
            unfired = std::min(unfired, arena.now() - ours->last_broadside);
        }
        const bool pursuing = ship.doing<Chasing>() || ship.decision.reason == Reason::close_to_look;
        // At sea a hunter would give up such a chase; here it would go round the arena until the time ran
        // out.
        const bool clear_away = ship.doing<Fleeing>() && unfired > seconds(arena.rules.piracy.chase_seconds);
        if (!in_sight || clear_away || arena.helm(ship).moored)
            line.fate = pursuing ? ShipFate::outsailed : ShipFate::fled;
    }
    if (line.fate != ShipFate::afloat) dismiss(arena, opponent.handle);
}

std::optional<FightEnding> Fight::find_ending(const World& arena) const {
    const ShipFate own = fate_of(arena, lineup_.own, own_role_);
    if (own == ShipFate::sunk) return FightEnding::sunk;
    if (own == ShipFate::taken) return FightEnding::taken;
    if (own == ShipFate::struck) return FightEnding::struck;
    if (arena.state.helms[lineup_.own.slot].moored) return FightEnding::escaped;
    const auto any = [&](ShipFate fate) {
        return std::ranges::any_of(opponents_,
                                   [&](const Opponent& other) { return other.line.fate == fate; });
    };
    if (!any(ShipFate::afloat))
        return any(ShipFate::outsailed) ? FightEnding::escaped : FightEnding::opposition_gone;
    return ticks_ >= longest_fight ? std::optional(FightEnding::time_up) : std::nullopt;
}

void Fight::measure(const World& arena, const Ship& own) {
    left_ = {own.hull, own.rig};
    LowWater& lowest = figures_.lowest;
    lowest = {lesser(lowest.hull, own.hull), lesser(lowest.rig, own.rig), lesser(lowest.morale, own.morale),
              lesser(lowest.guns, guns(arena.rules, own))};

    own_log_.enter(arena, own);
    std::optional<Vec2> to_nearest;
    Aspect ours;
    Aspect theirs;
    for (Opponent& opponent : opponents_) {
        const Ship* ship = arena.find(opponent.handle);
        if (ship == nullptr) continue;
        const Vec2 offset = arena.position(*ship) - arena.position(own);
        const double range = ranges_.emplace_back(length(offset));
        if (!to_nearest || range < length(*to_nearest)) to_nearest = offset;
        ours.add(arena, own, *ship);
        theirs.add(arena, *ship, own);
        their_log_.enter(arena, *ship);
        count_runs(arena, own, opponent, range);
    }
    if (!to_nearest) return;
    ours.count_in(figures_.you);
    theirs.count_in(figures_.them);
    (dot(*to_nearest, arena.state.weather.wind) > 0 ? figures_.you : figures_.them).weather_gauge_share += 1;
}

// A run belongs to whoever was attacking as the range closed.
void Fight::count_runs(const World& arena, const Ship& own, Opponent& opponent, double range) {
    const double gun_range = arena.rules.combat.gun_range;
    if (range <= gun_range) {
        opponent.on_a_run =
            opponent.on_a_run || arena.state.helms[opponent.handle.slot].engaged == own.handle.slot;
        if (arena.helm(own).engaged == opponent.handle.slot) running_at_ = opponent.handle;
    } else if (range > run_ends_at * gun_range) {
        const std::uint32_t theirs = std::exchange(opponent.on_a_run, false) ? 1 : 0;
        opponent.line.attack_runs += theirs;
        figures_.them.attack_runs += theirs;
        if (running_at_ != opponent.handle) return;
        running_at_ = {};
        ++figures_.you.attack_runs;
    }
}

void Fight::write_up(DrillReport& report) const {
    report.opening = lineup_.opening;
    report.scuttled = scuttled_;
    FightFigures& figures = report.figures = figures_;
    figures.seconds = for_report(in_seconds(ticks_));
    figures.range = spread_of(ranges_);
    round_off(figures.you, ticks_);
    round_off(figures.them, ticks_);
    own_log_.write_up(figures.you);
    their_log_.write_up(figures.them);
    LowWater& lowest = figures.lowest;
    for (double* mark : {&lowest.hull, &lowest.rig, &lowest.morale, &lowest.guns}) *mark = for_report(*mark);
    for (const Opponent& opponent : opponents_) {
        OpponentLine& line = report.opponents.emplace_back(opponent.line);
        round_off(line.dealt);
        round_off(line.taken);
    }
}

}  // namespace spindrift::sim::drills
