#include "sim/systems/players/absence.hpp"

#include "sim/mechanics/estates/prizes.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double largest_figure = 1e9;
constexpr double not_at_all = -1;

Objection check_figure(const std::optional<double>& figure, std::string_view field) {
    if (!figure || *figure == not_at_all || (*figure >= 0 && *figure <= largest_figure)) return std::nullopt;
    return Refusal{RefusalCode::bad_standing_order, field, largest_figure};
}

}  // namespace

void begin_absence(const World& world, Player& player) {
    if (player.is_away()) return;
    player.absence = {.began = world.now(),
                      .opening_gold = gold_of(world, player),
                      .opening_worth = worth_of(world, player)};
}

void end_absence(const World& world, Player& player) {
    player.laying_up = player.laid_up = false;
    if (!player.absence || !player.is_away()) return;
    player.absence->ended = world.now();
    player.absence->closing_gold = gold_of(world, player);
    player.absence->closing_worth = worth_of(world, player);
}

bool is_time_to_lay_up(const DeckView& deck) {
    const auto& [world, player, ship] = deck;
    if (player.laying_up) return true;
    const double allowed = lay_up_days(world.rules, player);
    if (allowed < 0 || !player.absence) return false;
    const double over = in_days(world.now() - player.absence->began) - allowed;
    if (over < 0) return false;
    // A cargo that the mate has not sold is no proof of anything.
    const double made = worth_of(world, player) - worth_at_cost(world.rules, ship.cargo, player.purchases);
    return !player.orders.make_good || made >= player.absence->opening_worth ||
           over >= world.rules.absence.making_good_days;
}

void lay_up(const Deck& deck) {
    const auto& [world, player, ship] = deck;
    enter_yard_bill(deck);
    drop_voyage(ship);
    deck.await_orders();
    player.repairing = player.laying_up = false;
    player.laid_up = true;
    announce(world, EventKind::laid_up, {.port = &deck.quay(), .ship = &ship});
}

Objection check_intent(const World& world, const LayUp& intent) {
    if (auto refusal = check_command(world, intent.player, intent.ship)) return refusal;
    const DeckView deck{world, *find_player(world, intent.player), *commanded_ship(world, intent.player)};
    if (deck.player.laid_up || deck.player.laying_up) return Refusal{RefusalCode::already_laid_up};
    return deck.port() == nullptr && deck.ship.role == Role::merchant ? Objection{} : check_quay(deck);
}

void apply_intent(World& world, const LayUp& intent) {
    const Deck deck{world, *find_player(world, intent.player), *commanded_ship(world, intent.player)};
    begin_absence(world, deck.player);
    end_passage(deck.player, Halt::ordered);
    deck.ship.by_hand = false;
    if (port_of(world, deck.ship)) return lay_up(deck);
    deck.player.laying_up = true;
    make_for_port(deck, nearest_open_port(world, deck.ship), Reason::captains_order);
}

Objection check_intent(const World& world, const SetStandingOrders& intent) {
    if (auto refusal = check_player(world, intent.player)) return refusal;
    if (intent.boldness && !(*intent.boldness >= 0 && *intent.boldness <= 1))
        return Refusal{RefusalCode::bad_amount, "boldness", 1};
    if (auto refusal = check_figure(intent.bank_above, "bank_above")) return refusal;
    return check_figure(intent.lay_up_days, "lay_up_days");
}

void apply_intent(World& world, const SetStandingOrders& intent) {
    Player& player = *find_player(world, intent.player);
    StandingOrders& orders = player.orders;
    orders.boldness = intent.boldness.value_or(orders.boldness);
    if (intent.bank_above) orders.bank_above = *intent.bank_above < 0 ? std::nullopt : intent.bank_above;
    if (intent.lay_up_days) orders.lay_up_days = intent.lay_up_days;
    orders.make_good = intent.make_good.value_or(orders.make_good);
    orders.keep_prizes = intent.keep_prizes.value_or(orders.keep_prizes);
    if (Ship* ship = commanded_ship(world, player.id)) ship->captain.boldness = orders.boldness;
    for (const HiredShip& hired : player.fleet) {
        if (Ship* ship = ship_of(world, hired)) ship->captain.boldness = orders.boldness;
    }
}

}  // namespace spindrift::sim
