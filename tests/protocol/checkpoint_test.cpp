#include "protocol/records/checkpoint.hpp"

#include <gtest/gtest.h>

#include "protocol/files/moved_fields.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/json.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"

// The world's own descriptions come from the library, so that this unit need not compile them again.
extern template const spindrift::protocol::Type& spindrift::protocol::type_of<spindrift::sim::State>();

namespace spindrift::protocol {
namespace {

// One record as an earlier and a later release might declare it.
namespace earlier {
SPINDRIFT_ENUM(Rig, square, lateen)
struct Boat {
    std::string name;
    Rig rig{};
    float draught = 0;
    std::uint8_t oars = 0;
    std::vector<std::string> flags;
    sim::EnumArray<Rig, double> canvas;
    SPINDRIFT_FIELDS(name, rig, draught, oars, flags, canvas)
};
struct Lord {
    static constexpr std::string_view kind = "pirate_lord";
    double cunning = 0;
    double strength = 0;
    sim::Tick besieged_until = 0;
    SPINDRIFT_FIELDS(cunning, strength, besieged_until)
};
struct Port {
    std::variant<sim::Magistrate, Lord> ruler;
    SPINDRIFT_FIELDS(ruler)
};
struct State {
    std::vector<Port> ports;
    SPINDRIFT_FIELDS(ports)
};
}  // namespace earlier

namespace later {
SPINDRIFT_ENUM(Rig, gaff, lateen, square)
struct Boat {
    sim::EnumArray<Rig, double> canvas;
    std::int32_t oars = 0;
    double draught = 0;
    double ballast = 7;
    Rig rig{};
    std::string name;
    SPINDRIFT_FIELDS(canvas, oars, draught, ballast, rig, name)
};
}  // namespace later

#define FOUR(name) name##a, name##b, name##c, name##d
#define SIXTEEN(name) FOUR(name##a), FOUR(name##b), FOUR(name##c), FOUR(name##d)
#define SIXTY_FOUR(name) SIXTEEN(name##a), SIXTEEN(name##b), SIXTEEN(name##c), SIXTEEN(name##d)
#define A_BYTEFUL(name) SIXTY_FOUR(name##a), SIXTY_FOUR(name##b), SIXTY_FOUR(name##c), SIXTY_FOUR(name##d)
#define ENUM_OF(...) SPINDRIFT_ENUM(__VA_ARGS__)
ENUM_OF(Narrow, A_BYTEFUL(z))
ENUM_OF(Wide, A_BYTEFUL(x), A_BYTEFUL(y), A_BYTEFUL(z))

std::string digest_of(const sim::World& world) {
    return digest(value_of(world.state));
}

sim::World reloaded(const sim::World& world) {
    sim::World copy{.rules = world.rules};
    EXPECT_TRUE(
        load_checkpoint(mutable_value_of(copy.state), save_checkpoint(value_of(world.state)).bytes).empty());
    sim::rebuild_derived(copy);
    return copy;
}

// Reloads at uneven ticks, so that every cadence is caught part-way.
void expect_reloading_changes_nothing(sim::World steady, int days) {
    sim::World broken = reloaded(steady);
    for (sim::Tick done = 1; done <= days * sim::ticks_per_day; ++done) {
        sim::step(steady);
        sim::step(broken);
        if (done % 211 != 0) continue;
        ASSERT_EQ(digest_of(broken), digest_of(steady)) << "at tick " << steady.now();
        broken = reloaded(broken);
    }
}

sim::World starting_at(sim::Tick tick) {
    return build_world(
        {.seed = 3, .islands = 20, .scenario = Document{"late", "{\"tick\": " + std::to_string(tick) + "}"}});
}

TEST(Checkpoints, AWorldResumedAtManyTicksHasTheDigestsOfAnUninterruptedOne) {
    expect_reloading_changes_nothing(build_world({.seed = 1, .islands = 40}), 40);
}

TEST(Checkpoints, ResumeExactlyAcrossTheLimitsOfThirtyTwoBitTicks) {
    expect_reloading_changes_nothing(starting_at((1LL << 31) - 2000), 4);
    expect_reloading_changes_nothing(starting_at((1LL << 32) - 2000), 4);
}

TEST(Checkpoints, TheDigestSeesTheSmallestChange) {
    sim::World world = build_world({.seed = 1, .islands = 5});
    const std::string before = digest_of(world);
    EXPECT_EQ(save_checkpoint(value_of(world.state)).digest, before);
    world.state.ships.back().captain.name.back() ^= 1;
    EXPECT_NE(digest_of(world), before);
}

TEST(Checkpoints, ALaterReleaseReadsFieldsAndNamesByName) {
    const std::vector<earlier::Boat> stored{{"Tern", earlier::Rig::square, 1.5, 200, {"red"}, {{30, 12}}}};
    std::vector<later::Boat> boats;
    const auto dropped = load_checkpoint(mutable_value_of(boats), save_checkpoint(value_of(stored)).bytes);
    EXPECT_EQ(dropped, std::set<std::string>{"flags"});
    EXPECT_EQ(to_json_text(boats),
              R"([{"canvas":{"gaff":0,"lateen":12,"square":30},"oars":200,"draught":1.5,)"
              R"("ballast":7,"rig":"square","name":"Tern"}])");
}

TEST(Checkpoints, ASiegeThatWasStoredWithTheLordIsFoundAtHisPort) {
    const earlier::State stored{{{sim::Magistrate{}}, {earlier::Lord{0.7, 0.25, 900}}}};
    sim::State state;
    EXPECT_EQ(load_world_state(state, save_checkpoint(value_of(stored)).bytes), std::set<std::string>{});
    EXPECT_FALSE(state.ports.at(0).is_besieged(0));
    const sim::Port& haven = state.ports.at(1);
    EXPECT_EQ(haven.lord()->cunning, 0.7);
    EXPECT_EQ(haven.defences.strength, 0.25);
    EXPECT_EQ(haven.defences.besieged_until, 900);
}

TEST(Checkpoints, AValueThatThisReleaseCannotHoldIsRefusedRatherThanChanged) {
    earlier::Boat boat;
    EXPECT_THROW(unpack(mutable_value_of(boat), pack(value_of(later::Boat{.rig = later::Rig::gaff}))),
                 DamagedCheckpoint);
    EXPECT_THROW(
        unpack(mutable_value_of(boat), pack(value_of(later::Boat{.oars = 300, .rig = later::Rig::square}))),
        DamagedCheckpoint);
}

TEST(Checkpoints, AnEnumThatOutgrowsAByteGetsWiderAndStillReadsWhatWasStored) {
    static_assert(sizeof(Narrow) == 1 && sizeof(Wide) == 2 && sim::count_of<Wide> == 768);
    std::vector<Wide> wide;
    unpack(mutable_value_of(wide), pack(value_of(std::vector{Narrow::zaaaa, Narrow::zdddd})));
    EXPECT_EQ(to_json_text(wide), R"(["zaaaa","zdddd"])");

    std::vector<Narrow> narrow;
    unpack(mutable_value_of(narrow), pack(value_of(wide)));
    EXPECT_EQ(to_json_text(narrow), R"(["zaaaa","zdddd"])");

    const std::vector<Wide> all(sim::every<Wide>.begin(), sim::every<Wide>.end());
    unpack(mutable_value_of(wide), pack(value_of(all)));
    EXPECT_EQ(wide, all);
}

TEST(Checkpoints, DamageAnywhereIsNoticedOrHarmless) {
    const Checkpoint sound = save_checkpoint(value_of(build_world({.seed = 1, .islands = 2}).state));
    for (std::size_t at = 0; at < sound.bytes.size(); at += 7) {
        sim::State state;
        EXPECT_THROW(load_checkpoint(mutable_value_of(state), sound.bytes.substr(0, at)), DamagedCheckpoint);
        std::string damaged = sound.bytes;
        damaged[at] ^= 0x10;
        try {
            load_checkpoint(mutable_value_of(state), damaged);
        } catch (const DamagedCheckpoint&) {
            continue;
        }
        EXPECT_EQ(digest(value_of(state)), sound.digest) << "byte " << at;
    }
}

}  // namespace
}  // namespace spindrift::protocol
