// What anyone may know of a player.
#pragma once

#include "protocol/views/office.hpp"
#include "protocol/words/headline.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(Helmsman, captain, mate, nobody)

struct PlayerRowView {
    const sim::World& world;
    const sim::Player& player;
    const sim::Ship* ship = commanded_ship(world, player.id);
    SPINDRIFT_VIEW(PlayerRow)
    FIELD(id) { return player.id.value; }
    FIELD(name) { return player.name; }
    FIELD(person, "Her id in /api/v1/people") { return player.person; }
    FIELD(ship) { return ship != nullptr ? mention(world, ship->handle) : std::nullopt; }
    FIELD(role) { return ship != nullptr ? std::optional(ship->role) : std::nullopt; }
    FIELD(helm) {
        if (ship == nullptr) return Helmsman::nobody;
        return ship->by_hand ? Helmsman::captain : Helmsman::mate;
    }
    FIELD(signed_on, "The tick") { return player.signed_on; }
    FIELD(ships_lost) { return player.ships_lost; }
    FIELD(furthest_wave) { return player.furthest_wave; }
    FIELD(laid_up) { return player.laid_up; }
    FIELD(worth, "Her gold, goods, hulls and shares, less her debts") {
        return rounded(worth_of(world, player), 2);
    }
    FIELD(fame) { return rounded(player.fame, 1); }
    FIELD(infamy) { return rounded(player.infamy, 1); }
    FIELD(office) { return if_any<AppointmentView>(player.office, world); }
};

struct IncidentView {
    const sim::Event& incident;
    SPINDRIFT_VIEW(Incident)
    FIELDS_OF() { return ProseView{headline(incident)}; }
    FIELD(kind) { return incident.kind; }
    FIELD(tick) { return incident.tick; }
};

struct LastShipView {
    const sim::Player& player;
    SPINDRIFT_VIEW()
    FIELD(id) { return player.ship.value; }
    FIELD(name, "Null if she was lost before incidents were kept") {
        std::optional<std::string> name;
        for (const sim::Event& incident : player.incidents) {
            for (const auto& actor : {incident.ship, incident.other_ship}) {
                if (actor && actor->id == player.ship) name = actor->name;
            }
        }
        return name;
    }
};

struct PlayerView {
    const sim::World& world;
    const sim::Player& player;
    PlayerRowView row{world, player};
    SPINDRIFT_VIEW(Player)
    FIELDS_OF() { return row; }
    FIELD(lost_ship, "Until she starts again") { return only_if(row.ship == nullptr, LastShipView{player}); }
    FIELD(incidents, "The last three things to befall her ship, oldest first") {
        return each<IncidentView>(player.incidents);
    }
};

struct MusterView {
    const sim::Muster& muster;
    Listing<PlayerRowView> page;
    SPINDRIFT_VIEW(Muster)
    FIELDS_OF() { return page; }
    FIELD(count, "Of all the players") { return muster.players.size(); }
    FIELD(open, "Whether newcomers may sign on") { return muster.open; }
    FIELD(most_players) { return muster.most_players; }
};

}  // namespace spindrift::protocol
