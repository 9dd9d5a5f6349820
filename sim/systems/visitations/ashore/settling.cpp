#include "sim/systems/visitations/ashore/settling.hpp"

#include <algorithm>

#include "sim/mechanics/ports/names.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"

namespace spindrift::sim::ashore {
namespace {

constexpr double starting_well_water = 160;
constexpr double most_well_water = 300;
constexpr std::size_t neighbours = islander_count / hamlet_count;

constexpr auto west_names = std::to_array<std::string_view>(
    {"Sheepwash", "Nettlebed", "Goose Green", "Thistledown", "Cold Ash", "Teasel", "Burdock", "Long Acre"});
constexpr auto east_names = std::to_array<std::string_view>(
    {"Saltpans", "Withy End", "Mallow", "Hayloft", "Samphire", "Far Fold", "Limekiln", "Vetch"});

// A given name alone tells one islander from another.
std::string fresh_name(Dice& dice, const std::vector<Islander>& people) {
    while (true) {
        std::string name = person_name(dice);
        const std::string given = name.substr(0, name.find(' ') + 1);
        if (std::ranges::none_of(people,
                                 [&](const Islander& other) { return other.name.starts_with(given); }))
            return name;
    }
}

// Cottages stand in a horseshoe that opens toward the crossing.
Vec2 cottage(Dice& dice, HamletId hamlet, std::size_t place) {
    const double turn = 0.1 + 0.8 * static_cast<double>(place) / (neighbours - 1) + (hamlet == 0 ? 0 : 0.5);
    return hamlet_centres[hamlet] + bearing(turn * full_turn) * dice.between(66, 76);
}

Islander born(const Countryside& land, IslanderId id, const Fortunes& fortunes) {
    Dice dice{land.seed, "islander", id, 0};
    Islander person{.id = id, .name = fresh_name(dice, land.people)};
    person.hamlet = static_cast<HamletId>(id / neighbours);
    person.history = every<History>[id % count_of<History>];
    person.traits.generosity = dice.between(0.1, 0.7) + 0.2 * fortunes.prosperity;
    person.traits.piety = dice.between(0.1, 0.8);
    person.traits.grievance = dice.between(0.05, 0.55) + 0.45 * fortunes.grievance;
    for (IslanderId other = 0; other < islander_count; ++other) {
        const bool neighbour = other / neighbours == person.hamlet;
        person.trust[other] = neighbour ? dice.between(0.4, 0.95) : dice.between(0.1, 0.7);
    }
    person.position = person.home = cottage(dice, person.hamlet, id % neighbours);
    person.hunger = dice.between(0.05, 0.3) + 0.4 * (1 - fortunes.larder);
    person.thirst = dice.between(0.05, 0.3) + 0.4 * (1 - fortunes.rains);
    person.errand.mark = person.home;
    return person;
}

Hamlet founded(std::uint64_t seed, HamletId id, const Fortunes& fortunes) {
    Dice dice{seed, "hamlet", id, 0};
    Hamlet hamlet{.name = std::string(dice.pick(id == 0 ? west_names : east_names))};
    hamlet.food = lerp(10, 70, fortunes.larder) * dice.between(0.85, 1.15);
    hamlet.water = lerp(12, 44, fortunes.rains) * dice.between(0.85, 1.15);
    hamlet.crop = lerp(20, 80, fortunes.crops) * dice.between(0.85, 1.15);
    return hamlet;
}

void amend(double& figure, std::optional<double> given, double most = 1) {
    if (given) figure = clamp(*given, 0, most);
}

void amend(Islander& person, const IslanderPatch& patch) {
    person.position = patch.position.value_or(person.position);
    person.home = patch.home.value_or(person.home);
    person.history = patch.history.value_or(person.history);
    amend(person.hunger, patch.hunger);
    amend(person.thirst, patch.thirst);
    amend(person.traits.generosity, patch.generosity);
    amend(person.traits.piety, patch.piety);
    amend(person.traits.grievance, patch.grievance);
    for (const auto& [other, trust] : patch.trust) amend(person.trust[other], trust);
}

}  // namespace

Countryside settle(std::uint64_t seed, const Fortunes& fortunes, const Patches& patches) {
    Countryside land{.seed = seed, .power = starting_power, .well_water = starting_well_water};
    for (HamletId id = 0; id < hamlet_count; ++id) land.hamlets[id] = founded(seed, id, fortunes);
    for (IslanderId id = 0; id < islander_count; ++id) land.people.push_back(born(land, id, fortunes));

    for (const IslanderPatch& patch : patches.people) amend(land.people[patch.id], patch);
    for (const HamletPatch& patch : patches.hamlets) {
        amend(land.hamlets[patch.id].food, patch.food, store_limit);
        amend(land.hamlets[patch.id].water, patch.water, store_limit);
        amend(land.hamlets[patch.id].crop, patch.crop, store_limit);
    }
    amend(land.well_water, patches.well_water, most_well_water);
    return land;
}

}  // namespace spindrift::sim::ashore
