#include "sim/systems/visitations/ashore/errands.hpp"

#include "sim/systems/visitations/ashore/choices.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"

namespace spindrift::sim::ashore {
namespace {

constexpr double stride = 8;
constexpr double need_drag = 0.45;
constexpr double cache_sight = 90;

constexpr double water_load = 6;
constexpr double cache_load = 4;
constexpr double harvest_per_step = 0.06;

constexpr Step harvest_steps = 24;
constexpr Step prayer_steps = 24;
constexpr Step sulk_steps = 36;
constexpr Step meal_steps = 14;
constexpr Step observance_gap = 50;  // leaves room for an errand or two of routine
constexpr Step bare_field_steps = 60;

KnownCache& learn_of(Islander& person, MiracleId miracle, Vec2 position) {
    for (KnownCache& known : person.caches) {
        if (known.miracle == miracle) return known;
    }
    return person.caches.emplace_back(KnownCache{miracle, position});
}

// Seeing a cache says nothing of how it came there, so it leaves no memory of a miracle.
void mind_caches(const Countryside& land, Islander& person) {
    for (const Memory& memory : person.memories) {
        if (memory.miracle.kind == MiracleKind::food)
            learn_of(person, memory.miracle.id, memory.miracle.position);
    }
    for (const Cache& cache : land.caches) {
        if (within(person.position, cache.position, cache_sight))
            learn_of(person, cache.miracle, cache.position).spent = cache.food <= 0;
    }
}

void log(Countryside& land, const Islander& person, DeedKind kind, double food) {
    land.deeds.push_back({land.step, person.id, kind, person.errand.miracle, food});
}

void reach_cache(Countryside& land, Islander& person) {
    for (Cache& cache : land.caches) {
        if (cache.miracle != person.errand.miracle) continue;
        person.carried_food = take(cache.food, cache_load);
        learn_of(person, cache.miracle, cache.position).spent = cache.food <= 0;
    }
    if (person.carried_food > 0) log(land, person, DeedKind::collected, person.carried_food);
    person.errand = homeward(person, person.carried_food > 0 ? Motive::carrying_cache : Motive::cache_gone);
}

void reach_well(Countryside& land, Islander& person) {
    person.carried_water = take(land.well_water, water_load);
    person.found_well_dry = land.well_water <= 0;
    land.totals.well_drawn += person.carried_water;
    person.errand = homeward(person, person.carried_water > 0 ? Motive::carrying_water : Motive::well_dry);
}

void reach_neighbours(Countryside& land, Islander& person) {
    const double given = top_up(land.hamlets[other_hamlet(person.hamlet)].food, person.carried_food);
    person.carried_food -= given;
    land.totals.shared_food += given;
    ++land.totals.sharing;
    log(land, person, DeedKind::gave_gift, given);
    person.errand = homeward(person, person.carried_food > 0 ? Motive::carrying_surplus : Motive::gift_given);
}

// What a full store cannot take is lost.
void reach_home(Countryside& land, Islander& person) {
    Hamlet& hamlet = land.hamlets[person.hamlet];
    const Motive motive = person.errand.motive;
    const double stored = top_up(hamlet.food, person.carried_food);
    top_up(hamlet.water, person.carried_water);
    person.carried_food = person.carried_water = 0;
    if (motive == Motive::carrying_cache) land.totals.bounty += stored;
    for (const Motive observed :
         {Motive::carrying_surplus, Motive::gift_given, Motive::prayer_said, Motive::sulk_over}) {
        if (motive == observed) person.next_observance = land.step + observance_gap;
    }
    person.errand = {Goal::idle, Motive::between_errands, {}, person.position, true, land.step + meal_steps};
}

void arrive(Countryside& land, Islander& person) {
    Errand& errand = person.errand;
    errand.arrived = true;
    switch (errand.goal) {
        case Goal::collect:
            return reach_cache(land, person);
        case Goal::draw_water:
            return reach_well(land, person);
        case Goal::share:
            return reach_neighbours(land, person);
        case Goal::go_home:
            return reach_home(land, person);
        case Goal::worship:
            ++land.totals.rituals;
            log(land, person, DeedKind::prayed, 0);
            errand.until = land.step + prayer_steps;
            return;
        case Goal::withdraw:
            errand.until = land.step + sulk_steps;
            return;
        case Goal::harvest:
            errand.until = land.step + harvest_steps;
            return;
        case Goal::idle:
        case Goal::rest:
            return;
    }
}

void reap(Countryside& land, Islander& person) {
    double& crop = land.hamlets[person.hamlet].crop;
    const double cut = take(crop, harvest_per_step);
    person.carried_food += cut;
    land.totals.harvested += cut;
    if (crop > 0) return;
    person.next_harvest = land.step + bare_field_steps;
    person.errand.until = land.step;
}

Errand next_errand(Countryside& land, Islander& person) {
    const Goal done = person.errand.goal;
    if (done == Goal::worship) return homeward(person, Motive::prayer_said);
    if (done == Goal::withdraw) return homeward(person, Motive::sulk_over);
    if (done != Goal::harvest) return choose_errand(land, person);
    return homeward(person, person.carried_food > 0 ? Motive::carrying_harvest : Motive::field_bare);
}

void walk_on(Countryside& land, Islander& person) {
    const double pace = stride * (1 - need_drag * worst_need(person));
    const Vec2 mark = person.errand.mark;
    if (within(person.position, mark, pace)) {
        person.position = mark;
        arrive(land, person);
    } else {
        person.position = person.position + direction(mark - person.position) * pace;
    }
}

}  // namespace

// Nobody chooses on the road, so a journey is finished before any new memory can turn it aside.
void go_about(Countryside& land, Islander& person) {
    mind_caches(land, person);
    if (person.errand.arrived && person.errand.goal == Goal::harvest) reap(land, person);
    if (person.errand.arrived && land.step >= person.errand.until) person.errand = next_errand(land, person);
    if (!person.errand.arrived) walk_on(land, person);
}

}  // namespace spindrift::sim::ashore
