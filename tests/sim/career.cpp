#include "tests/sim/career.hpp"

#include <nlohmann/json.hpp>

namespace spindrift::sim {
namespace {

std::string overlaid(const char* usual, const std::string& changes) {
    auto whole = nlohmann::json::parse(usual);
    auto patch = nlohmann::json::parse("{" + changes + "}");
    if (patch.contains("ports") && whole.contains("ports"))
        patch["ports"].insert(patch["ports"].begin(), whole["ports"].begin(), whole["ports"].end());
    whole.merge_patch(patch);
    const std::string text = whole.dump();
    return text.substr(1, text.size() - 2);
}

}  // namespace

KingdomSetup career_setup(const KingdomSetup& changes) {
    return {changes.realm,
            overlaid(R"({"ports": [
                {"id": 0, "workshops": [{"good": "ships"}, {"good": "clothing"}], "price": {"wood": 1, "ships": 1200},
                 "stock": {"ships": 3, "wood": 900, "fiber": 300, "iron": 100}},
                {"id": 1, "stock": {"wood": 0}, "price": {"wood": 8}},
                {"id": 2, "ruler": {"kind": "pirate_lord"}}]})",
                     changes.scenario),
            overlaid(R"({"players": {"purse": 20000, "guns": 10}, "classes": {"first_savings": 30},
                "havens": {"most_raiders": 0, "terms_per_day": 0}})",
                     changes.rules)};
}

Career::Career(const KingdomSetup& changes, std::uint64_t seed) : Kingdom(career_setup(changes), seed) {
    for (const char* name : {"Anne", "Bart"}) sign_on_at_home(*this, name);
}

std::string_view Career::tries(const std::string& lines) {
    const auto refused = play_script(*this, "[" + lines + "]");
    return refused ? name_of(*refused) : "ok";
}

void Career::does(const std::string& lines) {
    if (const std::string_view outcome = tries(lines); outcome != "ok")
        throw std::runtime_error(std::string(outcome) + " came of " + lines);
}

void Career::sails_to(const std::string& port) {
    does(with(R"({"kind": "sail_to", "port": "$"})", port));
    if (!run_until([&] { return player().berth && world.port(player().berth).name == port; }, 2))
        throw std::runtime_error("she never reached " + port);
}

double unaccounted(const World& world, const Player& player) {
    const Absence& absence = player.absence.value();
    double gold = gold_of(world, player) - absence.opening_gold;
    for (const double line : absence.lines) gold -= line;
    return gold;
}

}  // namespace spindrift::sim
