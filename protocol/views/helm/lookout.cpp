// The way ahead of her, and the ships in sight.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "protocol/views/helm/parts.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/mechanics/traffic.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

constexpr std::size_t most_sails = 12;

std::string tell_halt(const World& world, const Passage& passage, Halt halt) {
    static constexpr auto wordings = glossary<Halt>({
        {Halt::arrived, "arrived[ at {port}]."},
        {Halt::encounter, "halted: an enemy[, {ship},] is in sight."},
        {Halt::ordered, "halted by another order."},
        {Halt::no_way, "halted: she can make no way."},
        {Halt::storm, "halted: a storm lies across her course."},
        {Halt::port_closed, "halted: the port[ of {port}] is closed to her flag."},
        {Halt::disabled, "halted: she was in no state to go on."},
    });
    const Ship* met = world.find(world.handle_of(passage.met));
    Slots slots;
    slots.set_name("port", passage.port ? world.port(passage.port).name : "");
    slots.set_ship("ship", met != nullptr ? met->name : "", passage.met);
    return slots.fill(wordings[halt]).value_or(Prose{}).text;
}

// Each has the length and the bearing of the leg that ends at it.
JsonText waypoints_json(Vec2 from, const std::vector<Vec2>& marks) {
    return array_of(marks, [&](Vec2 mark) {
        const Vec2 leg = mark - std::exchange(from, mark);
        return JsonText::object({{"x", rounded(mark.x)},
                                 {"y", rounded(mark.y)},
                                 {"distance", rounded(length(leg))},
                                 {"bearing", compass_degrees(leg)}});
    });
}

}  // namespace

double compass_degrees(Vec2 direction) {
    return std::fmod(rounded(std::atan2(direction.x, -direction.y) * (180 / pi)) + 360, 360);
}

JsonText passage_json(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    const Passage& passage = player.passage;
    if (!passage.under_way && !passage.halt) return {};
    const std::vector<Vec2> marks = passage.under_way ? marks_ahead(world, ship) : std::vector<Vec2>{};
    Travel again{.player = player.id, .port = passage.port};
    if (!passage.port) again.point = passage.goal;
    return JsonText::object({{"port", mention(world, passage.port)},
                             {"x", rounded(passage.goal.x)},
                             {"y", rounded(passage.goal.y)},
                             {"under_way", passage.under_way},
                             {"waypoints", waypoints_json(world.position(ship), marks)},
                             {"halt", passage.halt},
                             {"text", passage.halt ? tell_halt(world, passage, *passage.halt) : JsonText()},
                             {"refusal", refusal_json(world, again)}});
}

JsonText sails_json(const DeckView& deck) {
    const World& world = deck.world;
    const Ship& ship = deck.ship;
    const Vec2 here = world.position(ship);
    std::vector<const Ship*> sails;
    each_slot_near(world, here, world.rules.players.sight_range, [&](Slot slot) {
        if (slot != ship.handle.slot) sails.push_back(&world.state.ships[slot]);
    });
    std::ranges::sort(sails, {}, [&](const Ship* other) {
        return std::tuple(!are_enemies(ship, *other), distance(here, world.position(*other)),
                          other->handle.id);
    });
    sails.resize(std::min(sails.size(), most_sails));
    return array_of(sails, [&](const Ship* other) {
        const Vec2 offset = world.position(*other) - here;
        return mention(world, other->handle)
            .add({{"role", other->role},
                  {"hull_class", other->hull_class},
                  {"distance", rounded(length(offset))},
                  {"bearing", compass_degrees(offset)},
                  {"hull", rounded(other->hull, 1)},
                  {"rig", rounded(other->rig, 1)},
                  {"enemy", are_enemies(ship, *other)},
                  {"refusal",
                   refusal_json(world, Attack{.player = deck.player.id, .target = other->handle.id})}});
    });
}

}  // namespace spindrift::protocol
