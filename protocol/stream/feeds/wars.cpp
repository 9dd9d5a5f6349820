#include <fmt/ranges.h>

#include <algorithm>

#include "protocol/stream/feed.hpp"
#include "protocol/views/forces.hpp"
#include "sim/mechanics/wars/score.hpp"

namespace spindrift::protocol {
namespace {

// Coarse, since the flagship's own row is there for anyone who is near.
constexpr double squadron_steps = 1.0 / 64;

void write_sides(RowWriter& row, const sim::Sides& sides) {
    for (const sim::Camp camp : sim::every<sim::Camp>) {
        const auto realms =
            each(sides.camps[camp], [](const sim::Belligerent& member) { return member.realm.value; });
        row.text(name_of(camp), fmt::format("[{}]", fmt::join(realms, ",")), FieldType::json);
    }
}

void war_row(RowWriter& row, const sim::War& war) {
    row.number("score", score_for(war.reckoning, sim::Camp::attackers));
    row.text("name", war.name);
    write_sides(row, war.sides);
}

void crisis_row(RowWriter& row, const sim::Crisis& crisis, sim::Vec2 position) {
    row.number("temperature", crisis.temperature, 50);
    row.place(position);
    row.text("name", crisis.name);
    write_sides(row, crisis.sides);
}

void squadron_row(RowWriter& row, const sim::Squadron& squadron, const sim::Ship& flagship,
                  sim::Vec2 position, sim::Vec2 objective) {
    row.number("x", position.x, squadron_steps);
    row.number("y", position.y, squadron_steps);
    row.flag("in_action", flagship.decision.reason == sim::Reason::give_battle);
    row.flag("homeward", squadron.done != sim::Cause::none);
    row.number("ships", static_cast<double>(squadron.ships.size()));
    row.id("flagship", flagship.handle.id);
    row.id("realm", squadron.realm);
    row.choice("task", squadron.orders.task);
    row.id("port", squadron.orders.port);
    row.number("to_x", objective.x);
    row.number("to_y", objective.y);
    row.text("admiral", squadron.admiral ? std::string_view(squadron.admiral->name) : "");
    row.id("admiral_id", squadron.admiral ? squadron.admiral->id : sim::PersonId{});
}

void front_row(RowWriter& row, const sim::Port& port, sim::Tick now) {
    const auto invader = std::ranges::find_if(
        port.companies, [&](const sim::Company& company) { return is_invader(port, company); });
    const auto invaders = std::ranges::count_if(
        port.companies, [&](const sim::Company& company) { return is_invader(port, company); });
    row.number("defences", port.defences.strength, 20);
    row.flag("besieged", port.is_besieged(now));
    row.flag("battle", port.battle.has_value());
    row.number("invaders", static_cast<double>(invaders));
    row.number("defenders", static_cast<double>(std::ssize(port.companies) - invaders));
    row.id("invader", invader != port.companies.end() ? invader->realm : sim::RealmId{});
    row.id("occupier", port.fealty.occupier);
    row.choice("tenure", port.fealty.tenure);
}

void sample_wars(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    for (const sim::War& war : scene.world().state.strife.wars) war_row(row.begin(war.id.value), war);
}

void sample_crises(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    const sim::World& world = scene.world();
    for (const sim::Crisis& crisis : world.state.strife.crises) {
        if (crisis.outcome == sim::Cause::none)
            crisis_row(row.begin(crisis.id.value), crisis, world.position(crisis.sides.goals.front().port));
    }
}

void sample_squadrons(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    const sim::World& world = scene.world();
    for (const sim::Squadron& squadron : world.state.strife.squadrons) {
        if (const sim::Ship* flagship = flagship_of(world, squadron))
            squadron_row(row.begin(squadron.id.value), squadron, *flagship, world.position(*flagship),
                         world.position(squadron.orders.port));
    }
}

void sample_fronts(RowWriter& row, Scene& scene, const Channel& channel) {
    const sim::World& world = scene.world();
    for (const std::uint32_t id : scene.ports_in(channel.tile)) {
        const sim::Port& port = world.state.ports[id];
        if (!port.companies.empty() || port.fealty.occupier || port.fealty.tenure != sim::Tenure::state)
            front_row(row.begin(id), port, world.now());
    }
}

}  // namespace

const Feed feeds::wars{"wars", Cadence::every_second,
                       [](RowWriter& row, const sim::World&) { war_row(row, {}); }, sample_wars};
const Feed feeds::crises{"crises", Cadence::every_second,
                         [](RowWriter& row, const sim::World&) { crisis_row(row, {}, {}); }, sample_crises};
const Feed feeds::squadrons{"squadrons", Cadence::every_second,
                            [](RowWriter& row, const sim::World&) { squadron_row(row, {}, {}, {}, {}); },
                            sample_squadrons};
const Feed feeds::fronts{"fronts", Cadence::every_second,
                         [](RowWriter& row, const sim::World&) { front_row(row, {}, 0); }, sample_fronts};

}  // namespace spindrift::protocol
