#include "sim/mechanics/accounts/absences.hpp"

#include <algorithm>

namespace spindrift::sim {
namespace {

constexpr std::size_t most_incidents = 3;
constexpr std::size_t most_incidents_away = 12;

// What a player's helm tells her of, apart from her own dealings.
bool is_incident(EventKind kind) {
    using enum EventKind;
    constexpr std::array incidents{battle,
                                   broke_off,
                                   plunder,
                                   stake_reclaimed,
                                   prize_taken,
                                   prize_recovered,
                                   raid,
                                   bounty_paid,
                                   ship_lost,
                                   blown_adrift,
                                   mutiny,
                                   mutiny_quelled,
                                   captain_deposed,
                                   desertion,
                                   turned_pirate,
                                   contract_kept,
                                   contract_broken,
                                   privateer_stood_down,
                                   ship_captured,
                                   prize_kept};
    return std::ranges::count(incidents, kind) > 0;
}

bool is_the_mates_doing(EventKind kind) {
    return kind == EventKind::started_again || kind == EventKind::loan_taken || kind == EventKind::laid_up;
}

void keep_last(std::vector<Event>& events, const Event& event, std::size_t most) {
    if (events.size() >= most) events.erase(events.begin());
    events.push_back(event);
}

// Gold that only moves between her own purses and banks has no entry, and the yard's is entered as it is
// paid.
void enter_event(Player& owner, const Event& event, Part part) {
    using enum AccountHeading;
    const auto enter = [&](AccountHeading heading, double sign) {
        enter_in_accounts(owner, heading, sign * event.gold);
    };
    if (part == Part::other_ship) {
        if (event.kind == EventKind::plunder) enter(robbed, -1);
        if (event.kind == EventKind::prize_kept) enter(spoils, 1);
        return;
    }
    switch (event.kind) {
        case EventKind::cargo_sold:
            return enter(cargo_sold, 1);
        case EventKind::reward_paid:
            return enter(rewards, 1);
        case EventKind::plunder:
        case EventKind::raid:
        case EventKind::bounty_paid:
            return enter(spoils, 1);
        case EventKind::hull_sold:
            return enter(hulls_sold, 1);
        case EventKind::started_again:
        case EventKind::loan_taken:
            return enter(borrowed, 1);
        case EventKind::cargo_bought:
            return enter(cargo_bought, -1);
        case EventKind::stores_bought:
        case EventKind::guns_bought:
            return enter(stores, -1);
        case EventKind::crew_paid:
            return enter(crews, -1);
        case EventKind::loan_repaid:
            return enter(repaid, -1);
        case EventKind::stake_reclaimed:
            return enter(robbed, -1);
        case EventKind::ship_lost:
            return enter(lost_with_ships, -1);
        default:
            return;
    }
}

void tell_owner(World& world, const Ship* ship, const Event& event, Part part) {
    if (ship == nullptr || !ship->player) return;
    auto& players = world.state.muster.players;
    const auto owner = std::ranges::lower_bound(players, ship->player, {}, &Player::id);
    if (owner == players.end() || owner->id != ship->player) return;
    enter_event(*owner, event, part);
    if (event.kind == EventKind::prize_kept && part == Part::other_ship) return;
    if (is_incident(event.kind) && owner->ship == ship->handle.id)
        keep_last(owner->incidents, event, most_incidents);
    if (owner->is_away() && (is_incident(event.kind) || is_the_mates_doing(event.kind)))
        keep_last(owner->absence->incidents, event, most_incidents_away);
}

}  // namespace

void tell_player(Player& player, const Event& event) {
    // While she is ashore, her incidents say how her ship was lost.
    if (player.ashore_since < 0) keep_last(player.incidents, event, most_incidents);
    if (player.is_away()) keep_last(player.absence->incidents, event, most_incidents_away);
}

void tell_players(World& world, const Facts& facts, const Event& event) {
    tell_owner(world, facts.ship, event, Part::ship);
    tell_owner(world, facts.other_ship, event, Part::other_ship);
    if (!event.former || event.kind == EventKind::office_lost) return;
    for (Player& player : world.state.muster.players) {
        if (player.office && player.office->person == event.former->id) tell_player(player, event);
    }
}

}  // namespace spindrift::sim
