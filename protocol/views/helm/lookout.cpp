// The way ahead of her, and the ships in sight.
#include <algorithm>
#include <tuple>

#include "protocol/views/compass.hpp"
#include "protocol/views/helm/parts.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

constexpr std::size_t most_sails = 12;

// The ship that she halted for, while that is still an enemy in sight.
const Ship* enemy_met(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    const Ship* met = world.find(world.handle_of(player.passage.met));
    const bool in_sight = met != nullptr && !world.helm(*met).moored &&
                          within(world.position(ship), world.position(*met), world.rules.players.sight_range);
    return in_sight && are_enemies(ship, *met) ? met : nullptr;
}

// The reason stays on show after it has passed, so only what is checked afresh is in the present tense.
std::string tell_halt(const DeckView& deck, Halt halt) {
    const Passage& passage = deck.player.passage;
    static constexpr auto wordings = glossary<Halt>({
        {Halt::arrived, "arrived[ at {port}]."},
        {Halt::encounter, "halted: an enemy, {ship}, is in sight."},
        {Halt::ordered, "halted by another order."},
        {Halt::no_way, "halted: she could make no way."},
        {Halt::storm, "halted: a storm lay across her course."},
        {Halt::port_closed, "halted: the port[ of {port}] was closed to her flag."},
        {Halt::disabled, "halted: she was in no state to go on."},
    });
    const Ship* met = enemy_met(deck);
    if (halt == Halt::encounter && met == nullptr) return "Halted for an enemy, who is no longer in sight.";
    Slots slots;
    slots.set_name("port", passage.port ? deck.world.port(passage.port).name : "");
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
                                 {"bearing", whole_degrees_of(leg)}});
    });
}

}  // namespace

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
                             {"text", passage.halt ? tell_halt(deck, *passage.halt) : JsonText()},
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
        return JsonText(mention(world, other->handle))
            .add({{"role", other->role},
                  {"hull_class", other->hull_class},
                  {"distance", rounded(length(offset))},
                  {"bearing", whole_degrees_of(offset)},
                  {"hull", rounded(other->hull, 1)},
                  {"rig", rounded(other->rig, 1)},
                  {"enemy", are_enemies(ship, *other)},
                  {"refusal",
                   refusal_json(world, Attack{.player = deck.player.id, .target = other->handle.id})}});
    });
}

}  // namespace spindrift::protocol
