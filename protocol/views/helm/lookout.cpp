#include "protocol/views/helm/lookout.hpp"

#include <algorithm>
#include <tuple>

#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

constexpr std::size_t most_sails = 12;
constexpr double charted_range = 2500;  // ports this near are listed even if she has heard nothing of them

// The ship that she halted for, while that is still an enemy in sight.
const Ship* enemy_met(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    const Ship* met = world.find(world.handle_of(player.passage.met));
    const bool in_sight = met != nullptr && !world.helm(*met).moored &&
                          within(world.position(ship), world.position(*met), world.rules.players.sight_range);
    return in_sight && hostile(world, ship, *met) ? met : nullptr;
}

}  // namespace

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

std::vector<const Ship*> sails_in_sight(const DeckView& deck) {
    const World& world = deck.world;
    const Ship& ship = deck.ship;
    const Vec2 here = world.position(ship);
    std::vector<std::tuple<bool, double, ShipId, const Ship*>> seen;
    each_slot_near(world, here, world.rules.players.sight_range, [&](Slot slot) {
        const Ship& other = world.state.ships[slot];
        if (slot != ship.handle.slot)
            seen.emplace_back(!hostile(world, ship, other), distance(here, world.position(other)),
                              other.handle.id, &other);
    });
    const auto nearest = std::span(seen).first(std::min(seen.size(), most_sails));
    std::ranges::partial_sort(seen, seen.begin() + std::ssize(nearest));
    return each(nearest, [](const auto& sighting) { return std::get<const Ship*>(sighting); });
}

std::vector<PortId> known_ports(const DeckView& deck) {
    std::vector<PortId> ports;
    for (const Report& report : deck.ship.book) ports.push_back(report.port);
    each_island_near(deck.world, deck.world.position(deck.ship), charted_range, [&](const Hazard& island) {
        if (find_report(deck.ship.book, island.port) == nullptr) ports.push_back(island.port);
    });
    std::ranges::sort(ports);
    return ports;
}

}  // namespace spindrift::protocol
