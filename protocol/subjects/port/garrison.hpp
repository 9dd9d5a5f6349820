// War, as it touches one port.
#pragma once

#include "protocol/views/forces.hpp"
#include "sim/mechanics/wars/isles.hpp"

namespace spindrift::protocol {

struct KeelView {
    const sim::Keel& keel;

    SPINDRIFT_VIEW(Keel, "A warship on the slip")
    FIELD(hull_class) { return keel.hull_class; }
    FIELD(progress) { return share(keel.progress); }
};

struct StakeView {
    const sim::World& world;
    const sim::Stake& stake;

    SPINDRIFT_VIEW(Stake, "A realm's part in the race to settle an island")
    FIELD(realm) { return mention(world, stake.realm); }
    FIELD(parties) { return stake.level; }
};

struct GarrisonView {
    const sim::World& world;
    const sim::Port& port;

    SPINDRIFT_VIEW(Garrison)
    FIELD(occupier) { return mention(world, port.fealty.occupier); }
    FIELD(foes, "The realms that it takes for enemies") {
        std::vector<Mention> foes;
        for (const sim::RealmId foe : port.fealty.foes) {
            if (const auto realm = mention(world, foe)) foes.push_back(*realm);
        }
        return foes;
    }
    FIELD(siege, "What is left of its defences, while it is besieged") {
        return only_if(port.is_besieged(world.now()), share(port.defences.strength));
    }
    FIELD(companies, "Of every side") { return each<CompanyView>(port.companies, world); }
    FIELD(battle) { return if_any<BattleView>(port.battle, world); }
    FIELD(keel) { return if_any<KeelView>(port.fealty.keel); }
    FIELD(tenure) { return port.fealty.tenure; }
    FIELD(tension, "As a flashpoint, from 0 to 1") { return share(port.tension); }
    FIELD(stakes, "In a race to settle its ruins") {
        const sim::Race* race = find_race(world, port.id);
        return race != nullptr ? each<StakeView>(race->stakes, world) : std::vector<StakeView>{};
    }
};

}  // namespace spindrift::protocol
