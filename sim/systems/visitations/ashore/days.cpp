#include "sim/systems/visitations/ashore/days.hpp"

#include "sim/systems/visitations/ashore/errands.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"

namespace spindrift::sim::ashore {
namespace {

// Each is for one step.
constexpr double hunger_rise = 0.0032;
constexpr double thirst_rise = 0.0056;
constexpr double mouthful = 0.06;
constexpr double crop_growth = 0.04;
constexpr double crop_withering = 0.025;
constexpr double store_loss = 0.0002;
constexpr double water_loss = 0.0005;
constexpr double cache_loss = 0.001;

constexpr double relief_per_measure = 0.3;
constexpr double sated = 0.15;

void weather(Countryside& land) {
    for (Hamlet& hamlet : land.hamlets) {
        if (hamlet.water > wet_above) {
            top_up(hamlet.crop, crop_growth);
        } else {
            take(hamlet.crop, crop_withering);
        }
        hamlet.food *= 1 - store_loss;
        hamlet.water *= 1 - water_loss;
    }
    for (Cache& cache : land.caches) cache.food *= 1 - cache_loss;
}

void relieve(double& need, double& supply) {
    if (need > sated) need -= take(supply, mouthful) * relief_per_measure;
}

// A hoard is eaten wherever its holder is, and by nobody else.
void eat_and_drink(Countryside& land, Islander& person) {
    person.hunger = lesser(1, person.hunger + hunger_rise);
    person.thirst = lesser(1, person.thirst + thirst_rise);
    const auto near = hamlet_near(person.position, store_reach);
    if (near) relieve(person.thirst, land.hamlets[*near].water);
    const bool served = near && land.hamlets[*near].food > 0;
    relieve(person.hunger, served ? land.hamlets[*near].food : person.private_food);
}

}  // namespace

// People act in order of id, which settles who gets the last of anything.
void advance(Countryside& land) {
    if (has_ended(land)) return;
    ++land.step;
    weather(land);
    for (Islander& person : land.people) eat_and_drink(land, person);
    pass_reports(land);
    for (Islander& person : land.people) go_about(land, person);
}

}  // namespace spindrift::sim::ashore
