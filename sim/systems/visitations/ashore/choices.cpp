#include "sim/systems/visitations/ashore/choices.hpp"

#include "sim/core/random.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"

namespace spindrift::sim::ashore {
namespace {

constexpr double gift = 6;
constexpr double no_gift_from_store = 12;
constexpr double no_gift_from_hunger = 0.72;
constexpr double offering = 1;
constexpr double hoard = 3;
constexpr double retreat = 130;

constexpr double low_water = 22;
constexpr Step rest_steps = 20;
constexpr Step idle_steps = 10;

// All that a choice may draw on. Nothing here tells of the well, the caches or the other hamlet.
struct Outlook {
    Islander& person;
    Hamlet* store;  // their own, and only while they stand within its reach
    Step now;
    Dice dice;

    // So that a crowd does not stand on one spot.
    Vec2 about(Vec2 place, double least, double most) {
        const Vec2 way = bearing(dice.between(0, full_turn));
        return place + way * dice.between(least, most);
    }

    [[nodiscard]] bool moved_by(Creed creed) const {
        return person.belief == creed && store != nullptr && now >= person.next_observance;
    }

    [[nodiscard]] Errand stay(Goal goal, Motive motive, Step steps) const {
        return {goal, motive, {}, person.position, true, now + steps};
    }
};

using Choice = std::optional<Errand>;

Errand walk(Goal goal, Motive motive, Vec2 mark, MiracleId miracle = {}) {
    return {goal, motive, miracle, mark, false};
}

Errand observe(const Outlook& outlook, Goal goal, Motive motive, Vec2 mark) {
    return walk(goal, motive, mark, ground_of_belief(outlook.person)->miracle.id);
}

Choice share(Outlook& outlook) {
    Islander& person = outlook.person;
    if (!outlook.moved_by(Creed::care)) return std::nullopt;
    if (outlook.store->food <= no_gift_from_store || person.hunger >= no_gift_from_hunger)
        return std::nullopt;
    person.carried_food += take(outlook.store->food, gift);
    const Vec2 mark = outlook.about(hamlet_centres[other_hamlet(person.hamlet)], 22, 40);
    return observe(outlook, Goal::share, Motive::believes_care, mark);
}

Choice worship(Outlook& outlook) {
    if (!outlook.moved_by(Creed::ritual) || is_exhausted(outlook.person)) return std::nullopt;
    take(outlook.store->food, offering);
    return observe(outlook, Goal::worship, Motive::believes_ritual,
                   outlook.about(shrine + Vec2{0, 22}, 12, 36));
}

Choice withdraw(Outlook& outlook) {
    Islander& person = outlook.person;
    if (!outlook.moved_by(Creed::favouritism)) return std::nullopt;
    person.private_food += take(outlook.store->food, hoard - person.private_food);
    const Vec2 away =
        rotated(direction(person.position - crossing), bearing(outlook.dice.between(-0.6, 0.6)));
    const Vec2 mark = person.position + away * retreat;
    return observe(outlook, Goal::withdraw, Motive::believes_favouritism,
                   {clamp(mark.x, 30, extent.x - 30), clamp(mark.y, 30, extent.y - 30)});
}

// Rest quenches nobody, so one spell of it is followed by an errand.
Choice rest(Outlook& outlook) {
    if (!is_exhausted(outlook.person) || outlook.person.errand.goal == Goal::rest) return std::nullopt;
    return outlook.stay(Goal::rest, Motive::exhausted, rest_steps);
}

Choice collect(Outlook& outlook) {
    const Islander& person = outlook.person;
    const KnownCache* nearest = nullptr;
    const auto gap = [&](const KnownCache& cache) {
        return distance_squared(person.position, cache.position);
    };
    for (const KnownCache& cache : person.caches) {
        if (!cache.spent && (nearest == nullptr || gap(cache) < gap(*nearest))) nearest = &cache;
    }
    if (nearest == nullptr) return std::nullopt;
    const Motive motive =
        memory_of(person, nearest->miracle) != nullptr ? Motive::remembers_cache : Motive::saw_cache;
    return walk(Goal::collect, motive, nearest->position, nearest->miracle);
}

// The emptier the butt, the more go; some always stay for the harvest.
Choice draw_water(Outlook& outlook) {
    if (outlook.store == nullptr || outlook.store->water >= low_water || outlook.person.found_well_dry)
        return std::nullopt;
    if (!outlook.dice.chance(lerp(0.8, 0.3, outlook.store->water / low_water))) return std::nullopt;
    return walk(Goal::draw_water, Motive::water_low, outlook.about(well, 20, 28));
}

Choice return_home(Outlook& outlook) {
    if (outlook.store != nullptr) return std::nullopt;
    return homeward(outlook.person, Motive::between_errands);
}

Choice harvest(Outlook& outlook) {
    if (outlook.now < outlook.person.next_harvest || outlook.dice.chance(0.3)) return std::nullopt;
    const double across = outlook.dice.between(-75, 75);
    const double down = outlook.dice.between(-30, 36);
    return walk(Goal::harvest, Motive::crop_standing,
                field_centres[outlook.person.hamlet] + Vec2{across, down});
}

// First match wins: belief comes before comfort, and comfort before work.
constexpr std::array ladder{share, worship, withdraw, rest, collect, return_home, draw_water, harvest};

void log_departure(Countryside& land, const Islander& person, const Errand& errand, double taken) {
    const auto log = [&](DeedKind kind) {
        land.deeds.push_back({land.step, person.id, kind, errand.miracle, taken});
    };
    if (errand.goal == Goal::share) log(DeedKind::took_gift);
    if (errand.goal == Goal::worship) {
        log(DeedKind::took_offering);
        land.totals.offerings += taken;
    }
    if (errand.goal == Goal::withdraw) {
        log(DeedKind::withdrew);
        ++land.totals.avoidance;
    }
}

}  // namespace

Errand choose_errand(Countryside& land, Islander& person) {
    Hamlet& hamlet = land.hamlets[person.hamlet];
    const bool at_store = hamlet_near(person.position, store_reach) == person.hamlet;
    Outlook outlook{
        person, at_store ? &hamlet : nullptr, land.step, {land.seed, "errand", person.id, land.step}};
    const double stored = hamlet.food;
    for (const auto rung : ladder) {
        const Choice errand = rung(outlook);
        if (!errand) continue;
        log_departure(land, person, *errand, stored - hamlet.food);
        return *errand;
    }
    return outlook.stay(Goal::idle, Motive::between_errands, idle_steps);
}

// Whoever lives out of reach of the store comes in to the hamlet, to eat and to unload.
Errand homeward(const Islander& person, Motive motive) {
    const Vec2 centre = hamlet_centres[person.hamlet];
    const Vec2 mark = within(person.home, centre, store_reach) ? person.home : centre;
    return walk(Goal::go_home, motive, mark,
                motive == Motive::between_errands ? MiracleId{} : person.errand.miracle);
}

}  // namespace spindrift::sim::ashore
