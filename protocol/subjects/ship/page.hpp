// All that a watcher may know of a ship afloat.
#pragma once

#include <algorithm>

#include "protocol/subjects/ship/voyage.hpp"
#include "protocol/views/beliefs.hpp"
#include "protocol/views/forces.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/state/allegiance.hpp"

namespace spindrift::protocol {

struct ShipRowView {
    const sim::World& world;
    const sim::Ship& ship;
    SPINDRIFT_VIEW(ShipRow)
    FIELD(id) { return ship.handle.id.value; }
    FIELD(name) { return std::string_view(ship.name); }
    FIELD(x) { return rounded(world.position(ship).x, 2); }
    FIELD(y) { return rounded(world.position(ship).y, 2); }
    FIELD(role) { return ship.role; }
    FIELD(state, "What she is doing") { return KindOf(ship.activity); }
    FIELD(home) { return ship.home; }
    FIELD(realm, "Whose colours she was given when she was last at home") { return realm_of(world, ship); }
    FIELD(home_name) {
        return ship.home ? std::optional<std::string_view>(world.port(ship.home).name) : std::nullopt;
    }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(captain_name) { return std::string_view(ship.captain.name); }
    FIELD(hull) { return share(ship.hull); }
    FIELD(rig) { return share(ship.rig); }
    FIELD(morale) { return share(ship.morale); }
    FIELD(gold) { return whole(ship.gold); }
    FIELD(bounty) { return whole(ship.bounty); }
};

struct CaptainSkillsView {
    const sim::Captain& captain;
    SPINDRIFT_VIEW()
    FIELD(seamanship) { return share(captain.seamanship); }
    FIELD(gunnery) { return share(captain.gunnery); }
    FIELD(command) { return share(captain.command); }
};

struct CaptainTraitsView {
    const sim::Captain& captain;
    SPINDRIFT_VIEW()
    FIELD(boldness) { return share(captain.boldness); }
    FIELD(greed) { return share(captain.greed); }
    FIELD(wanderlust) { return share(captain.wanderlust); }
};

struct CaptainView {
    const sim::Ship& ship;
    SPINDRIFT_VIEW(Captain)
    FIELDS_OF() { return PersonView{keeper_of(ship)}; }
    FIELD(since, "A tick") { return ship.captain.since; }
    FIELD(rank) { return rank_name(rank_of(ship.captain)); }
    FIELD(skills) { return CaptainSkillsView{ship.captain}; }
    FIELD(traits) { return CaptainTraitsView{ship.captain}; }
    FIELD(voyages) { return ship.captain.voyages; }
    FIELD(prizes) { return ship.captain.prizes; }
    FIELD(best_profit) { return whole(ship.captain.best_profit); }
};

struct CrewView {
    const sim::World& world;
    const sim::Ship& ship;
    SPINDRIFT_VIEW()
    FIELD(food_days) { return rounded(ship.stores[sim::Good::food] / world.rules.crews.food_per_day, 1); }
    FIELD(hungry_days) { return rounded(ship.hungry_days, 1); }
    FIELD(unrest_days) { return rounded(ship.unrest.days, 1); }
    FIELD(risen) { return ship.unrest.risen(); }
};

inline Keyed<std::int64_t> goods_aboard(const sim::Goods& goods) {
    Keyed<std::int64_t> aboard;
    for (const sim::Good good : sim::every<sim::Good>) {
        if (whole(goods[good]) > 0) aboard.add(name_of(good), whole(goods[good]));
    }
    return aboard;
}

struct HoldView {
    const sim::World& world;
    const sim::Ship& ship;
    SPINDRIFT_VIEW()
    FIELD(capacity) { return world.rules.hulls[ship.hull_class].hold; }
    FIELD(used) { return whole(hold_used(ship)); }
    FIELD(passengers) { return whole(ship.passengers); }
    FIELD(cargo, "By good") { return goods_aboard(ship.cargo); }
};

struct SightingView {
    const sim::World& world;
    sim::Report report;
    SPINDRIFT_VIEW(Sighting)
    FIELDS_OF() { return mention(world, report.port).value(); }
    FIELD(tick) { return report.sighted; }
    FIELD(haven) { return report.haven; }
    FIELD(landed) { return has_prices(report); }
};

inline std::vector<SightingView> last_sightings(const sim::World& world, sim::Book seen, std::size_t most) {
    std::erase_if(seen, [](const sim::Report& report) { return report.hearsay; });
    std::sort(seen.begin(), seen.end(), [](const sim::Report& a, const sim::Report& b) {
        return a.sighted == b.sighted ? a.port < b.port : a.sighted > b.sighted;
    });
    seen.resize(std::min(seen.size(), most));
    return each<SightingView>(seen, world);
}

// She goes on minding a raider that has dropped out of sight, or changed her flag.
inline std::optional<Mention> threat_in_sight(const sim::World& world, const sim::Ship& ship) {
    const sim::Ship* raider = world.find(ship.threat);
    const double sight = sim::greater(world.rules.knowledge.sight_range, world.rules.combat.evade_range);
    const bool in_sight = raider != nullptr && hostile(world, ship, *raider) &&
                          within(world.position(ship), world.position(*raider), sight);
    return in_sight ? mention(world, ship.threat) : std::nullopt;
}

struct ShipView {
    const sim::World& world;
    const sim::Ship& ship;
    const sim::Helm& helm = world.helm(ship);
    SPINDRIFT_VIEW(Ship)
    FIELDS_OF() { return ShipRowView{world, ship}; }
    FIELD(tick) { return world.now(); }
    FIELD(launched, "A tick") { return ship.launched; }
    FIELD(home_port) { return mention(world, ship.home); }
    FIELD(colours) { return mention(world, realm_of(world, ship)); }
    FIELD(sails_under, "A flag of truce, a letter of marque, or neither") { return ship.colours; }
    FIELD(foes, "The realms that she believes her own to be at war with") { return ship.foes; }
    FIELD(squadron)->std::optional<SquadronView> {
        const sim::Squadron* squadron = find_squadron(world, ship.squadron);
        return squadron != nullptr ? std::optional(SquadronView{world, *squadron}) : std::nullopt;
    }
    FIELD(troops) { return each<CompanyView>(ship.troops, world); }
    FIELD(mail, "The ports for which she carries dispatches") {
        return each(ship.mail,
                    [&](const sim::Dispatch& dispatch) { return mention(world, dispatch.to).value(); });
    }
    FIELD(moored_at, "A port") { return helm.moored ? helm.harbour : sim::PortId{}; }
    FIELD(destination) {
        return only_if(!helm.moored && !helm.drifting && helm.pace != 0, PointView{helm.mark});
    }
    FIELD(activity) { return ProseView{describe_activity(world, ship)}; }
    FIELD(decision) { return decided(world, ship.decision); }
    FIELD(captain) { return CaptainView{ship}; }
    FIELD(crew) { return CrewView{world, ship}; }
    FIELD(hull_soundness, "The most that it can be mended to away from home") {
        return share(ship.hull_soundness);
    }
    FIELD(rig_soundness) { return share(ship.rig_soundness); }
    FIELD(guns) { return whole(sim::round_down(guns(world.rules, ship))); }
    FIELD(gun_ports) { return world.rules.hulls[ship.hull_class].guns; }
    FIELD(commission_until, "A tick; null but for a privateer") {
        return only_if(ship.role == sim::Role::privateer, ship.commission_until);
    }
    FIELD(hold) { return HoldView{world, ship}; }
    FIELD(stores, "By good") { return goods_aboard(ship.stores); }
    FIELD(voyage) { return only_if(!ship.voyage.stops.empty(), VoyageView{world, ship}); }
    FIELD(threat, "A raider that her lookout has in sight") { return threat_in_sight(world, ship); }
    FIELD(sightings, "The last six ports that she saw") { return last_sightings(world, ship.book, 6); }
    FIELD(knowledge) { return KnowledgeView{world, ship.book}; }
};

}  // namespace spindrift::protocol
