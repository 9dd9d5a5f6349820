// A visitation in three tables, which together are its JSON less the action log.
#include "protocol/views/visitations.hpp"

#include "protocol/stream/feeds/members.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

void listing_row(RowWriter& row, const Visitation& visitation) {
    row.id("port", visitation.port);
    row.id("player", visitation.player);
    row.tick("began", visitation.began);
    row.flag("ended", visitation.legacy.has_value());
}

// Those that have ended began first, so this is in order of id.
void sample_listing(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    const Visitations& all = scene.world().state.visitations;
    for (const Visited& visited : all.resting)
        listing_row(row.begin(visited.record.id.value), visited.record);
    for (const Visitation& visitation : all.running) listing_row(row.begin(visitation.id.value), visitation);
}

void sample_visitation_members(RowWriter& row, Scene& scene, const Channel& channel) {
    const Visitation* visitation = latest_visitation(scene.world(), {channel.subject});
    if (visitation != nullptr) write_members(row, value_of(CountrysideView{scene.world(), *visitation}));
}

void islander_row(RowWriter& row, const ashore::Countryside& /*land*/, const ashore::Islander& person) {
    row.number("x", person.position.x);
    row.number("y", person.position.y);
    row.choice("goal", person.errand.goal);
    row.flag("arrived", person.errand.arrived);
    row.number("hunger", person.hunger, 100);
    row.number("thirst", person.thirst, 100);
    row.number("carried_food", person.carried_food, 10);
    row.number("carried_water", person.carried_water, 10);
    row.number("private_food", person.private_food, 10);
}

void mind_row(RowWriter& row, const ashore::Countryside& land, const ashore::Islander& person) {
    row.text("value", to_json_text(MindView{land, person}), FieldType::json);
}

template <auto write_row>
void sample_people(RowWriter& row, Scene& scene, const Channel& channel) {
    const Visitation* visitation = latest_visitation(scene.world(), {channel.subject});
    if (visitation == nullptr) return;
    for (const auto& person : visitation->land.people)
        write_row(row.begin(person.id), visitation->land, person);
}

template <auto write_row>
void declare_person(RowWriter& row, const World& /*world*/) {
    write_row(row, {}, {});
}

}  // namespace

const Feed feeds::visitations{"visitations", Cadence::every_frame,
                              [](RowWriter& row, const World&) { listing_row(row, {}); }, sample_listing};
const Feed feeds::countryside{"countryside", Cadence::every_frame, declare_members,
                              sample_visitation_members};
const Feed feeds::islanders{"islanders", Cadence::every_frame, declare_person<islander_row>,
                            sample_people<islander_row>};
const Feed feeds::minds{"minds", Cadence::every_second, declare_person<mind_row>, sample_people<mind_row>};

}  // namespace spindrift::protocol
