// Whatever a file is allowed to say, the world must bear. These write files at the ends of every range.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include <set>
#include "protocol/files/origin.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/files/scenario_type.hpp"
#include "protocol/records/bad_input.hpp"
#include "tests/protocol/soundness.hpp"

namespace spindrift::protocol {
namespace {

// A scribbled name would only be refused, so these are tried by stretching the default ones instead.
bool needs_real_names(const Type& record, const Field& field) {
    if (&record == &rules_type()) return field.type->shape == Shape::list && field.name != "chance_events";
    const std::set<std::string_view> naming{"has", "all", "any", "not", "outcomes", "options"};
    return naming.contains(field.name);
}

// Puts some of the numbers in a value at the ends of their ranges.
void stretch(MutableValue place, const FieldRange& range, sim::Dice& dice) {
    const Type& type = *place.type;
    if (type.shape == Shape::real && range.bounded() && dice.chance(0.3))
        place.set_real(dice.chance(0.5) ? range.least : range.most);
    if (type.shape == Shape::record) {
        for (const Field& field : type.fields) {
            if (field.name != "amount" || !find_field(type, "change"))
                stretch(place.field(field), field.range.bounded() ? field.range : range, dice);
        }
    }
    for (std::size_t index = 0; type.element != nullptr && index < place.value().extent(); ++index)
        stretch(place.element(index), range, dice);
}

class Scribbler {
public:
    Scribbler(std::uint64_t seed, double share_of_fields)
        : dice_(seed, "scribble", 0, 0), share_(share_of_fields) {}

    std::string json(const Type& type, const FieldRange& range = {}) {
        if (is_number(type)) return fmt::format("{}", dice_.chance(0.5) ? range.least : range.most);
        switch (type.shape) {
            case Shape::boolean:
                return dice_.chance(0.5) ? "true" : "false";
            case Shape::text:
                return fmt::format("\"name {}\"", dice_.below(1000));
            case Shape::choice:
                return fmt::format("\"{}\"", dice_.pick(type.fields).name);
            case Shape::id:
                return std::to_string(dice_.below(6));
            case Shape::record:
                return "{" + members(type, range, {}) + "}";
            case Shape::optional:
                return json(*type.element, range);
            case Shape::variant: {
                const Field& alternative = dice_.pick(type.fields);
                return "{" +
                       members(*alternative.type, {}, {fmt::format(R"("kind":"{}")", alternative.name)}) +
                       "}";
            }
            default:
                return "[" + json(*type.element, range) + "]";
        }
    }

    // Some of a record's fields after those given, leaving out those that choose it or place it.
    std::string members(const Type& record, const FieldRange& range, std::vector<std::string> members) {
        for (const Field& field : record.fields) {
            const bool is_given =
                field.name == "id" || field.name == "home" || (field.name.size() == 1 && !range.bounded());
            if (is_given || needs_real_names(record, field) ||
                !(field.name == "name" || field.name == "port" || dice_.chance(share_)))
                continue;
            members.push_back(fmt::format("\"{}\":{}", field.name,
                                          json(*field.type, field.range.bounded() ? field.range : range)));
        }
        return fmt::format("{}", fmt::join(members, ","));
    }

private:
    sim::Dice dice_;
    double share_;
};

std::uint64_t trials() {
    const char* const asked = std::getenv("EXTREME_TRIALS");
    return asked != nullptr ? std::stoull(asked) : 60;
}

// Many such files contradict themselves and are refused, which is as it should be.
template <class Write>
void expect_accepted_worlds_stay_sound(std::uint64_t count, Write write, double for_days = 5) {
    std::uint64_t accepted = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Origin origin{.seed = seed, .islands = 8};
        const std::string text = write(seed, origin);
        try {
            sim::World world = build_world(origin);
            EXPECT_EQ(fault_after(world, sim::days(for_days)), "") << "seed " << seed << ": " << text;
            ++accepted;
        } catch (const BadInput&) {
            continue;
        }
    }
    EXPECT_GT(accepted, count / 10);
}

TEST(Extremes, NoAcceptedRulesCorruptAWorld) {
    expect_accepted_worlds_stay_sound(trials(), [](std::uint64_t seed, Origin& origin) {
        return origin.rules
            .emplace(Document{"rules", Scribbler(seed, seed % 2 == 0 ? 0.3 : 0.8).json(rules_type())})
            .text;
    });
}

TEST(Extremes, NoAcceptedContentCorruptsARealm) {
    expect_accepted_worlds_stay_sound(
        trials() / 2,
        [](std::uint64_t seed, Origin& origin) {
            sim::Rules rules = sim::default_rules();
            sim::Dice dice(seed, "stretch", 0, 0);
            for (const Field& list : rules_type().fields) {
                if (needs_real_names(rules_type(), list))
                    stretch(MutableValue{&rules_type(), &rules}.field(list), {}, dice);
            }
            origin.rules = Document{"rules", stored_rules(rules)};
            return std::string("stretched content");
        },
        40);
}

TEST(Extremes, NoAcceptedScenarioCorruptsAWorld) {
    expect_accepted_worlds_stay_sound(trials() * 5, [](std::uint64_t seed, Origin& origin) {
        Scribbler scribbler(seed, 0.3);
        const std::string port = scribbler.members(port_draft_type(), {}, {R"("id":1)"});
        const std::string ship = scribbler.members(ship_draft_type(), {}, {R"("id":2)"});
        const std::string added = scribbler.members(ship_draft_type(), {}, {R"("home":1)"});
        const std::string text =
            fmt::format(R"({{"ports":[{{{}}}],"ships":[{{{}}}],"new_ships":[{{{}}}]}})", port, ship, added);
        return origin.scenario.emplace(Document{"scenario", text}).text;
    });
}

}  // namespace
}  // namespace spindrift::protocol
