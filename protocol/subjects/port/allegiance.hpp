// A port's place in a realm, and who its people are.
#pragma once

#include "protocol/views/classes.hpp"
#include "sim/mechanics/realms/membership.hpp"

namespace spindrift::protocol {

struct PeopleView {
    const sim::World& world;
    sim::Minority people;
    SPINDRIFT_VIEW(PortPeople, "Those who belong to the people of one cluster")
    FIELD(homeland, "The first port of that cluster, after which they are called") {
        const auto& islands = world.state.islands;
        const auto first = std::ranges::lower_bound(islands, people.people, {}, &sim::Island::cluster);
        return mention(world, first != islands.end()
                                  ? sim::PortId{static_cast<std::uint32_t>(first - islands.begin())}
                                  : sim::PortId{});
    }
    FIELD(share) { return share(people.share); }
};

struct ProjectView {
    const sim::Port& port;
    const sim::Project& project;
    SPINDRIFT_VIEW(Project, "A work or a workshop that is being built with gold set aside for it")
    FIELD(name) { return project.work ? name_of(*project.work) : workshop_name(project.good); }
    FIELD(owner) { return project.owner; }
    FIELD(progress) { return share(project.work ? port.works[*project.work].progress : project.progress); }
    FIELD(gold, "Yet to be spent") { return whole(project.gold); }
};

struct FolkView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW(Folk)
    FIELD(classes) { return classes_of(world, {port.id}); }
    FIELD(peoples, "The islanders come first") {
        std::vector<sim::Minority> peoples{natives_of(world, port)};
        for (const sim::Minority& minority : port.folk.minorities) {
            if (share(minority.share) > 0) peoples.push_back(minority);
        }
        return each<PeopleView>(peoples, world);
    }
    FIELD(creeds) {
        auto creeds = port.folk.creeds;
        for (double& held : creeds) held = share(held);
        return creeds;
    }
    FIELD(bank, "The coin in it") { return whole(port.folk.bank.coin); }
    FIELD(lent, "By the bank to the crown") { return whole(port.folk.bank.lent); }
};

struct FealtyView {
    const sim::World& world;
    const sim::Port& port;
    const sim::Fealty& fealty = port.fealty;
    SPINDRIFT_VIEW(Fealty, "A port's side of belonging to a realm")
    FIELD(realm, "Null if it has ended, and the port has not yet heard") {
        return mention(world, fealty.realm);
    }
    FIELD(capital) { return mention(world, fealty.capital).value(); }
    FIELD(since, "A tick") { return fealty.since; }
    FIELD(days_away, "From the capital, by a brig's sailing") {
        return rounded(days_between(world, port.id, fealty.capital), 2);
    }
    FIELD(orders_sent,
          "The tick at which the orders that it obeys left the capital; null if it has had none") {
        return only_if(fealty.statutes.issued >= 0, fealty.heard);
    }
    FIELD(administration) { return share(administration(world, port)); }
    FIELD(chest, "The crown's gold there") { return whole(fealty.chest.gold); }
    FIELD(stockpile, "The crown's goods there") {
        Keyed<std::int64_t> goods;
        for (const sim::Good good : sim::cargo_goods) {
            if (whole(fealty.magazine[good]) > 0) goods.add(name_of(good), whole(fealty.magazine[good]));
        }
        return goods;
    }
    FIELD(movements) {
        std::vector<MovementView> movements;
        for (const sim::Movement& movement : fealty.movements) {
            if (movement.people > 0) movements.push_back({world, movement});
        }
        return movements;
    }
    FIELD(faction) { return only_if(fealty.faction.kind != sim::no_token, FactionView{world, port}); }
};

}  // namespace spindrift::protocol
