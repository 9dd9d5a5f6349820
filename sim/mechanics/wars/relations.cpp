#include "sim/mechanics/wars/relations.hpp"

#include "sim/mechanics/accounts/ledger.hpp"

namespace spindrift::sim {

Relation& open_relation(const World& world, Realm& realm, RealmId other, PortId capital) {
    if (Relation* known = find_relation(realm, other)) return *known;
    return realm.abroad.relations.emplace_back(
        Relation{.realm = other, .repute = {.capital = capital}, .heard = world.now()});
}

const Flag* find_sighting(const Realm& realm, PortId port) {
    const auto found = std::ranges::find(realm.abroad.ports, port, &Flag::port);
    return found != realm.abroad.ports.end() ? &*found : nullptr;
}

void post(World& world, Realm& realm, RealmId to, PortId capital, Letter letter) {
    Dispatch dispatch{.realm = realm.id, .from = realm.capital, .to = capital, .sent = world.now()};
    letter.gold = withdraw(realm, dispatch.gold, letter.gold, Flow::abroad);
    letter.from = realm.id;
    letter.to = to;
    letter.repute = realm.statutes.repute;
    letter.written = world.now();
    // Its own reckoning is not for others to read.
    letter.quarrel = {letter.quarrel.war, letter.quarrel.crisis, letter.quarrel.began, letter.quarrel.sides};
    dispatch.letter = std::move(letter);
    realm.abroad.outbox.push_back(std::move(dispatch));
}

void post_round(World& world, Realm& realm, const Sides& sides, const Letter& letter) {
    for (const auto& camp : sides.camps) {
        for (const Belligerent& member : camp) {
            if (member.realm != realm.id) post(world, realm, member.realm, member.capital, letter);
        }
    }
}

void restate_abroad(const World& world, Realm& realm) {
    std::vector<RealmId> foes;
    std::vector<RealmId> truces;
    std::vector<RealmId> customs;
    for (const Relation& relation : realm.abroad.relations) {
        if (war_with(realm, relation.realm) != nullptr) {
            foes.push_back(relation.realm);
            continue;
        }
        if (relation.truce_until > world.now()) truces.push_back(relation.realm);
        if (relation.sphere != Bond::none) customs.push_back(relation.realm);
    }
    Statutes& statutes = realm.statutes;
    if (foes != statutes.foes || truces != statutes.truces || customs != statutes.customs)
        statutes.issued = world.now();
    statutes.foes = std::move(foes);
    statutes.truces = std::move(truces);
    statutes.customs = std::move(customs);
}

void enter_sphere(World& world, Realm& realm, RealmId patron) {
    for (Relation& relation : realm.abroad.relations) {
        if (relation.realm == patron) {
            relation.sphere = Bond::above;
            relation.regard = Favour::friendly;
        } else if (relation.sphere == Bond::above) {
            relation.sphere = Bond::none;
            post(world, realm, relation,
                 {.kind = LetterKind::slight, .intrigue = Intrigue::remove_from_sphere});
        }
    }
    restate_abroad(world, realm);
}

}  // namespace spindrift::sim
