// All that a watcher may know of a port.
#pragma once

#include <algorithm>

#include "protocol/subjects/port/allegiance.hpp"
#include "protocol/subjects/port/garrison.hpp"
#include "protocol/subjects/port/government.hpp"
#include "protocol/subjects/port/works.hpp"
#include "protocol/views/beliefs.hpp"
#include "protocol/views/visitations.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::protocol {

struct PortRowView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW(PortRow)
    FIELD(id) { return port.id.value; }
    FIELD(name) { return std::string_view(port.name); }
    FIELD(x) { return rounded(world.position(port.id).x, 2); }
    FIELD(y) { return rounded(world.position(port.id).y, 2); }
    // Less than the rounding of x and y could add, so that the circle stays on land.
    FIELD(radius, "Of a circle wholly on land") { return rounded(world.island(port.id).radius - 0.02, 2); }
    FIELD(population) { return whole(port.population); }
    FIELD(capacity) { return whole(port.capacity); }
    // Cut, not rounded, so that a reader who rounds it to tenths agrees with the port's own sentences.
    FIELD(food_days) { return sim::round_down(100 * food_days(world.rules, port)) / 100; }
    FIELD(gold, "The treasury") { return whole(port.gold); }
    FIELD(prosperity) { return share(port.prosperity); }
    FIELD(loyalty) { return share(port.loyalty); }
    FIELD(lawlessness) { return share(port.lawlessness); }
    FIELD(grievance) { return share(port.grievance); }
    FIELD(danger) { return share(port.danger); }
    FIELD(tax) { return share(port.policy.tax); }
    FIELD(tariff) { return share(port.policy.tariff); }
    FIELD(hulls, "Lawful ships that truly call it home") { return world.derived.hulls[port.id.value]; }
    FIELD(haven) { return port.is_haven(); }
    FIELD(ruin) { return port.is_ruin(); }
    FIELD(fortune, "The gravest that applies") { return fortune_of(world, port); }
    FIELD(realm, "Null for a free port") { return realm_of(world, port); }
};

struct WorkshopView {
    const sim::Workshop& workshop;
    SPINDRIFT_VIEW(Workshop)
    FIELD(good) { return workshop.good; }
    FIELD(name) { return workshop_name(workshop.good); }
    FIELD(status) { return workshop.status; }
    FIELD(condition) { return share(workshop.condition); }
    FIELD(level) { return workshop.level; }
    FIELD(owner) { return workshop.owner; }
    FIELD(hired, "The share of its posts that are filled") { return share(workshop.hired); }
    FIELD(profit, "In gold a day, lately") { return whole(workshop.profit); }
    FIELD(subsidised) { return workshop.subsidised; }
};

struct MarketRowView {
    const sim::World& world;
    const sim::Port& port;
    sim::Good good{};
    SPINDRIFT_VIEW(MarketRow)
    FIELD(good) { return good; }
    FIELD(stock) { return whole(sim::round_down(port.stock[good])); }
    FIELD(wanted, "The stock at which it fetches its base price") { return whole(port.target[good]); }
    FIELD(price) { return rounded(port.price[good], 1); }
    FIELD(base_price) { return world.rules.goods[good].base_price; }
};

struct ContractView {
    const sim::Contract& contract;
    SPINDRIFT_VIEW(Contract, "A purse that a port has put up for a good")
    FIELD(good) { return contract.good; }
    FIELD(gold) { return whole(contract.escrow); }
    FIELD(until, "A tick") { return contract.until; }
};

struct RelationView {
    const sim::World& world;
    const sim::Port& port;
    std::pair<double, sim::PortId> dislike;
    sim::PortId other = dislike.second;
    SPINDRIFT_VIEW(Relation)
    FIELDS_OF() { return mention(world, other).value(); }
    FIELD(opinion, "From -1 to 1") { return -dislike.first; }
    FIELD(stance) { return stance_toward(world, port, other); }
    FIELD(their_stance) { return stance_toward(world, world.port(other), port.id); }
};

inline std::vector<RelationView> relations_of(const sim::World& world, const sim::Port& port) {
    std::vector<std::pair<double, sim::PortId>> others;
    for (const sim::Opinion& opinion : port.opinions) others.emplace_back(-share(opinion.value), opinion.of);
    for (const sim::PortId other : world.derived.neighbours[port.id.value]) {
        if (find_opinion(port, other) != nullptr || stance_toward(world, port, other) == sim::Stance::neutral)
            continue;
        others.emplace_back(-share(opinion_of(world, port, other)), other);
    }
    std::sort(others.begin(), others.end());
    return each<RelationView>(others, world, port);
}

SPINDRIFT_ENUM(FleetFate, afloat, deserted, pirate, lost)

struct FleetShipView {
    const sim::World& world;
    const sim::Port& port;
    const sim::FleetEntry& entry;
    SPINDRIFT_VIEW(FleetShip)
    FIELDS_OF() { return Mention{entry.ship.id.value, entry.name}; }
    FIELD(hull_class) { return entry.hull_class; }
    FIELD(due, "The tick at which she will be given up; null while she lies at home") {
        return deadline(entry.due);
    }
    FIELD(fate, "The truth, which the port may not have learned") {
        const sim::Ship* ship = world.find(entry.ship);
        if (ship == nullptr) return FleetFate::lost;
        if (ship->role == sim::Role::pirate && !port.is_haven()) return FleetFate::pirate;
        return ship->home == port.id ? FleetFate::afloat : FleetFate::deserted;
    }
};

struct PortView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW(Port)
    FIELDS_OF() { return PortRowView{world, port}; }
    FIELD(tick) { return world.now(); }
    FIELD(summary, "The cause of its fortune") { return explain_fortune(world, port); }
    FIELD(raw_goods, "The primary, then the secondary") { return std::array{port.primary, port.secondary}; }
    FIELD(ruler) { return RulerView{world, port}; }
    FIELD(defences, "A haven's") {
        return port.is_haven() ? std::optional(share(port.defences.strength)) : std::nullopt;
    }
    FIELD(approval, "Of recent policy, from -1 to 1") { return share(port.approval); }
    FIELD(unrest, "Null for a haven") { return if_any<UnrestView>(port.magistrate(), world, port); }
    FIELD(works) { return each<WorkView>(sim::every<sim::Work>, world, port); }
    FIELD(supplies, "The allies that it has agreed to keep in food") {
        return each<SupplyView>(port.supplied, world);
    }
    FIELD(workshop_sites) { return workshop_sites(world.rules, port); }
    FIELD(workshops) { return each<WorkshopView>(port.workshops); }
    FIELD(market) { return each<MarketRowView>(sim::every<sim::Good>, world, port); }
    FIELD(exports_held) {
        std::vector<sim::Good> goods;
        if (port.policy.holds_food) goods.push_back(sim::Good::food);
        if (port.policy.holds_weapons) goods.push_back(sim::Good::weapons);
        return goods;
    }
    FIELD(contract) { return if_any<ContractView>(port.contract); }
    FIELD(relations,
          "Those it has had dealings with, and any neighbour that it resents. Friends come first") {
        return relations_of(world, port);
    }
    FIELD(fleet, "The ships that it believes it owns") {
        return each<FleetShipView>(port.fleet, world, port);
    }
    FIELD(modifiers) { return each<ModifierView>(port.modifiers, world); }
    FIELD(visitation) { return PortVisitationView{world, port.id}; }
    FIELD(knowledge) { return KnowledgeView{world, port.book}; }
    FIELD(decision, "The ruler's last on spending") { return decided(world, port.policy.decision); }
    FIELD(folk) { return FolkView{world, port}; }
    FIELD(fealty, "Null for a free port") {
        return port.fealty.realm ? std::optional(FealtyView{world, port}) : std::nullopt;
    }
    FIELD(claims, "The realms that hold it to be rightly theirs") {
        std::vector<Mention> realms;
        for (const sim::RealmClaim& claim : port.claims) {
            if (const auto realm = mention(world, claim.realm)) realms.push_back(*realm);
        }
        return realms;
    }
    FIELD(garrison) { return GarrisonView{world, port}; }
    FIELD(projects) { return each<ProjectView>(port.projects, port); }
    FIELD(why_food) { return FoodAccountView{world, port}; }
    FIELD(why_gold) { return GoldAccountView{port}; }
    FIELD(why_loyalty) { return pushes_on<sim::loyalty_influences>(world, port); }
    FIELD(why_lawlessness) { return pushes_on<sim::lawlessness_influences>(world, port); }
};

}  // namespace spindrift::protocol
