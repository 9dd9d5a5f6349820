#include <cmath>
#include <set>

#include "protocol/files/origin.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intents.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/protocol/property.hpp"
#include "tests/protocol/soundness.hpp"

namespace spindrift::protocol {
namespace {

// Four ports with their merchants, a pirate in the offing, and two players.
sim::World sea_for_intents() {
    sim::World world = build_world({1, 4, {}, Document{"scenario", R"({
        "every_port": {"workshops": [{"good": "clothing"}], "stock": {"weapons": 200, "wood": 400},
                       "contract": {"good": "ale", "escrow": 40, "until": 900}},
        "ports": [{"id": 0, "x": 1000, "y": 1000, "locked": true}],
        "remove_realms": "all",
        "realms": [{"capital": 0, "ports": [1, 2], "government": "chartered_monarchy", "gold": 90000, "learning": ["parish_registers"]}],
        "new_ships": [{"role": "pirate", "x": 1400, "y": 1400, "stores": {"food": 40, "weapons": 10}}]})"}});
    for (const char letter : {'a', 'b'})
        sim::apply(world, sim::SignOn{{letter}, std::string(64, letter), sim::PortId{0}});
    return world;
}

// Mostly what might be carried out, and now and then what cannot be.
void fill_plausible(MutableValue place) {
    const Type& type = *place.type;
    const auto mostly = [](const rc::Gen<std::int64_t>& usual, const rc::Gen<std::int64_t>& rare) {
        return *any_between(0, 3) < 3 ? *usual : *rare;
    };
    const auto nobody = rc::gen::just<std::int64_t>(no_id);
    if (type.shape == Shape::text) {
        static_cast<std::string*>(place.address)
            ->assign(*rc::gen::element(1, 64), *rc::gen::element('a', 'c', 'd'));
    } else if (type.shape == Shape::real) {
        place.set_real(static_cast<double>(mostly(any_between(1, 60), any_between(-400, 8000))) / 4);
    } else if (type.id_kind == IdKind::ship) {
        place.set_whole(mostly(nobody, any_between(0, 12)));
    } else if (type.id_kind == IdKind::port) {
        place.set_whole(mostly(any_between(0, 4), nobody));
    } else {
        place.set_whole(mostly(any_between(0, 1), any_between(0, 3)));
    }
}

void fill_for_a_throne(MutableValue place) {
    if (place.type->shape == Shape::text) {
        *static_cast<std::string*>(place.address) = *rc::gen::element<std::string>(
            "", "traverse_boards", "crown_party", "take_a_census", "free_press");
    } else if (place.type->shape == Shape::real) {
        place.set_real(*rc::gen::element(-1.0, 0.0, 0.05, 0.05, 0.05, 20.0));
    } else {
        place.set_whole(place.type->id_kind == IdKind::port ? *any_between(0, 4) : 0);
    }
}

// What is asked at one moment, and how long the sea then runs.
struct IntentTurn {
    std::vector<std::string> intents;  // as JSON
    sim::Tick wait = 0;
};

void showValue(const IntentTurn& turn, std::ostream& out) {
    for (const std::string& intent : turn.intents) out << '\n' << intent;
    out << "\nthen " << turn.wait << " substeps";
}

rc::Gen<std::vector<IntentTurn>> any_turns() {
    const auto intent = rc::gen::exec([] {
        sim::Intent drawn;
        // At even odds, a run would soon have no players left to give orders.
        do {
            fill_generated(mutable_value_of(drawn), fill_plausible);
        } while (std::holds_alternative<sim::RemovePlayer>(drawn) && *any_between(0, 19) > 0);
        const MutableValue command = mutable_value_of(drawn).alternative();
        if (find_field(*command.type, "realm")) fill_generated(command, fill_for_a_throne);
        return to_json_text(drawn);
    });
    return rc::gen::scale(0.4,
                          rc::gen::container<std::vector<IntentTurn>>(rc::gen::construct<IntentTurn>(
                              rc::gen::container<std::vector<std::string>>(intent), any_between(0, 100))));
}

// Returns the turn as a journal would keep it, without what was refused.
IntentTurn take_turn(sim::World& world, const IntentTurn& turn) {
    IntentTurn kept{.wait = turn.wait};
    for (const std::string& text : turn.intents) {
        const auto intent = from_json_text<sim::Intent>(text, "intent");
        if (sim::check(world, intent)) continue;
        sim::apply(world, intent);
        kept.intents.push_back(text);
    }
    for (sim::Tick left = turn.wait; left > 0; --left) sim::step(world);
    return kept;
}

TEST(IntentProperties, NoRunOfIntentsUnbalancesTheLedgerOrSpoilsANumber) {
    const sim::World sea = sea_for_intents();
    std::set<std::size_t> kinds_carried_out;
    expect_property(60, [&] {
        sim::World world = sea;
        for (const IntentTurn& turn : *any_turns()) {
            for (const std::string& text : take_turn(world, turn).intents)
                kinds_carried_out.insert(from_json_text<sim::Intent>(text, "intent").index());
            RC_ASSERT(sim::audit_ledger(world.state) == "");
        }
        RC_ASSERT(first_fault(world) == "");
    });
    // The property would hold of a generator whose every intent was refused.
    // Those that need a second realm are for war_properties_test.cpp.
    EXPECT_GE(kinds_carried_out.size(), 30U);
}

// The replay never sees the refused intents, so it also shows that they changed nothing.
TEST(IntentProperties, ACheckpointAndTheIntentsCarriedOutSinceGiveTheSameWorld) {
    const sim::World sea = sea_for_intents();
    expect_property(20, [&] {
        sim::World live = sea;
        for (const IntentTurn& turn : *any_turns()) take_turn(live, turn);
        const Checkpoint checkpoint = save_checkpoint(value_of(live.state));
        std::vector<IntentTurn> journal;
        for (const IntentTurn& turn : *any_turns()) journal.push_back(take_turn(live, turn));

        sim::World replay{.rules = sea.rules};
        load_checkpoint(mutable_value_of(replay.state), checkpoint.bytes);
        sim::rebuild_derived(replay);
        for (const IntentTurn& turn : journal) RC_ASSERT(take_turn(replay, turn).intents == turn.intents);
        RC_ASSERT(digest(value_of(replay.state)) == digest(value_of(live.state)));
    });
}

}  // namespace
}  // namespace spindrift::protocol
