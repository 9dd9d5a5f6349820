// What a player is shown. It is drawn from her own book and her own lookout, so it may be wrong.
#pragma once

#include "protocol/views/helm/absence.hpp"
#include "protocol/views/helm/guns.hpp"
#include "protocol/views/helm/lookout.hpp"
#include "protocol/views/helm/quay.hpp"
#include "protocol/views/players.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/systems/players/fighting.hpp"

namespace spindrift::protocol {

struct OwnShipView : sim::DeckView {
    const sim::Steering* steering = ship.doing<sim::Steering>();
    SPINDRIFT_VIEW(OwnShip)
    FIELDS_OF() { return mention(world, ship.handle).value(); }
    FIELD(role) { return ship.role; }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(home) { return mention(world, ship.home); }
    FIELD(x) { return whole(world.position(ship).x); }
    FIELD(y) { return whole(world.position(ship).y); }
    FIELD(heading, "Degrees clockwise from north") {
        return whole_degrees_of(steering != nullptr ? steering->course : world.helm(ship).heading);
    }
    FIELD(sail) {
        if (steering != nullptr) return share(steering->sail);
        return world.helm(ship).pace > 0 ? 1.0 : 0.0;
    }
    FIELD(state) { return KindOf(ship.activity); }
    FIELD(activity) { return describe_activity(world, ship).text; }
    FIELD(gold) { return rounded(ship.gold, 2); }
    FIELD(hull) { return share(ship.hull); }
    FIELD(rig) { return share(ship.rig); }
    FIELD(morale) { return share(ship.morale); }
    FIELD(food_days) { return rounded(crew_food_days(world.rules, ship), 1); }
    FIELD(guns) { return sim::round_down(guns(world.rules, ship)); }
    FIELD(gun_ports) { return world.rules.hulls[ship.hull_class].guns; }
    FIELD(hold) { return world.rules.hulls[ship.hull_class].hold; }
    FIELD(hold_used) { return whole(hold_used(ship)); }
    FIELD(aim) { return ship.aim; }
    FIELD(target) { return quarry_of(ship).id; }
    FIELD(repairing) { return player.repairing; }
    FIELD(bounty) { return whole(ship.bounty); }
    FIELD(commission_days, "Null but for a privateer") {
        const double days = sim::greater(0, sim::in_days(ship.commission_until - world.now()));
        return only_if(ship.role == sim::Role::privateer, rounded(days, 1));
    }
    FIELDS_OF() { return TitleView{{world, player, ship}}; }
};

struct GoodNameView {
    Mention realm;
    double name = 0;
    SPINDRIFT_VIEW(GoodName, "What a realm thinks of a player")
    FIELD(realm) { return realm; }
    FIELD(name, "From -1 to 1") { return in_hundredths(name); }
};

struct OwnAffairsView {
    const sim::World& world;
    const sim::Player& player;
    SPINDRIFT_VIEW()
    FIELDS_OF() { return PlayerView{world, player}; }
    FIELD(debt) { return rounded(player.debt, 2); }
    FIELD(repayment) { return world.rules.players.repayment; }
    FIELD(standing_orders) { return StandingOrdersView{world, player}; }
    FIELD(names) {
        std::vector<GoodNameView> names;
        for (const auto& [realm, name] : player.names) {
            if (const auto known = mention(world, realm)) names.push_back({*known, name});
        }
        return names;
    }
};

struct PetitionsView {
    const sim::Realm& realm;
    SPINDRIFT_VIEW(Petitions, "What awaits a ruler's answer. Her realm's page has the particulars")
    FIELD(events, "By name") { return realm.dilemmas; }
    FIELD(letters) { return realm.abroad.offers.size(); }
    FIELD(crises, "In which she is asked to take a side") {
        return std::ranges::count_if(realm.abroad.quarrels, [&](const sim::Quarrel& quarrel) {
            return !quarrel.sides.camp_of(realm.id);
        });
    }
};

struct HelmView {
    const sim::World& world;
    const sim::Player& player;
    const sim::Ship* ship = commanded_ship(world, player.id);
    std::optional<sim::DeckView> deck =
        ship != nullptr ? std::optional(sim::DeckView{world, player, *ship}) : std::nullopt;
    SPINDRIFT_VIEW(Helm)
    FIELD(tick) { return world.now(); }
    FIELD(player) { return OwnAffairsView{world, player}; }
    FIELD(ship, "Null once she is lost") { return if_any<OwnShipView>(deck); }
    FIELD(cargo, "Each good aboard") {
        return deck ? lots_of(ship->cargo, player.purchases) : std::vector<LadingView>{};
    }
    FIELD(port, "The quay where she lies, with its market") {
        return deck ? if_any<QuayView>(deck->port(), *deck) : std::nullopt;
    }
    FIELD(contract) {
        const auto& taken = player.charter;
        return taken ? std::optional(CharterView{world, taken->port, taken->contract}) : std::nullopt;
    }
    FIELD(passage) {
        return player.passage.under_way || player.passage.halt ? if_any<PassageView>(deck) : std::nullopt;
    }
    FIELD(stops, "What is left of a planned voyage") {
        if (ship == nullptr) return std::vector<Mention>{};
        return each(std::views::drop(ship->voyage.stops, ship->voyage.next_stop),
                    [&](const auto& stop) { return mention(world, stop.port).value(); });
    }
    FIELD(most_stops) { return world.rules.voyages.most_stops; }
    FIELD(ports, "Ports nearby or in her book, with what she has heard of each") {
        return deck ? each<KnownPortView>(known_ports(*deck), *deck) : std::vector<KnownPortView>{};
    }
    FIELD(sails, "Ships in sight") {
        return deck ? each<SailView>(sails_in_sight(*deck), *deck) : std::vector<SailView>{};
    }
    FIELD(guns, "Null unless she is attacking or attacked") {
        return deck ? if_any<GunsView>(adversary_of(world, *ship), *deck) : std::nullopt;
    }
    FIELD(fleet) { return consorts_of(world, player); }
    FIELD(most_consorts) { return world.rules.owners.most_consorts; }
    FIELD(holdings) { return each<PortHoldingView>(player.holdings, world); }
    FIELD(petitions, "Null unless she rules") { return if_any<PetitionsView>(realm_ruled_by(world, player)); }
    FIELD(absence, "Her latest") { return if_any<AbsenceView>(player.absence, world, player); }
    FIELD(refusals, "By kind of intent") { return ObjectionsView{world, player.id}; }
};

}  // namespace spindrift::protocol
