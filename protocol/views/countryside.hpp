// The countryside, in parts, so that the stream can send each only when it changes.
#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/ashore.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"
#include "sim/systems/visitations/ashore/miracles.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::protocol {

namespace ashore = sim::ashore;

inline constexpr auto hamlet_ids = std::views::iota(0U, ashore::HamletId{ashore::hamlet_count});

struct SpotView {
    sim::Vec2 spot;
    SPINDRIFT_VIEW()
    FIELD(x) { return rounded(spot.x, 0); }
    FIELD(y) { return rounded(spot.y, 0); }
};

struct HeldCreedsView {
    const sim::EnumArray<sim::Creed, double>& figures;
    SPINDRIFT_VIEW()
    FIELD(care) { return share(figures[sim::Creed::care]); }
    FIELD(ritual) { return share(figures[sim::Creed::ritual]); }
    FIELD(favouritism) { return share(figures[sim::Creed::favouritism]); }
};

struct GroundView {
    SPINDRIFT_VIEW(IslandGround, "What is the same on every island")
    FIELD(width) { return ashore::extent.x; }
    FIELD(height) { return ashore::extent.y; }
    FIELD(well) { return SpotView{ashore::well}; }
    FIELD(crossing) { return SpotView{ashore::crossing}; }
    FIELD(shrine) { return SpotView{ashore::shrine}; }
    FIELD(witness_range) { return ashore::witness_range; }
    FIELD(steps_per_day) { return ashore::steps_per_day; }
    FIELD(costs) { return ashore::miracle_costs; }
};

struct HamletStoresView {
    const ashore::Countryside& land;
    ashore::HamletId id = 0;
    SPINDRIFT_VIEW()
    FIELD(id) { return id; }
    FIELD(name) { return land.hamlets[id].name; }
    FIELD(food) { return rounded(land.hamlets[id].food, 1); }
    FIELD(water) { return rounded(land.hamlets[id].water, 1); }
    FIELD(crop) { return rounded(land.hamlets[id].crop, 1); }
};

struct HamletView {
    const ashore::Countryside& land;
    ashore::HamletId id = 0;
    SPINDRIFT_VIEW(Hamlet)
    FIELDS_OF() { return HamletStoresView{land, id}; }
    FIELD(wet) { return land.hamlets[id].water > ashore::wet_above; }
    FIELD(centre) { return SpotView{ashore::hamlet_centres[id]}; }
    FIELD(field) { return SpotView{ashore::field_centres[id]}; }
};

struct HamletNeedsView {
    const ashore::Countryside& land;
    const ashore::Summary& summary;
    ashore::HamletId id = 0;
    SPINDRIFT_VIEW()
    FIELDS_OF() { return HamletStoresView{land, id}; }
    FIELD(hunger) { return share(summary.needs[id].hunger); }
    FIELD(thirst) { return share(summary.needs[id].thirst); }
};

struct MiracleView {
    const ashore::Countryside& land;
    const ashore::Miracle& miracle;
    SPINDRIFT_VIEW(Miracle)
    FIELDS_OF() { return SpotView{miracle.position}; }
    FIELD(id) { return miracle.id.value; }
    FIELD(kind) { return miracle.kind; }
    FIELD(beneficiary, "The hamlet within 150 units") { return miracle.beneficiary; }
    FIELD(step) { return miracle.step; }
    FIELD(text) { return tell_miracle(land, miracle); }
};

struct CacheView {
    const ashore::Cache& cache;
    SPINDRIFT_VIEW()
    FIELDS_OF() { return SpotView{cache.position}; }
    FIELD(miracle) { return cache.miracle.value; }
    FIELD(food) { return rounded(cache.food, 1); }
};

struct MemoryView {
    const ashore::Countryside& land;
    const ashore::Islander& person;
    const ashore::Memory& memory;
    SPINDRIFT_VIEW(Memory)
    FIELD(miracle) { return MiracleView{land, memory.miracle}; }
    FIELD(learned, "A step") { return memory.learned; }
    FIELD(witnessed) { return memory.witnessed(); }
    FIELD(sender) { return memory.witnessed() ? std::nullopt : std::optional(memory.reporters.back()); }
    FIELD(reporters, "From the witness to the sender") { return std::span(memory.reporters); }
    FIELD(confidence) { return share(memory.confidence); }
    FIELD(need) { return share(memory.need); }
    FIELD(scores) { return HeldCreedsView{memory.scores}; }
    FIELD(reading) { return memory.reading; }
    FIELD(why) { return tell_reading(person, memory); }
};

// What changes seldom in a person: who they are, what they remember and believe, and why they act.
struct MindView {
    const ashore::Countryside& land;
    const ashore::Islander& person;
    SPINDRIFT_VIEW()
    FIELD(id) { return person.id; }
    FIELD(name) { return person.name; }
    FIELD(hamlet) { return person.hamlet; }
    FIELD(home) { return SpotView{person.home}; }
    FIELD(history) { return person.history; }
    FIELD(history_text) { return tell_history(person.history); }
    FIELD(traits) {
        const auto& [generosity, piety, grievance] = person.traits;
        return ashore::Traits{share(generosity), share(piety), share(grievance)};
    }
    FIELD(belief) { return person.belief; }
    FIELD(belief_text) { return tell_belief(person.belief); }
    FIELD(conviction) { return share(person.conviction); }
    FIELD(doing) { return tell_errand(land, person); }
    FIELD(motive) { return person.errand.motive; }
    FIELD(cause) { return tell_cause(land, person); }
    FIELD(miracle, "The miracle that the errand comes of") { return person.errand.miracle; }
    FIELD(memories) { return each<MemoryView>(person.memories, land, person); }
};

struct IslanderView {
    const ashore::Countryside& land;
    const ashore::Islander& person;
    SPINDRIFT_VIEW(Islander)
    FIELDS_OF() { return MindView{land, person}; }
    FIELDS_OF() { return SpotView{person.position}; }
    FIELD(goal) { return person.errand.goal; }
    FIELD(arrived) { return person.errand.arrived; }
    FIELD(hunger) { return share(person.hunger); }
    FIELD(thirst) { return share(person.thirst); }
    FIELD(carried_food) { return rounded(person.carried_food, 1); }
    FIELD(carried_water) { return rounded(person.carried_water, 1); }
    FIELD(private_food) { return rounded(person.private_food, 1); }
};

struct DeedView {
    const ashore::Deed& deed;
    SPINDRIFT_VIEW()
    FIELD(step) { return deed.step; }
    FIELD(islander) { return deed.islander; }
    FIELD(kind) { return deed.kind; }
    FIELD(miracle) { return deed.miracle; }
    FIELD(food) { return rounded(deed.food, 1); }
};

struct IslandersView {
    const ashore::Countryside& land;
    SPINDRIFT_VIEW()
    FIELD(people) { return each<IslanderView>(land.people, land); }
    FIELD(deeds, "The action log") { return each<DeedView>(land.deeds); }
};

struct AshoreSummaryView {
    const ashore::Countryside& land;
    ashore::Summary summary = summarise(land);
    SPINDRIFT_VIEW()
    FIELD(casts) { return land.miracles.size(); }
    FIELD(witnessed) { return summary.witnessed; }
    FIELD(reports) { return summary.reports; }
    FIELD(sharing) { return land.totals.sharing; }
    FIELD(rituals) { return land.totals.rituals; }
    FIELD(avoidance) { return land.totals.avoidance; }
    FIELD(shared_food) { return rounded(land.totals.shared_food, 1); }
    FIELD(offerings) { return rounded(land.totals.offerings, 1); }
    FIELD(harvested) { return rounded(land.totals.harvested, 1); }
    FIELD(well_drawn) { return rounded(land.totals.well_drawn, 1); }
    FIELD(exhausted) { return summary.exhausted; }
    FIELD(beliefs) { return summary.believers; }
    FIELD(prevailing) { return summary.prevailing; }
    FIELD(hamlets) { return each<HamletNeedsView>(hamlet_ids, land, summary); }
};

struct AshoreProgressView {
    const ashore::Countryside& land;
    SPINDRIFT_VIEW()
    FIELD(step) { return land.step; }
    FIELD(ended) { return has_ended(land); }
    FIELD(power) { return land.power; }
};

}  // namespace spindrift::protocol
