#include "protocol/files/scenario_relations.hpp"

#include <nlohmann/json.hpp>

#include "protocol/files/content_checks.hpp"
#include "protocol/files/outline.hpp"
#include "protocol/files/scenario_realms.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/spelling.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::protocol {
namespace {

struct RelationDraft {
    sim::RealmId realm;
    sim::RealmId with;
    std::optional<double> opinion;
    std::optional<bool> allied;
    std::optional<bool> vassal;
    std::vector<sim::PortId> claims;
    std::string war;
    sim::PortId port;
    SPINDRIFT_FIELDS(realm, with, opinion, allied, vassal, claims, war, port)
};

void acquaint(const sim::World& world, sim::Realm& realm, const sim::Realm& other,
              const RelationDraft& draft) {
    for (const sim::PortId port : other.standing.ports)
        note_sighting(realm, flag_of(world, world.port(port)));
    sim::Relation& relation = open_relation(world, realm, other.id, other.capital);
    relation.repute = other.statutes.repute;
    relation.heard = world.now();
    relation.opinion = draft.opinion.value_or(relation.opinion);
    relation.allied = draft.allied.value_or(relation.allied);
    if (draft.vassal)
        relation.vassalage = !*draft.vassal            ? sim::Bond::none
                             : realm.id == draft.realm ? sim::Bond::below
                                                       : sim::Bond::above;
}

void begin_war(sim::World& world, sim::Realm& realm, const sim::Realm& foe, const RelationDraft& draft,
               const std::string& path) {
    const auto& aims = world.rules.war_goals;
    const sim::WarAim& aim = *find_named(aims, require_among(draft.war, names_of_all(aims), path + ".war"));
    if (!can_be_provoked(aim.demand))
        throw BadInput(path + ".war must be a goal that a scenario can begin a war with, which that is not");
    if (war_between(world, realm.id, foe.id) != nullptr) throw BadInput(path + ": they are at war already");
    const sim::Relation* liege = bound_to(realm, &sim::Relation::vassalage, sim::Bond::above);
    if (liege != nullptr && liege->realm != foe.id)
        throw BadInput(path + ".realm is a vassal, and can make war only on its liege");
    if (names_a_port(aim.demand) &&
        (!draft.port || world.port(draft.port).fealty.realm != foe.id || draft.port == foe.capital))
        throw BadInput(path + ".port must be a port of the other realm, and not its capital");
    open_war(world, realm,
             {{{{{belligerent(realm)}, {belligerent(foe)}}}},
              {frame_goal(world, realm, aim, sim::Camp::attackers, foe.id, draft.port)}},
             aim.claimed ? sim::Cause::claim : sim::Cause::pretext);
    confer(world, realm, world.port(realm.capital));
}

}  // namespace

bool can_be_provoked(sim::Demand demand) {
    return demand != sim::Demand::status_quo && demand != sim::Demand::colony;
}

const Type& relation_draft_type() {
    static const Type& type =
        narrowed(type_of<RelationDraft>(),
                 {{"realm"},
                  {"with"},
                  {"opinion", {-1, 1, "", "Each one's, of the other"}},
                  {"allied"},
                  {"vassal", {.meaning = "Whether `with` is the vassal of `realm`"}},
                  {"claims", {.meaning = "Ports on which `realm` has a lasting claim"}},
                  {"war", {.meaning = "The war goal with which `realm` declares war now, cause or no cause"}},
                  {"port", {.meaning = "That goal's, if it names one"}}});
    return type;
}

void stage_relation(sim::World& world, const nlohmann::json& entry, const std::string& path,
                    const PatchOptions& options) {
    if (!entry.is_object()) refuse(path, "an object", entry);
    sim::Realm& realm = realm_meant(world, member(entry, "realm"), path + ".realm");
    sim::Realm& other = realm_meant(world, member(entry, "with"), path + ".with");
    if (&realm == &other) throw BadInput(path + ".with must be another realm");
    PatchOptions own = options;
    own.find_id = [&](IdKind kind, const nlohmann::json& given) {
        return kind == IdKind::port ? options.find_id(kind, given) : realm_meant(world, given, path).id.value;
    };
    RelationDraft draft;
    patch({&relation_draft_type(), &draft}, entry, path, own);
    if ((draft.allied.value_or(false) || draft.vassal.value_or(false)) &&
        war_between(world, realm.id, other.id) != nullptr)
        throw BadInput(path + ": they are at war");
    for (const sim::PortId port : draft.claims) {
        if (!port) throw BadInput(path + ".claims needs a port");
        grant_claim(world.port(port), realm.id, sim::never);
    }
    acquaint(world, realm, other, draft);
    acquaint(world, other, realm, draft);
    if (!draft.war.empty()) begin_war(world, realm, other, draft, path);
}

}  // namespace spindrift::protocol
