#include "tests/sim/kingdom.hpp"

#include <nlohmann/json.hpp>

#include "sim/mechanics/realms/mail.hpp"
#include "tests/sim/script.hpp"

namespace spindrift::sim {
namespace {

nlohmann::json patched(const char* usual, const std::string& changes) {
    auto whole = nlohmann::json::parse(usual);
    whole.merge_patch(nlohmann::json::parse("{" + changes + "}"));
    return whole;
}

}  // namespace

std::string kingdom_scenario(const KingdomSetup& setup) {
    nlohmann::json scenario = patched(R"({"realms": []})", setup.scenario);
    nlohmann::json& realms = scenario["realms"];
    realms.insert(realms.begin(), patched(R"({
        "name": "Avalon", "capital": 0, "ports": [1, 3], "government": "absolute_monarchy", "gold": 5000,
        "council_sits": false, "ruler": {"age": 20, "skill": 0.5, "firmness": 0.5, "pomp": 0.5}})",
                                          setup.realm));
    return scenario.dump();
}

std::string kingdom_rules(const KingdomSetup& setup) {
    return patched(R"({
        "realms": {"enabled": true, "first_share": 0, "founding_per_month": 0, "joining_per_month": 0,
                   "union_per_month": 0, "leaving_per_month": 0, "silence_days": 10000, "days_a_year": 1000},
        "politics": {"crime_per_month": 0},
        "realm_events": []})",
                   setup.rules)
        .dump();
}

void Kingdom::command(const std::string& kind, const std::string& fields) {
    nlohmann::json intent = patched(R"({"realm": 0})", fields);
    intent["kind"] = kind;
    if (const auto refusal = play_script(*this, "[" + intent.dump() + "]"))
        throw std::runtime_error(kind + " was refused as " + std::string(name_of(*refusal)));
}

void Kingdom::confer_all() {
    for (Realm& each : world.state.realms) {
        for (const PortId id : each.standing.ports) confer(world, each, world.port(id));
    }
}

void Kingdom::reign(int for_days) {
    for (int day = 0; day < for_days; ++day) {
        confer_all();
        run(1);
    }
}

bool Kingdom::reign_until(EventKind kind, int most_days) {
    for (int day = 0; day < most_days; ++day) {
        confer_all();
        if (run_until(kind, 1)) return true;
    }
    return false;
}

}  // namespace spindrift::sim
