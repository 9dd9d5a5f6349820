#include "protocol/files/scenario_type.hpp"

#include <algorithm>
#include <cstddef>

#include "protocol/files/content_type.hpp"
#include "protocol/files/outline.hpp"

namespace spindrift::protocol {
namespace {

constexpr FieldRange share{0, 1};
constexpr FieldRange signed_share{-1, 1};
constexpr FieldRange gold{0, 1e9, "gold"};
constexpr FieldRange units{0, 1e6, "units"};
constexpr FieldRange people{1, 1e6, "people"};
constexpr FieldRange days{0, 1e4, "days"};
constexpr FieldRange moment{0, static_cast<double>(sim::never), "ticks"};
constexpr FieldRange coordinate{0, 1e6, "u"};
constexpr FieldRange coast_reach{10, 160, "u", "From the middle to the waterline, clockwise from east"};
constexpr FieldRange lot{0, 255, "four times the square root of the units"};
constexpr FieldRange tally{0, 1e6};

Outline unrest() {
    return {"unrest", {}, {{"days", days}}};
}

Outline ruler() {
    const std::vector<Outline> magistrate{
        {"name"},         {"firmness", share}, {"generosity", share}, {"integrity", share},
        {"skill", share}, {"agenda"},          {"hoard", gold},       {"exposed"}};
    const std::vector<Outline> lord{{"name"},           {"cruelty", share},     {"cunning", share},
                                    {"avarice", share}, {"skill", share},       {"agenda"},
                                    {"hoard", gold},    {"next_raider", moment}};
    return {"ruler", {}, {{"magistrate", {}, magistrate}, {"pirate_lord", {}, lord}}};
}

Outline works() {
    Outline all{"works"};
    for (const sim::Work work : sim::every<sim::Work>)
        all.inside.push_back(
            {name_of(work), {}, {{"level", {0, 40, "levels"}}, {"progress", share}, {"decay", share}}});
    return all;
}

Outline folk() {
    Outline classes{"classes"};
    for (const sim::Calling calling : sim::every<sim::Calling>) {
        classes.inside.push_back(
            {name_of(calling),
             {},
             {{"share", {0.001, 1, "share", "Of the port's people. The shares are then scaled to come to 1"}},
              {"gold", gold},
              {"literacy", share},
              {"consciousness", share},
              {"agitation", signed_share}}});
    }
    return {"folk", {}, {classes, {"bank", {}, {{"coin", gold}}}}};
}

Outline rumour() {
    return {"rumour", {}, {{"raider_days", days}, {"robberies", tally}, {"loot", gold}, {"losses", tally}}};
}

Outline book() {
    return {"book",
            {},
            {{"port"},
             {"prices", {0, 255, "64ths of the base price"}},
             {"priced", moment},
             {"sighted", moment},
             {"danger", {0, 255, "255ths"}},
             {"prosperity", {0, 255, "255ths"}},
             {"lawlessness", {0, 255, "255ths"}},
             {"food", {0, 255, "eighths of a day"}},
             {"crowding", {0, 255, "128ths of capacity"}},
             {"workshops", {0, 15, "a bit for each trade"}},
             {"haven"},
             {"festival"},
             {"hearsay"},
             {"ruin"},
             {"tallied"},
             {"stocks", lot},
             {"wants", lot},
             {"contract"}}};
}

std::vector<Outline> port_outline() {
    return {
        {"id"},
        {"name"},
        {"primary"},
        {"secondary"},
        {"population", people},
        {"capacity", people},
        {"gold", gold},
        {"stock", units},
        {"price", {0.001, 1e6, "gold"}},
        ruler(),
        {"prosperity", share},
        {"loyalty", share},
        {"lawlessness", share},
        {"grievance", share},
        {"approval", signed_share},
        {"danger", share},
        unrest(),
        {"failing_days", days},
        {"famine"},
        {"workshops",
         {},
         {{"good"},
          {"condition", share},
          {"status"},
          {"idle_days", days},
          {"level", {1, 20, "levels"}},
          {"owner"},
          {"hired", share}}},
        {"development", {0, 12, "sites"}},
        works(),
        {"policy",
         {},
         {{"tax", share},
          {"tariff", share},
          {"holds_food"},
          {"holds_weapons"},
          {"wants_hull"},
          {"next_action", moment}}},
        {"modifiers",
         {},
         {{"name"}, {"source"}, {"since", moment}, {"until", moment}, {"effects", {}, effect_outline()}}},
        {"contract", {}, {{"good"}, {"escrow", gold}, {"until", moment}}},
        {"supplied", {}, {{"to"}, {"due", moment}, {"until", moment}}},
        {"next_contract", moment},
        {"next_aid", moment},
        {"next_commission", moment},
        folk(),
        book(),
        rumour(),
    };
}

std::vector<Outline> ship_outline() {
    const std::vector<Outline> captain{{"name"},
                                       {"boldness", share},
                                       {"greed", share},
                                       {"wanderlust", share},
                                       {"seamanship", share},
                                       {"gunnery", share},
                                       {"command", share},
                                       {"voyages", tally},
                                       {"prizes", tally},
                                       {"best_profit", gold}};
    return {
        {"name"},
        {"role"},
        {"hull_class"},
        {"home"},
        {"hull", {0.01, 1}},
        {"rig", share},
        {"hull_soundness", {0.01, 1}},
        {"rig_soundness", share},
        {"morale", share},
        {"hungry_days", days},
        unrest(),
        {"respite_until", moment},
        {"next_raid", moment},
        {"commission_until", moment},
        {"bounty", gold},
        {"gold", gold},
        {"passengers", {0, 1000, "people"}},
        {"cargo", units},
        {"stores", units},
        {"captain", {}, captain},
        book(),
        rumour(),
        {"friends"},
        {"contagion"},
    };
}

// A scenario gives a haven's defences as its lord's `strength`. He lies within the port, and they lie beyond
// him.
const Type& with_lords_strength(Type draft) {
    const sim::Port port{.ruler = sim::PirateLord{}};
    const auto offset = reinterpret_cast<const std::byte*>(&port.defences.strength) -
                        reinterpret_cast<const std::byte*>(port.lord());
    Field& ruler = *std::ranges::find(draft.fields, "ruler", &Field::name);
    Type rulers = *ruler.type;
    Field& kind = rulers.fields[port.ruler.index()];
    Type lord = *kind.type;
    lord.fields.push_back({"strength", &type_of<double>(), static_cast<std::size_t>(offset), share});
    kind.type = &keep(lord);
    ruler.type = &keep(rulers);
    return keep(draft);
}

// A draft begins with the record that it patches, so that record's offsets hold for it too.
template <class Draft>
const Type& draft_of(const Type& record, const std::vector<Outline>& outline,
                     const std::vector<Field>& more) {
    Type type = narrowed(record, outline);
    type.size = sizeof(Draft);
    type.fields.insert(type.fields.begin(), more.begin(), more.end());
    return keep(type);
}

Field x_field(std::size_t position) {
    return {"x", &type_of<double>(), position + offsetof(sim::Vec2, x), coordinate};
}

Field y_field(std::size_t position) {
    return {"y", &type_of<double>(), position + offsetof(sim::Vec2, y), coordinate};
}

}  // namespace

const Type& port_draft_type() {
    constexpr std::size_t position = offsetof(PortDraft, position);
    static const Type& type = with_lords_strength(draft_of<PortDraft>(
        type_of<sim::Port>(), port_outline(),
        {x_field(position),
         y_field(position),
         {"coast", &type_of<decltype(PortDraft::coast)>(), offsetof(PortDraft, coast), coast_reach},
         {"locked", &type_of<bool>(), offsetof(PortDraft, locked)}}));
    return type;
}

const Type& ship_draft_type() {
    constexpr std::size_t position = offsetof(ShipDraft, position);
    static const Type& type =
        draft_of<ShipDraft>(type_of<sim::Ship>(), ship_outline(),
                            {{"id", &type_of<sim::ShipId>(), offsetof(ShipDraft, id)},
                             x_field(position),
                             y_field(position),
                             {"heading", &type_of<sim::Vec2>(), offsetof(ShipDraft, heading), signed_share},
                             {"moored_at", &type_of<sim::PortId>(), offsetof(ShipDraft, moored_at)}});
    return type;
}

const Type& opinion_draft_type() {
    static const Type& type =
        draft_of<OpinionDraft>(type_of<sim::Opinion>(), {{"of"}, {"value", signed_share}, {"trade", units}},
                               {{"port", &type_of<sim::PortId>(), offsetof(OpinionDraft, port)}});
    return type;
}

const Type& scenario_lanes_type() {
    static const Type& type =
        narrowed(type_of<sim::LanePlan>(),
                 {{"pins", {}, {{"x", coordinate}, {"y", coordinate}, {"junction"}}}, {"links"}});
    return type;
}

const Type& scenario_weather_type() {
    static const Type& type = narrowed(type_of<sim::Weather>(), {{"wind", signed_share},
                                                                 {"wind_target", signed_share},
                                                                 {"storms",
                                                                  {},
                                                                  {{"name"},
                                                                   {"position", coordinate},
                                                                   {"heading", signed_share},
                                                                   {"radius", {10, 2000, "u"}},
                                                                   {"intensity", share},
                                                                   {"born", moment},
                                                                   {"until", moment}}}});
    return type;
}

}  // namespace spindrift::protocol
