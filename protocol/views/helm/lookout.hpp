// The way ahead of her, and the ships and ports about her.
#pragma once

#include "protocol/views/compass.hpp"
#include "protocol/views/helm/objection.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/systems/players/deck.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::protocol {

std::string tell_halt(const sim::DeckView& deck, sim::Halt halt);
// The nearest few, enemies first.
std::vector<const sim::Ship*> sails_in_sight(const sim::DeckView& deck);
// Those nearby or in her book.
std::vector<sim::PortId> known_ports(const sim::DeckView& deck);

struct LegView {
    sim::Vec2 from;
    sim::Vec2 to;
    SPINDRIFT_VIEW()
    FIELD(distance) { return whole(length(to - from)); }
    FIELD(bearing, "Degrees clockwise from north") { return whole_degrees_of(to - from); }
};

struct MarkView {
    LegView leg;
    SPINDRIFT_VIEW()
    FIELD(x) { return whole(leg.to.x); }
    FIELD(y) { return whole(leg.to.y); }
    FIELDS_OF() { return leg; }
};

struct PassageView : sim::DeckView {
    const sim::Passage& passage = player.passage;
    SPINDRIFT_VIEW(Passage, "Auto-travel: the waypoints ahead, or why it halted")
    FIELD(port) { return mention(world, passage.port); }
    FIELD(x) { return whole(passage.goal.x); }
    FIELD(y) { return whole(passage.goal.y); }
    FIELD(under_way) { return passage.under_way; }
    FIELD(waypoints, "Each has the length and the bearing of the leg that ends at it") {
        sim::Vec2 from = world.position(ship);
        return each(passage.under_way ? marks_ahead(world, ship) : std::vector<sim::Vec2>{},
                    [&](sim::Vec2 mark) { return MarkView{{std::exchange(from, mark), mark}}; });
    }
    FIELD(halt) { return passage.halt; }
    FIELD(text) { return passage.halt ? std::optional(tell_halt(*this, *passage.halt)) : std::nullopt; }
    FIELD(refusal, "Of going on") {
        const auto point = only_if(!passage.port, passage.goal);
        return objection(world, sim::Travel{.player = player.id, .port = passage.port, .point = point});
    }
};

struct SailView : sim::DeckView {
    const sim::Ship* other = nullptr;
    SPINDRIFT_VIEW(Sail)
    FIELDS_OF() { return mention(world, other->handle).value(); }
    FIELD(role) { return other->role; }
    FIELD(colours, "The realm whose flag she flies") { return mention(world, realm_of(world, *other)); }
    FIELD(hull_class) { return other->hull_class; }
    FIELDS_OF() { return LegView{world.position(ship), world.position(*other)}; }
    FIELD(hull) { return rounded(other->hull, 1); }
    FIELD(rig) { return rounded(other->rig, 1); }
    FIELD(enemy) { return hostile(world, ship, *other); }
    FIELD(refusal, "Of attacking her") {
        return objection(world, sim::Attack{.player = player.id, .target = other->handle.id});
    }
};

}  // namespace spindrift::protocol
