// The pieces that more than one view has.
#pragma once

#include "protocol/records/types.hpp"
#include "protocol/records/view.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/link_view.hpp"
#include "protocol/words/reasons.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// Null if there is no such port, or no such ship afloat.
const sim::Port* find_port(const sim::World& world, std::uint32_t id);
const sim::Ship* find_ship(const sim::World& world, std::uint32_t id);

struct PointView {
    sim::Vec2 position;
    SPINDRIFT_VIEW()
    FIELD(x) { return whole(position.x); }
    FIELD(y) { return whole(position.y); }
};

struct Mention {
    std::uint32_t id = 0;
    std::string_view name;
    SPINDRIFT_VIEW(Mention)
    FIELD(id) { return id; }
    FIELD(name) { return name; }
};

// Null if there is no such port, or no such ship afloat.
std::optional<Mention> mention(const sim::World& world, sim::PortId port);
std::optional<Mention> mention(const sim::World& world, sim::ShipHandle ship);
std::optional<Mention> mention(const sim::World& world, sim::RealmId realm);

struct ProseView {
    Prose prose;
    SPINDRIFT_VIEW(Prose)
    FIELD(text) { return std::string_view(prose.text); }
    FIELD(links) { return each<LinkView>(prose.links); }
};

struct PersonView {
    sim::Keeper keeper;
    SPINDRIFT_VIEW(Person)
    FIELD(id) { return keeper.id; }
    FIELD(name) { return std::string_view(keeper.name); }
    FIELD(office) { return keeper.office; }
    FIELD(title, "The office in words") { return label_of(keeper.office); }
};

struct WeighedView {
    sim::Weighed weighed;
    Reading reading = read_figure(weighed);
    SPINDRIFT_VIEW(Weighed)
    FIELD(figure) { return weighed.figure; }
    FIELD(value) { return rounded(weighed.value, 2); }
    FIELD(label) { return reading.label; }
    FIELD(text, "The value with its unit") { return std::string_view(reading.text); }
};

struct DecisionView {
    const sim::World& world;
    const sim::Decision& decision;
    SPINDRIFT_VIEW(Decision, "The rung that fired, and the figures that it weighed")
    FIELDS_OF() { return ProseView{explain(world, decision)}; }
    FIELD(reason) { return decision.reason; }
    FIELD(tick) { return decision.tick; }
    FIELD(concerns, "Whom it is about") {
        std::vector<sim::Subject> subjects;
        if (decision.port) subjects.push_back(subject_of(decision.port));
        if (decision.ship) subjects.push_back(subject_of(decision.ship));
        if (decision.other) subjects.push_back(*decision.other);
        return subjects;
    }
    FIELD(figures) {
        std::vector<WeighedView> figures;
        for (const sim::Weighed& weighed : decision.weighed) {
            if (weighed.figure != sim::Figure::none) figures.push_back({weighed});
        }
        return figures;
    }
};

// Null if nothing has been decided.
inline std::optional<DecisionView> decided(const sim::World& world, const sim::Decision& decision) {
    return only_if(decision.reason != sim::Reason::none, DecisionView{world, decision});
}

// Null for `never`.
inline std::optional<sim::Tick> deadline(sim::Tick tick) {
    return only_if(tick < sim::never, tick);
}

}  // namespace spindrift::protocol
