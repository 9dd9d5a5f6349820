#include "protocol/records/view.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "protocol/records/json.hpp"
#include "protocol/records/reply_schemas.hpp"

namespace spindrift::protocol {
namespace {

SPINDRIFT_ENUM(Rigging, square, lateen)

struct Skiff {
    std::string name;
    Rigging rigging{};
    double draught = 0;
    std::optional<int> guns;
    std::string secret;
};

struct BoatName {
    const Skiff& boat;
    SPINDRIFT_VIEW(BoatName, "Enough to hail her")
    FIELD(name) { return boat.name; }
};

struct BoatPage {
    const Skiff& boat;
    SPINDRIFT_VIEW(Boat)
    FIELDS_OF() { return BoatName{boat}; }
    FIELD(rigging) { return boat.rigging; }
    FIELD(draught, "In feet") { return rounded(boat.draught, 1); }
    FIELD(letters) { return boat.name.size(); }
    FIELD(guns) { return Omitted<int>{boat.guns}; }
    FIELD(flagship) { return only_if(boat.guns.has_value(), BoatName{boat}); }
};

struct Yard {
    SPINDRIFT_VIEW(Yard)
    FIELD(berths) { return Keyed<int>{{"say \"aye\""}, {2}}; }
    FIELD(last) { return Stored<BoatName>{R"({"name":"Tern"})"}; }
};

const std::vector<Skiff> boats{{"Tern", Rigging::lateen, -0.01, std::nullopt, "smuggles"},
                               {"É\n", Rigging::square, 9.26, 4}};

TEST(View, ShowsJustTheFieldsThatItNames) {
    EXPECT_EQ(
        to_json_text(Listing<BoatPage>{each<BoatPage>(boats), 7}),
        R"({"items":[{"name":"Tern","rigging":"lateen","draught":0,"letters":4,"flagship":null},)"
        R"({"name":"É\n","rigging":"square","draught":9.3,"letters":3,"guns":4,"flagship":{"name":"É\n"}}],)"
        R"("next":"7"})");
    EXPECT_EQ(to_json_text(std::variant<BoatName, Yard>(Yard{})),
              R"({"berths":{"say \"aye\"":2},"last":{"name":"Tern"}})");
}

TEST(View, IsDescribedByWhatItsFieldsReturn) {
    nlohmann::json components;
    ReplySchemas(components).of(type_of<std::variant<BoatPage, Yard>>());
    EXPECT_EQ(nlohmann::json(components), nlohmann::json::parse(R"({
        "Rigging": {"type": "string", "enum": ["square", "lateen"]},
        "BoatName": {"type": "object", "description": "Enough to hail her", "required": ["name"],
                     "properties": {"name": {"type": "string"}}},
        "Boat": {"type": "object", "required": ["name", "rigging", "draught", "letters", "flagship"], "properties": {
            "name": {"type": "string"},
            "rigging": {"$ref": "#/components/schemas/Rigging"},
            "draught": {"type": "number", "description": "In feet"},
            "letters": {"type": "integer"},
            "guns": {"type": "integer"},
            "flagship": {"anyOf": [{"$ref": "#/components/schemas/BoatName"}, {"type": "null"}]}}},
        "Yard": {"type": "object", "required": ["berths", "last"], "properties": {
            "berths": {"type": "object", "additionalProperties": {"type": "integer"}},
            "last": {"$ref": "#/components/schemas/BoatName"}}}})"));
}

struct Namesake {
    SPINDRIFT_VIEW(Boat)
};

TEST(View, MayNotTakeAnothersName) {
    nlohmann::json components;
    EXPECT_THROW(ReplySchemas(components).of(type_of<std::variant<BoatPage, Namesake>>()), std::logic_error);
}

}  // namespace
}  // namespace spindrift::protocol
