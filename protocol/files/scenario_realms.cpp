#include "protocol/files/scenario_realms.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "protocol/files/content_checks.hpp"
#include "protocol/files/outline.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/records/unicode.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"

namespace spindrift::protocol {
namespace {

struct RealmDraft {
    sim::RealmId id;
    std::string name;
    sim::PortId capital;
    std::vector<sim::PortId> ports;
    std::string government;
    std::string party;
    sim::Names laws;
    sim::Names learning;
    sim::Sovereign ruler;
    sim::Budget budget;
    double gold = 0;
    double prestige = 0;
    double suppression = 0;
    double research_points = 0;
    bool council_sits = true;
    SPINDRIFT_FIELDS(id, name, capital, ports, government, party, laws, learning, ruler, budget, gold,
                     prestige, suppression, research_points, council_sits)
};

// Its other ports are free at once, as they would not be if it ended by itself, and keep none of its
// learning.
void dissolve(sim::World& world, sim::RealmId id) {
    for (sim::Port& port : world.state.ports) {
        if (port.fealty.realm == id) {
            lower_flag(world, port);
            port.fealty.statutes = {};
        }
        std::erase_if(port.claims, [&](const sim::RealmClaim& claim) { return claim.realm == id; });
    }
}

sim::Port& set_free(sim::World& world, sim::PortId id, const std::string& path) {
    if (!id) throw BadInput(path + " needs a port");
    sim::Port& port = world.port(id);
    if (port.is_haven() || port.is_ruin())
        throw BadInput(fmt::format("{}: port {} is a haven or a ruin", path, id.value));
    port.fealty.capital == id ? dissolve(world, port.fealty.realm) : lower_flag(world, port);
    return port;
}

void legislate(sim::World& world, sim::Realm& realm, const RealmDraft& draft, const std::string& path) {
    const sim::Rules& rules = world.rules;
    if (!draft.government.empty()) {
        const auto name =
            require_among(draft.government, names_of_all(rules.governments), path + ".government");
        seat_government(world, realm, *find_named(rules.governments, name));
    }
    if (!draft.party.empty()) {
        const auto& party = *find_named(
            rules.parties, require_among(draft.party, names_of_all(rules.parties), path + ".party"));
        if (!permits(government_of(rules, realm.statutes), party))
            throw BadInput(path + ".party may not rule under that government");
        seat_party(world, realm, party);
    }
    for (const std::string& law : draft.laws)
        pass_law(world, realm,
                 find_law(rules, sim::token_of(require_among(law, law_names(rules), path + ".laws"))));
    std::vector<std::string_view> lore = names_of_all(rules.technologies);
    for (const sim::Invention& invention : rules.inventions) lore.emplace_back(invention.name);
    for (const std::string& name : draft.learning)
        adopt(world, realm, require_among(name, lore, path + ".learning"), sim::ModifierSource::learning);
}

}  // namespace

const Type& realm_draft_type() {
    constexpr FieldRange share{0, 1};
    static const Type& type =
        narrowed(type_of<RealmDraft>(), {{"id"},
                                         {"name"},
                                         {"capital"},
                                         {"ports", {.meaning = "Ports to add to it"}},
                                         {"government"},
                                         {"party"},
                                         {"laws", {.meaning = "Steps of reforms to put in force"}},
                                         {"learning", {.meaning = "Technologies and inventions to give it"}},
                                         {"ruler",
                                          {},
                                          {{"name"},
                                           {"age", {0, 120, "years"}},
                                           {"skill", share},
                                           {"firmness", share},
                                           {"pomp", share},
                                           {"has_heir"}}},
                                         {"budget", share},
                                         {"gold", {0, 1e9, "gold"}},
                                         {"prestige", {0, 1e6}},
                                         {"suppression", share},
                                         {"research_points", {0, 1e6}},
                                         {"council_sits"}});
    return type;
}

sim::Realm& realm_meant(sim::World& world, const nlohmann::json& given, const std::string& path) {
    for (sim::Realm& realm : world.state.realms) {
        if (given.is_string()
                ? folded(search_form(given.get<std::string>())) == folded(search_form(realm.name))
                : given == realm.id.value)
            return realm;
    }
    refuse(path, "the id or the name of a realm", given);
}

sim::RealmId stage_realm(sim::World& world, const nlohmann::json& entry, const std::string& path,
                         const PatchOptions& options) {
    if (!entry.is_object()) refuse(path, "an object", entry);
    if (!world.rules.realms.enabled) throw BadInput(path + " cannot be given while realms.enabled is false");
    RealmDraft draft;
    const nlohmann::json& chosen = member(entry, "id");
    if (chosen.is_null()) {
        patch(mutable_value_of(draft.capital), member(entry, "capital"), path + ".capital", options);
        const auto& forms = world.rules.governments;
        draft.id = found_realm(world, set_free(world, draft.capital, path + ".capital"),
                               *std::ranges::find(forms, false, &sim::Government::league))
                       .id;
    } else {
        if (!member(entry, "capital").is_null())
            throw BadInput(path + ".capital cannot be moved; found a new realm instead");
        draft.id = realm_meant(world, chosen, path + ".id").id;
    }
    const sim::Realm& before = *world.find(draft.id);
    draft = {.id = before.id,
             .name = before.name,
             .ruler = before.ruler,
             .budget = before.statutes.budget,
             .gold = before.gold,
             .prestige = before.prestige,
             .suppression = before.suppression,
             .research_points = before.research.points,
             .council_sits = before.council_sits};
    PatchOptions own = options;
    own.find_id = [&, id = draft.id](IdKind kind, const nlohmann::json& given) {
        return kind == IdKind::port ? options.find_id(kind, given) : id.value;
    };
    patch({&realm_draft_type(), &draft}, entry, path, own);
    if (draft.name.empty() || draft.ruler.name.empty()) throw BadInput(path + ": a name must not be empty");
    for (const sim::PortId id : draft.ports) {
        if (id && world.port(id).fealty.realm == draft.id) continue;
        sim::Port& port = set_free(world, id, path + ".ports");
        grant_claim(port, draft.id, sim::never);
        swear_to(world, port, *world.find(draft.id));
    }
    sim::Realm& realm = *world.find(draft.id);
    legislate(world, realm, draft, path);
    realm.name = draft.name;
    realm.ruler = draft.ruler;
    realm.statutes.budget = draft.budget;
    realm.statutes.issued = world.now();
    realm.gold = draft.gold;
    realm.prestige = draft.prestige;
    realm.suppression = draft.suppression;
    realm.research.points = draft.research_points;
    realm.council_sits = draft.council_sits;
    return realm.id;
}

void remove_realms(sim::World& world, const nlohmann::json& given, const std::string& path) {
    if (given.is_string() && folded(given.get<std::string>()) == "all") {
        while (!world.state.realms.empty()) dissolve(world, world.state.realms.back().id);
        return;
    }
    if (!given.is_array()) refuse(path, "\"all\", or a list of ids or names", given);
    for (std::size_t index = 0; index < given.size(); ++index)
        dissolve(world, realm_meant(world, given[index], fmt::format("{}[{}]", path, index)).id);
}

}  // namespace spindrift::protocol
