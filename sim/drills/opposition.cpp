#include "sim/drills/opposition.hpp"

#include <algorithm>

#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim::drills {
namespace {

struct Tier {
    HullClass hull_class;
    double armed_share;
    double skill;
};

constexpr std::array<Tier, highest_tier> tiers{{
    {HullClass::sloop, 0.3, 0.05},
    {HullClass::sloop, 0.5, 0.2},
    {HullClass::sloop, 0.8, 0.35},
    {HullClass::sloop, 1, 0.5},
    {HullClass::brig, 0.6, 0.6},
    {HullClass::brig, 1, 0.75},
}};

struct Squadron {
    Role role{};
    std::uint32_t fewest = 0;
    std::uint32_t most = 0;
    Arc arc = Arc::ahead;
};

// By DrillScenario. The last three take their ships from the live sea and from the setup.
constexpr EnumArray<DrillScenario, Squadron> scenarios{{{
    {Role::privateer, 1, 1},
    {Role::pirate, 1, 1},
    {Role::pirate, 2, 2},
    {Role::pirate, 3, 4},
    {Role::privateer, 2, 2},
    {Role::pirate, 2, 3, Arc::astern},
    {},
    {},
    {},
}}};

constexpr std::uint32_t largest_wave = 6;
constexpr std::uint32_t ships_in_line = 3;
constexpr std::uint32_t last_changing_wave = wave_of(every<Twist>.back());

double hundredths(double value) {
    return round_down(value * 100 + 0.5) / 100;
}

std::vector<Fitting> muster(const Rules& rules, const Squadron& ships, std::uint32_t tier_number, Dice dice) {
    const Tier& tier = tiers[tier_number - 1];
    std::vector<Fitting> fittings(ships.fewest + dice.below(ships.most - ships.fewest + 1));
    for (Fitting& fitting : fittings) {
        fitting = {.role = ships.role,
                   .hull_class = tier.hull_class,
                   .guns = round_down(rules.hulls[tier.hull_class].guns * tier.armed_share + 0.5),
                   .boldness = hundredths(dice.between(0.5, 0.9)),
                   .gunnery = tier.skill,
                   .seamanship = tier.skill,
                   .arc = ships.arc};
    }
    return fittings;
}

// A twist changes ships that were coming anyway, and adds none.
void apply_twist(const Rules& rules, Twist twist, std::vector<Fitting>& wave) {
    switch (twist) {
        case Twist::master_gunners:
            for (Fitting& ship : wave) ship.gunnery = 1;
            break;
        case Twist::no_quarter:
            for (Fitting& ship : wave) ship.boldness = 1;
            break;
        case Twist::flagship:
            wave.front().hull_class = HullClass::galleon;
            wave.front().guns = rules.hulls[HullClass::galleon].guns;
            break;
        case Twist::from_astern:
            wave[wave.size() - 1].arc = wave[wave.size() - 2].arc = Arc::astern;
            break;
    }
}

// Odd waves add a hull and even ones a tier.
std::vector<Fitting> wave_ships(const Rules& rules, std::uint64_t seed, std::uint32_t wave) {
    wave = std::min(wave, last_changing_wave);
    const std::uint32_t hulls = std::min(largest_wave, (wave + 1) / 2);
    std::vector<Fitting> ships = muster(rules, {Role::pirate, hulls, hulls},
                                        std::min(highest_tier, 1 + wave / 2), Dice(seed, "waves", 0, 0));
    for (const Twist twist : twists_at(wave)) apply_twist(rules, twist, ships);
    return ships;
}

Fitting fitting_of(const Rules& rules, const Ship& ship) {
    return {.name = ship.name,
            .role = ship.role,
            .hull_class = ship.hull_class,
            .guns = hundredths(guns(rules, ship)),
            .hull = greater(0.01, hundredths(ship.hull)),
            .rig = hundredths(ship.rig),
            .boldness = hundredths(ship.captain.boldness),
            .gunnery = hundredths(ship.captain.gunnery),
            .seamanship = hundredths(ship.captain.seamanship)};
}

// Your own ship over again, with a captain who never breaks off.
Fitting twin_of(const DrillSetup& setup) {
    return {.role = Role::pirate,
            .hull_class = setup.hull_class,
            .guns = static_cast<double>(*setup.guns),
            .boldness = 1,
            .gunnery = *setup.their_gunnery,
            .seamanship = *setup.their_seamanship};
}

// Of your own class and fully armed, so that the tier tells only in their skill.
std::vector<Fitting> enemy_line(const Rules& rules, const DrillSetup& setup, Dice dice) {
    std::vector<Fitting> line = muster(rules, {Role::navy, ships_in_line, ships_in_line}, *setup.tier, dice);
    for (Fitting& ship : line) {
        ship.hull_class = setup.hull_class;
        ship.guns = rules.hulls[setup.hull_class].guns;
    }
    return line;
}

}  // namespace

std::vector<Twist> twists_at(std::uint32_t wave) {
    std::vector<Twist> twists;
    for (const Twist twist : every<Twist>) {
        if (wave >= wave_of(twist)) twists.push_back(twist);
    }
    return twists;
}

std::vector<Fitting> opposition(const Rules& rules, const DrillSetup& setup, std::uint32_t round,
                                const std::vector<Fitting>& sent) {
    if (setup.mode == DrillMode::waves) return wave_ships(rules, setup.seed, round);
    if (setup.scenario == DrillScenario::duel) return {twin_of(setup)};
    const Dice dice(setup.seed, "muster", round, 0);
    std::vector<Fitting> ships = setup.scenario == DrillScenario::as_they_come ? sent
                                 : setup.scenario == DrillScenario::squadron_action
                                     ? enemy_line(rules, setup, dice)
                                     : muster(rules, scenarios[*setup.scenario], *setup.tier, dice);
    if (setup.mode == DrillMode::sparring) ships.resize(1);
    return ships;
}

std::vector<Fitting> sent_against(const World& live, Vec2 place, Allegiance side) {
    const Ship* first = nearest_threat(live, place, length(live.state.size), side);
    if (first == nullptr) return {};
    std::vector<Fitting> sent{fitting_of(live.rules, *first)};
    const std::size_t most = std::min(largest_wave, live.rules.combat.most_strikers);
    each_slot_near(live, live.position(*first), live.rules.combat.rally_range, [&](Slot slot) {
        const Ship& other = live.state.ships[slot];
        if (is_warship(live, slot) && hostile(live, side, other) && &other != first && sent.size() < most)
            sent.push_back(fitting_of(live.rules, other));
    });
    return sent;
}

}  // namespace spindrift::sim::drills
