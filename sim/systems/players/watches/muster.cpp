// Signing on, starting again, being removed, and who has the helm.
#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/systems/players/absence.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/charters.hpp"
#include "sim/systems/players/estate/banking.hpp"
#include "sim/systems/players/estate/offices.hpp"
#include "sim/systems/players/estate/reckoning.hpp"
#include "sim/systems/players/intents.hpp"
#include "sim/systems/players/passage.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t longest_name = 32;  // characters
constexpr double penniless_share = 0.1;   // of a starting purse
constexpr double most_purses_owed = 3;
constexpr std::size_t hash_length = 64;
constexpr double spare_share = 0.4;  // of the timber and canvas for a whole hull and rig

// Terminals obey the C1 controls too, and the rest would hide letters or turn a line around.
bool has_unprintable(std::string_view name) {
    for (std::size_t at = 0; at < name.size(); ++at) {
        const std::string_view rest = name.substr(at);
        const auto in = [&](std::string_view first, std::string_view last) {
            return rest.substr(0, first.size()) >= first && rest.substr(0, last.size()) <= last;
        };
        if (rest < " " || in("\x7f", "\x7f") || in("\xc2\x80", "\xc2\xa0") ||
            in("\xe2\x80\x8b", "\xe2\x80\x8b") || in("\xe2\x80\xa8", "\xe2\x80\xae") ||
            in("\xe2\x81\xa0", "\xe2\x81\xa9"))
            return true;
    }
    return false;
}

bool is_fit_name(std::string_view name) {
    const auto starts_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
    };
    const auto characters = static_cast<std::size_t>(std::ranges::count_if(name, starts_character));
    return characters > 0 && characters <= longest_name && name.front() != ' ' && name.back() != ' ' &&
           !has_unprintable(name);
}

bool same_name(std::string_view one, std::string_view other) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, lower, lower);
}

Objection check_name(const Muster& muster, std::string_view name, PlayerId whose = {}) {
    if (!is_fit_name(name)) return Refusal{RefusalCode::bad_name, "name", longest_name};
    for (const Player& player : muster.players) {
        if (player.id != whose && same_name(player.name, name))
            return Refusal{RefusalCode::name_taken, "name"};
    }
    return std::nullopt;
}

Objection check_token_hash(const Muster& muster, const std::string& hash) {
    if (hash.size() == hash_length && hash.find_first_not_of("0123456789abcdef") == std::string::npos &&
        std::ranges::count(muster.players, hash, &Player::token_hash) == 0)
        return std::nullopt;
    return Refusal{RefusalCode::bad_token_hash, "token_hash"};
}

// The port asked for, or else any lawful one, and a fed one for choice.
PortId starting_port(const World& world, PortId asked) {
    const auto ports = std::span(world.state.ports).first(world.state.first_ports());
    if (asked) return world.state.has_port(asked) && !world.port(asked).is_haven() ? asked : PortId{};
    const std::size_t first = world.dice("starting port", world.state.people_named).below(ports.size());
    PortId hungry;
    for (std::size_t step = 0; step < ports.size(); ++step) {
        const Port& port = ports[(first + step) % ports.size()];
        if (port.is_haven()) continue;
        if (!port.famine) return port.id;
        hungry = port.id;
    }
    return hungry;
}

Objection check_start(const World& world, PortId asked) {
    if (starting_port(world, asked)) return std::nullopt;
    return Refusal{RefusalCode::no_lawful_port, "port"};
}

Ship& launch_sloop(World& world, Port& port) {
    const Rules& rules = world.rules;
    Ship& ship = launch(world, Role::merchant, HullClass::sloop, port.id, port.id).ship;
    Tally& stakes = world.state.ledger[Flow::stakes];
    const auto store = [&](Good good, double amount) {
        from_source(stakes.goods[good], ship.stores[good], amount);
    };
    from_source(stakes.gold, ship.gold, rules.players.purse);
    store(Good::food, rules.crews.food_per_day * rules.players.victual_days);
    store(Good::ale, rules.crews.ale_per_day * rules.players.victual_days);
    store(Good::clothing, rules.crews.clothing_per_day * rules.players.victual_days);
    store(Good::wood, rules.sailing.wood_per_hull * spare_share);
    store(Good::fiber, rules.sailing.fiber_per_rig * spare_share);
    store(Good::weapons, lesser(rules.players.guns, rules.hulls[HullClass::sloop].guns));
    ship.decision = {.reason = Reason::awaiting_orders, .tick = world.now()};
    exchange_news(world, ship, port);
    hear_gossip(world, ship, port);
    return ship;
}

// A captain who has been robbed of everything could otherwise never trade again.
bool may_borrow(const DeckView& deck) {
    const double purse = deck.world.rules.players.purse;
    if (deck.port() == nullptr) return false;
    const Holding& here = holding_in(deck.player, deck.port()->id);
    const double means = deck.ship.gold + most_to_withdraw(deck.player, *deck.port()) +
                         base_worth(deck.world.rules, deck.ship.cargo) +
                         base_worth(deck.world.rules, here.warehouse.goods);
    return means < penniless_share * purse && deck.player.debt + purse <= most_purses_owed * purse;
}

Objection check_ownership(const World& world, PlayerId id, ShipId named) {
    if (auto refusal = check_player(world, id)) return refusal;
    if (named && named != find_player(world, id)->ship) return Refusal{RefusalCode::not_your_ship, "ship"};
    if (commanded_ship(world, id) == nullptr) return Refusal{RefusalCode::no_ship};
    return std::nullopt;
}

}  // namespace

Objection check_intent(const World& world, const SignOn& intent) {
    const Muster& muster = world.state.muster;
    if (!muster.open && !intent.invited) return Refusal{RefusalCode::sign_on_closed};
    if (muster.players.size() >= muster.most_players)
        return Refusal{RefusalCode::muster_full, {}, static_cast<double>(muster.most_players)};
    if (auto refusal = check_name(muster, intent.name)) return refusal;
    if (auto refusal = check_token_hash(muster, intent.token_hash)) return refusal;
    return check_start(world, intent.port);
}

void apply_intent(World& world, const SignOn& intent) {
    Port& port = world.port(starting_port(world, intent.port));
    Ship& ship = launch_sloop(world, port);
    Player& player = enlist(world, ship, intent.name);
    player.token_hash = intent.token_hash;
    player.berth = port.id;
    announce(world, EventKind::signed_on, {.port = &port, .ship = &ship, .gold = ship.gold});
}

Objection check_intent(const World& /*world*/, const SetSignOn& /*intent*/) {
    return std::nullopt;
}

void apply_intent(World& world, const SetSignOn& intent) {
    Muster& muster = world.state.muster;
    muster.open = intent.open.value_or(muster.open);
    muster.most_players = intent.most_players.value_or(muster.most_players);
}

Objection check_intent(const World& world, const RemovePlayer& intent) {
    return check_player(world, intent.id, "id");
}

void apply_intent(World& world, const RemovePlayer& intent) {
    Player& player = *find_player(world, intent.id);
    give_up_charter(world, player);
    wind_up_estate(world, player);
    if (Ship* ship = commanded_ship(world, intent.id)) {
        enter_yard_bill({world, player, *ship});
        lose_ship(world, *ship, {.cause = Cause::paid_off});
    } else if (Ship* taken = world.find(world.handle_of(player.ship))) {
        set_owner(world, *taken, {});
    }
    std::erase_if(world.state.muster.players, [&](const Player& other) { return other.id == intent.id; });
}

Objection check_intent(const World& world, const RenamePlayer& intent) {
    if (auto refusal = check_player(world, intent.id, "id")) return refusal;
    return check_name(world.state.muster, intent.name, intent.id);
}

void apply_intent(World& world, const RenamePlayer& intent) {
    find_player(world, intent.id)->name = intent.name;
    if (Ship* ship = commanded_ship(world, intent.id)) ship->captain.name = intent.name;
    rename_in_office(world, *find_player(world, intent.id));
}

Objection check_intent(const World& world, const ReplaceToken& intent) {
    if (auto refusal = check_player(world, intent.id, "id")) return refusal;
    return check_token_hash(world.state.muster, intent.token_hash);
}

void apply_intent(World& world, const ReplaceToken& intent) {
    find_player(world, intent.id)->token_hash = intent.token_hash;
}

Objection check_intent(const World& world, const StartAgain& intent) {
    if (auto refusal = check_player(world, intent.player)) return refusal;
    const Player& player = *find_player(world, intent.player);
    if (const Ship* ship = commanded_ship(world, player.id))
        return may_borrow({world, player, *ship}) ? Objection{} : Refusal{RefusalCode::has_ship};
    const Tick since = player.ashore_since;
    const Tick wait = days(world.rules.players.ashore_days) - (since < 0 ? 0 : world.now() - since);
    if (since < 0 || wait > 0) return Refusal{RefusalCode::too_soon, {}, in_seconds(wait) + 1};
    return check_start(world, intent.port);
}

void apply_intent(World& world, const StartAgain& intent) {
    Player& player = *find_player(world, intent.player);
    if (commanded_ship(world, player.id) == nullptr) end_absence(world, player);
    start_again(world, player, intent.port);
}

Ship& start_again(World& world, Player& player, PortId asked) {
    if (Ship* kept = commanded_ship(world, player.id)) {
        const Deck deck{world, player, *kept};
        const double lent =
            from_source(world.state.ledger[Flow::stakes].gold, kept->gold, world.rules.players.purse);
        player.debt += lent;
        deck.enter_payment(EventKind::loan_taken, {.port = &deck.quay(), .gold = lent});
        return *kept;
    }
    Port& port = world.port(starting_port(world, asked));
    Ship& ship = launch_sloop(world, port);
    take_command(world, player, ship);
    player.debt += ship.gold;
    player.berth = port.id;
    announce(world, EventKind::started_again, {.port = &port, .ship = &ship, .gold = ship.gold});
    return ship;
}

Objection check_intent(const World& world, const RecordWave& intent) {
    return check_player(world, intent.player);
}

void apply_intent(World& world, const RecordWave& intent) {
    std::uint32_t& furthest = find_player(world, intent.player)->furthest_wave;
    furthest = std::max(furthest, intent.wave);
}

Objection check_intent(const World& world, const HandOver& intent) {
    return check_ownership(world, intent.player, intent.ship);
}

void apply_intent(World& world, const HandOver& intent) {
    if (intent.to == Hand::captain) {
        come_on_deck(world, intent.player);
        return;
    }
    const Deck deck{world, *find_player(world, intent.player), *commanded_ship(world, intent.player)};
    Ship& ship = deck.ship;
    if (deck.player.laid_up) {
        end_absence(world, deck.player);
    } else if (!ship.by_hand) {
        return;
    }
    begin_absence(world, deck.player);
    // The mate finishes the passage that she was on, and would otherwise make for home.
    const auto* sailing = ship.doing<Sailing>();
    if (sailing != nullptr && !next_call(ship))
        ship.voyage = {.stops = {{sailing->port, Reason::captains_order}}, .departed = ship.voyage.departed};
    end_passage(deck.player, Halt::ordered);
    ship.by_hand = false;
    announce(world, EventKind::mate_took_helm, {.ship = &ship});
}

Objection check_command(const World& world, PlayerId player, ShipId named) {
    if (auto refusal = check_ownership(world, player, named)) return refusal;
    const Ship& ship = *commanded_ship(world, player);
    if (ship.unrest.risen()) return Refusal{RefusalCode::crew_risen};
    if (ship.striking) return Refusal{RefusalCode::colours_down};
    return std::nullopt;
}

Deck come_on_deck(World& world, PlayerId player) {
    const Deck deck{world, *find_player(world, player), *commanded_ship(world, player)};
    if (!deck.ship.by_hand && deck.ship.voyage.plan.reason != Reason::captains_order) drop_voyage(deck.ship);
    deck.ship.by_hand = true;
    end_absence(world, deck.player);
    enter_yard_bill(deck);  // the order may take her to sea
    return deck;
}

}  // namespace spindrift::sim
