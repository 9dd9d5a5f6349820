#include "protocol/views/countryside.hpp"

#include "protocol/words/ashore.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"
#include "sim/systems/visitations/ashore/miracles.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim::ashore;
using sim::Creed;

JsonText place_json(sim::Vec2 place) {
    return JsonText::object({{"x", rounded(place.x)}, {"y", rounded(place.y)}});
}

JsonText ground_json() {
    return JsonText::object({{"width", extent.x},
                             {"height", extent.y},
                             {"well", place_json(well)},
                             {"crossing", place_json(crossing)},
                             {"shrine", place_json(shrine)},
                             {"witness_range", witness_range},
                             {"steps_per_day", steps_per_day},
                             {"costs", JsonText::object({{"rain", miracle_costs[sim::MiracleKind::rain]},
                                                         {"food", miracle_costs[sim::MiracleKind::food]}})}});
}

JsonText hamlet_json(const Countryside& land, HamletId id) {
    const Hamlet& hamlet = land.hamlets[id];
    return JsonText::object({{"id", id},
                             {"name", hamlet.name},
                             {"food", rounded(hamlet.food, 1)},
                             {"water", rounded(hamlet.water, 1)},
                             {"crop", rounded(hamlet.crop, 1)}});
}

JsonText hamlets_json(const Countryside& land) {
    JsonText hamlets = JsonText::array();
    for (HamletId id = 0; id < hamlet_count; ++id) {
        hamlets.push(hamlet_json(land, id).add({{"wet", land.hamlets[id].water > wet_above},
                                                {"centre", place_json(hamlet_centres[id])},
                                                {"field", place_json(field_centres[id])}}));
    }
    return hamlets;
}

JsonText miracle_json(const Countryside& land, const Miracle& miracle) {
    return place_json(miracle.position)
        .add({{"id", miracle.id},
              {"kind", miracle.kind},
              {"beneficiary", miracle.beneficiary},
              {"step", miracle.step},
              {"text", tell_miracle(land, miracle)}});
}

JsonText cache_json(const Cache& cache) {
    return place_json(cache.position).add({{"miracle", cache.miracle}, {"food", rounded(cache.food, 1)}});
}

JsonText memory_json(const Countryside& land, const Islander& person, const Memory& memory) {
    JsonText scores = JsonText::object();
    for (const Creed creed : sim::held_creeds) scores.add(name_of(creed), rounded(memory.scores[creed], 2));
    return JsonText::object({{"miracle", miracle_json(land, memory.miracle)},
                             {"learned", memory.learned},
                             {"witnessed", memory.witnessed()},
                             {"sender", memory.witnessed() ? JsonText() : memory.reporters.back()},
                             {"reporters", array_of(memory.reporters, [](IslanderId id) { return id; })},
                             {"confidence", rounded(memory.confidence, 2)},
                             {"need", rounded(memory.need, 2)},
                             {"scores", scores},
                             {"reading", memory.reading},
                             {"why", tell_reading(person, memory)}});
}

JsonText islander_json(const Countryside& land, const Islander& person) {
    return mind_json(land, person)
        .add({{"x", rounded(person.position.x)},
              {"y", rounded(person.position.y)},
              {"goal", person.errand.goal},
              {"arrived", person.errand.arrived},
              {"hunger", rounded(person.hunger, 2)},
              {"thirst", rounded(person.thirst, 2)},
              {"carried_food", rounded(person.carried_food, 1)},
              {"carried_water", rounded(person.carried_water, 1)},
              {"private_food", rounded(person.private_food, 1)}});
}

JsonText deed_json(const Deed& deed) {
    return JsonText::object({{"step", deed.step},
                             {"islander", deed.islander},
                             {"kind", deed.kind},
                             {"miracle", deed.miracle},
                             {"food", rounded(deed.food, 1)}});
}

}  // namespace

Members countryside_members(const Countryside& land) {
    return {
        {"step", land.step},
        {"steps", last_step},
        {"ended", has_ended(land)},
        {"power", land.power},
        {"ground", ground_json()},
        {"well_water", rounded(land.well_water, 1)},
        {"hamlets", hamlets_json(land)},
        {"miracles", array_of(land.miracles, [&](const Miracle& one) { return miracle_json(land, one); })},
        {"caches", array_of(land.caches, cache_json)},
        {"summary", object_of(summary_members(land))}};
}

Members summary_members(const Countryside& land) {
    const Summary summary = summarise(land);
    JsonText beliefs = JsonText::object();
    for (const Creed creed : sim::every<Creed>) beliefs.add(name_of(creed), summary.believers[creed]);
    JsonText hamlets = JsonText::array();
    for (HamletId id = 0; id < hamlet_count; ++id) {
        hamlets.push(hamlet_json(land, id).add({{"hunger", rounded(summary.needs[id].hunger, 2)},
                                                {"thirst", rounded(summary.needs[id].thirst, 2)}}));
    }
    return {{"casts", land.miracles.size()},
            {"witnessed", summary.witnessed},
            {"reports", summary.reports},
            {"sharing", land.totals.sharing},
            {"rituals", land.totals.rituals},
            {"avoidance", land.totals.avoidance},
            {"shared_food", rounded(land.totals.shared_food, 1)},
            {"offerings", rounded(land.totals.offerings, 1)},
            {"harvested", rounded(land.totals.harvested, 1)},
            {"well_drawn", rounded(land.totals.well_drawn, 1)},
            {"exhausted", summary.exhausted},
            {"beliefs", beliefs},
            {"prevailing", summary.prevailing},
            {"hamlets", hamlets}};
}

JsonText mind_json(const Countryside& land, const Islander& person) {
    const auto& [generosity, piety, grievance] = person.traits;
    return JsonText::object({{"id", person.id},
                             {"name", person.name},
                             {"hamlet", person.hamlet},
                             {"home", place_json(person.home)},
                             {"history", person.history},
                             {"history_text", tell_history(person.history)},
                             {"traits", JsonText::object({{"generosity", rounded(generosity, 2)},
                                                          {"piety", rounded(piety, 2)},
                                                          {"grievance", rounded(grievance, 2)}})},
                             {"belief", person.belief},
                             {"belief_text", tell_belief(person.belief)},
                             {"conviction", rounded(person.conviction, 2)},
                             {"doing", tell_errand(land, person)},
                             {"motive", person.errand.motive},
                             {"cause", tell_cause(land, person)},
                             {"miracle", person.errand.miracle},
                             {"memories", array_of(person.memories, [&](const Memory& memory) {
                                  return memory_json(land, person, memory);
                              })}});
}

void add_people(JsonText& object, const Countryside& land) {
    object.add(
        {{"people", array_of(land.people, [&](const Islander& one) { return islander_json(land, one); })},
         {"deeds", array_of(land.deeds, deed_json)}});
}

JsonText object_of(const Members& members) {
    JsonText object = JsonText::object();
    for (const auto& [name, value] : members) object.add(name, value);
    return object;
}

}  // namespace spindrift::protocol
