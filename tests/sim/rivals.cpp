#include "tests/sim/rivals.hpp"

#include <nlohmann/json.hpp>

#include "sim/mechanics/wars/relations.hpp"
#include "sim/pipeline/intents.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"

namespace spindrift::sim {
namespace {

nlohmann::json rival_object(const std::string& inside) {
    return nlohmann::json::parse("{" + inside + "}");
}

nlohmann::json rival_realm(const char* name, int capital, const std::vector<int>& ports, int companies) {
    nlohmann::json realm =
        rival_object(R"("government": "absolute_monarchy", "gold": 90000, "points": 9, "council_sits": false,
        "ruler": {"age": 20, "skill": 0.5, "firmness": 0.5, "pomp": 0.5})");
    realm.update({{"name", name}, {"capital", capital}, {"ports", ports}, {"companies", companies}});
    return realm;
}

void add_warships(nlohmann::json& ships, int capital, const char* hull, int count, int guns) {
    for (int built = 0; built < count; ++built) {
        ships.push_back({{"role", "navy"},
                         {"hull_class", hull},
                         {"home", capital},
                         {"moored_at", capital},
                         {"stores", {{"weapons", guns}}},
                         {"captain", {{"gunnery", 0.4}, {"seamanship", 0.4}, {"boldness", 0.5}}}});
    }
}

}  // namespace

std::string rivals_scenario(const RivalsSetup& setup) {
    nlohmann::json scenario = rival_object(setup.scenario);
    scenario["realms"] = {rival_realm("Avalon", 0, setup.third ? std::vector<int>{} : std::vector{2},
                                      setup.of_avalon.companies),
                          rival_realm("Brede", 3, {1}, setup.of_brede.companies)};
    scenario["relations"] = nlohmann::json::array();
    if (setup.third) {
        scenario["realms"].push_back(rival_realm("Cadmus", 2, {}, 0));
        scenario["relations"] = nlohmann::json::parse(
            R"([{"realm": 1, "with": 2, "allied": true, "opinion": 0.6}, {"realm": 0, "with": 2}])");
    }
    scenario["relations"].push_back(
        rival_object(R"("realm": 0, "with": 1)" + (setup.relation.empty() ? "" : "," + setup.relation)));
    if (!scenario.contains("new_ships")) scenario["new_ships"] = nlohmann::json::array();
    for (const auto& [capital, armament] : {std::pair{0, setup.of_avalon}, {3, setup.of_brede}}) {
        add_warships(scenario["new_ships"], capital, "frigate", armament.frigates, 32);
        add_warships(scenario["new_ships"], capital, "transport", armament.transports, 6);
    }
    return scenario.dump();
}

std::string rivals_rules(const RivalsSetup& setup) {
    nlohmann::json rules = rival_object(
        R"("squadrons": {"port_supply": 20}, "colonies": {"dockyard_points": 0, "range_days": 5})");
    rules.merge_patch(rival_object(setup.rules));
    const std::string text = rules.dump();
    return kingdom_rules({.rules = text.substr(1, text.size() - 2)});
}

Rivals::Rivals(const RivalsSetup& setup, std::uint64_t seed)
    : Kingdom(rivals_scenario(setup), rivals_rules(setup), seed) {
    // The ships report for duty.
    run(in_days(120));
}

Relation& Rivals::relation(RealmId from, RealmId to) {
    Relation* found = find_relation(of(from), to);
    if (found == nullptr) throw std::runtime_error("it has not heard of that realm");
    return *found;
}

void Rivals::order(const Intent& intent) {
    if (const auto refusal = check(world, intent))
        throw std::runtime_error("refused as " + std::string(name_of(refusal->code)) + " " +
                                 std::string(refusal->field));
    sim::apply(world, intent);
}

void Rivals::deliver() {
    for (int round = 0; round < 2; ++round) {
        for (Realm& sender : world.state.realms) {
            for (Dispatch& dispatch : std::exchange(sender.abroad.outbox, {})) {
                Realm* court = world.find(dispatch.letter->to);
                (court != nullptr ? court->gold : sender.gold) += dispatch.gold;
                if (court != nullptr) court->abroad.inbox.push_back(*dispatch.letter);
            }
        }
        for (Realm& court : world.state.realms) open_letters(world, court);
    }
    confer_all();
}

bool Rivals::campaign_until(const std::function<bool()>& done, double most_days) {
    for (int quarter = 0; quarter < 4 * most_days; ++quarter) {
        deliver();
        if (run_until(done, 0.25)) return true;
    }
    return false;
}

bool Rivals::campaign_until(EventKind kind, double most_days) {
    for (int quarter = 0; quarter < 4 * most_days; ++quarter) {
        const int before = count(kind);
        deliver();
        if (count(kind) > before || run_until(kind, 0.25)) return true;
    }
    return false;
}

void Rivals::make_peace(const std::vector<std::uint32_t>& terms) {
    deliver();
    order(OfferPeace{avalon, war().id, terms});
    deliver();
    order(AnswerOffer{brede, avalon, Overture::peace});
    deliver();
}

}  // namespace spindrift::sim
