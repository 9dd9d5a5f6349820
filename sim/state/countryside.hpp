// An island seen close up. Its units of length and of food are its own, and its time is counted in steps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/maths.hpp"
#include "sim/state/creed.hpp"

namespace spindrift::sim::ashore {

using Step = std::int32_t;
using MiracleId = Id<struct MiracleTag>;  // its place among the casts
using IslanderId = std::uint32_t;
using HamletId = std::uint32_t;

inline constexpr std::size_t hamlet_count = 2;
inline constexpr std::size_t islander_count = 24;

// A cast as it happened, or as someone remembers it.
struct Miracle {
    MiracleId id;
    MiracleKind kind{};
    Vec2 position;
    std::optional<HamletId> beneficiary;
    Step step = 0;
    SPINDRIFT_FIELDS(id, kind, position, beneficiary, step)
};

struct Memory {
    Miracle miracle;
    Step learned = 0;
    double confidence = 1;
    std::vector<IslanderId> reporters;  // from the witness to the sender; none if seen at first hand
    double need = 0;                    // thirst for rain or hunger for food, when it was learned
    EnumArray<Creed, double> scores;
    Creed reading{};
    SPINDRIFT_FIELDS(miracle, learned, confidence, reporters, need, scores, reading)

    [[nodiscard]] bool witnessed() const { return reporters.empty(); }
};

struct Cache {
    MiracleId miracle;
    Vec2 position;
    double food = 0;
    SPINDRIFT_FIELDS(miracle, position, food)
};

// Where someone takes a cache to be, from seeing it or hearing of it.
struct KnownCache {
    MiracleId miracle;
    Vec2 position;
    bool spent = false;
    SPINDRIFT_FIELDS(miracle, position, spent)
};

SPINDRIFT_ENUM(History, helped, shrine, excluded, ordinary)

struct Traits {
    double generosity = 0;
    double piety = 0;
    double grievance = 0;
    SPINDRIFT_FIELDS(generosity, piety, grievance)
};

SPINDRIFT_ENUM(Goal, idle, rest, harvest, collect, draw_water, share, worship, withdraw, go_home)

// clang-format off
SPINDRIFT_ENUM(Motive, waking, between_errands, exhausted, crop_standing, saw_cache, remembers_cache,
    water_low, believes_care, believes_ritual, believes_favouritism, carrying_harvest, carrying_cache,
    carrying_water, carrying_surplus, field_bare, cache_gone, well_dry, gift_given, prayer_said, sulk_over)
// clang-format on

// A walk to `mark`, and perhaps a stay there.
struct Errand {
    Goal goal{};
    Motive motive{};
    MiracleId miracle;  // the memory that it comes of
    Vec2 mark;
    bool arrived = true;
    Step until = 0;  // the end of the stay, once arrived
    SPINDRIFT_FIELDS(goal, motive, miracle, mark, arrived, until)
};

struct Islander {
    IslanderId id = 0;
    std::string name;
    HamletId hamlet = 0;
    History history{};
    Traits traits;
    std::array<double, islander_count> trust{};  // in each of the others

    Vec2 position;
    Vec2 home;
    double hunger = 0;
    double thirst = 0;
    double carried_food = 0;
    double carried_water = 0;
    double private_food = 0;

    std::vector<Memory> memories;
    Creed belief{};
    double conviction = 0;
    std::vector<KnownCache> caches;
    bool found_well_dry = false;

    Errand errand;
    Step next_report = 0;
    Step next_observance = 0;  // before this, routine comes ahead of belief
    Step next_harvest = 0;     // put off by finding the field bare

    SPINDRIFT_FIELDS(id, name, hamlet, history, traits, trust, position, home, hunger, thirst, carried_food,
                     carried_water, private_food, memories, belief, conviction, caches, found_well_dry,
                     errand, next_report, next_observance, next_harvest)
};

struct Hamlet {
    std::string name;
    double food = 0;
    double water = 0;
    double crop = 0;
    SPINDRIFT_FIELDS(name, food, water, crop)
};

SPINDRIFT_ENUM(DeedKind, took_gift, gave_gift, took_offering, prayed, withdrew, collected)

// A line of the action log.
struct Deed {
    Step step = 0;
    IslanderId islander = 0;
    DeedKind kind{};
    MiracleId miracle;
    double food = 0;
    SPINDRIFT_FIELDS(step, islander, kind, miracle, food)
};

struct Totals {
    std::uint32_t sharing = 0;
    std::uint32_t rituals = 0;
    std::uint32_t avoidance = 0;
    double shared_food = 0;
    double offerings = 0;
    double harvested = 0;
    double well_drawn = 0;
    double bounty = 0;  // crop that rain raised, and food from caches that reached a store
    SPINDRIFT_FIELDS(sharing, rituals, avoidance, shared_food, offerings, harvested, well_drawn, bounty)
};

struct Countryside {
    std::uint64_t seed = 0;
    Step step = 0;
    std::uint32_t power = 0;
    double well_water = 0;
    std::array<Hamlet, hamlet_count> hamlets;
    std::vector<Islander> people;
    std::vector<Miracle> miracles;
    std::vector<Cache> caches;
    std::vector<Deed> deeds;
    Totals totals;
    SPINDRIFT_FIELDS(seed, step, power, well_water, hamlets, people, miracles, caches, deeds, totals)
};

}  // namespace spindrift::sim::ashore
