#include "sim/systems/players/estate/offices.hpp"

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr EnumArray<Post, Office> titles{
    {Office::privateer_captain, Office::magistrate, Office::pirate_lord, Office::sovereign}};

double& hoard_of(Port& port) {
    return std::visit([](auto& ruler) -> double& { return ruler.hoard; }, port.ruler);
}

// Whether the ruler who bears her name is still in the seat.
bool is_seated(const World& world, const Appointment& office) {
    if (office.post == Post::commission) return false;
    if (office.post != Post::throne) return keeper_of(world.port(office.port)).id == office.person;
    const Realm* realm = world.find(office.realm);
    return realm != nullptr && realm->ruler.id == office.person;
}

bool holds_office(const World& world, const Player& player, const Appointment& office) {
    const Port& port = world.port(office.port);
    if (office.post == Post::throne) return realm_ruled_by(world, player) != nullptr;
    if (office.post != Post::commission) return is_seated(world, office) && !port.is_ruin();
    const Ship* ship = commanded_ship(world, player.id);
    return ship != nullptr && ship->role == Role::privateer && realm_of(world, port) == office.realm &&
           name_with(player, office.realm) >= 0;
}

// Whoever goes takes her hoard with her.
void seat_new_ruler(World& world, const Appointment& office) {
    if (office.post == Post::throne) return seat_sovereign(world, *world.find(office.realm));
    Port& port = world.port(office.port);
    to_sink(world.state.ledger[Flow::extravagance].gold, hoard_of(port), hoard_of(port));
    office.post == Post::haven ? seat_pirate_lord(world, port) : seat_magistrate(world, port);
}

// Calls `change` with the sovereign, the magistrate or the lord.
void change_ruler(World& world, const Appointment& office, const auto& change) {
    if (office.post == Post::throne) return change(world.find(office.realm)->ruler);
    std::visit(change, world.port(office.port).ruler);
}

void set_council_sitting(Realm& realm, bool sits) {
    realm.council_sits = sits;
    realm.reserved = {};
    realm.regency = false;
}

void install(World& world, Player& player, Appointment office, const Ship* ship, double paid) {
    Port& port = world.port(office.port);
    Realm* realm = world.find(office.realm);
    std::optional<Keeper> former;
    if (office.post != Post::commission) {
        former = office.post == Post::throne ? keeper_of(*realm) : keeper_of(port);
        seat_new_ruler(world, office);
        change_ruler(world, office, [&](auto& ruler) {
            ruler.name = player.name;
            office.person = ruler.id;
        });
    }
    if (office.post == Post::magistracy) port.magistrate()->integrity = 1;
    if (office.post == Post::throne) set_council_sitting(*realm, false);
    office.since = world.now();
    announce(world, EventKind::office_taken,
             {.port = &port,
              .ship = ship,
              .former = former,
              .gold = paid,
              .subject = name_of(office.post),
              .realm = realm});
    player.office = office;
}

Objection check_throne(const World& world, const Realm& realm) {
    if (!world.rules.careers.thrones) return Refusal{RefusalCode::thrones_closed};
    return player_behind(world, realm.ruler.id) ? Refusal{RefusalCode::office_held} : Objection{};
}

Objection check_vacancy(const DeckView& deck, const Port& port, Post post) {
    const Realm* realm = deck.world.find(realm_of(deck.world, port));
    const EnumArray<Post, bool> offered{
        {realm != nullptr, !port.is_haven(), port.is_haven(), realm != nullptr && realm->capital == port.id}};
    if (!offered[post] || port.is_ruin()) return Refusal{RefusalCode::no_such_office, "office"};
    if (post == Post::throne) return check_throne(deck.world, *realm);
    if (post != Post::commission)
        return player_behind(deck.world, keeper_of(port).id) ? Refusal{RefusalCode::office_held}
                                                             : Objection{};
    const auto& held = deck.player.office;
    if (held && held->post == post && held->realm == realm->id) return Refusal{RefusalCode::office_held};
    return check_guns_for_commission(deck);
}

// Any port of her realm tells her of its wars, and she has a letter of marque against its enemies.
void renew_commission(World& world, Ship& ship, const Appointment& office) {
    ship.commission_until = world.now() + days(world.rules.navy.commission_days);
    const PortId berth = port_of(world, ship);
    if (!berth) return;
    const Port& port = world.port(berth);
    if (port.fealty.realm != office.realm || port.fealty.occupier) return;
    ship.colours = port.fealty.foes.empty() ? Colours::national : Colours::marque;
    ship.flag = flag_of(world, port);
    ship.foes = port.fealty.foes;
}

}  // namespace

OfficeTerms terms_of_office(const World& world, const Player& player, const Port& port, Post post) {
    const auto& rules = world.rules.careers;
    const RealmId realm = realm_of(world, port);
    const double name = realm ? name_with(player, realm) : regard_of(player, port.id);
    double worst = 0;
    for (const GoodName& other : player.names) worst = lesser(worst, other.value);
    return EnumArray<Post, OfficeTerms>{{{{rules.commission_name, name},
                                          {rules.magistracy_name, name, rules.magistracy_gold},
                                          {rules.haven_name, 0 - worst, rules.haven_gold},
                                          {rules.throne_name, name, rules.throne_gold}}}}[post];
}

double pay_of_office(const Rules& rules, Post post) {
    const auto& pay = rules.careers;
    return EnumArray<Post, double>{{pay.commission_pay, pay.magistracy_pay, 0, pay.throne_pay}}[post];
}

void attend_to_office(World& world, Player& player) {
    if (!player.office) return;
    if (!holds_office(world, player, *player.office)) return leave_office(world, player);
    if (player.office->post == Post::commission)
        renew_commission(world, *commanded_ship(world, player.id), *player.office);
}

void draw_pay(World& world, Player& player) {
    if (!player.office) return;
    const Post post = player.office->post;
    Port& port = world.port(player.office->port);
    const double due = pay_of_office(world.rules, post);
    double pay = 0;
    if (post == Post::commission && !player.laid_up) withdraw(port.fealty.chest, pay, due, Flow::navy);
    if (post == Post::magistracy) withdraw(port, pay, lesser(due, spare_gold(world.rules, port)), Flow::pay);
    if (post == Post::haven) transfer(hoard_of(port), pay, hoard_of(port));
    if (post == Post::throne) withdraw(*world.find(player.office->realm), pay, due, Flow::court);
    enter_in_accounts(player, AccountHeading::pay, pay_in(player, port, pay, pay));
}

void leave_office(World& world, Player& player) {
    if (!player.office) return;
    const Appointment office = *player.office;
    const bool resigns = holds_office(world, player, office);
    if (is_seated(world, office)) seat_new_ruler(world, office);
    player.office.reset();
    Realm* realm = world.find(office.realm);
    if (office.post == Post::throne && realm != nullptr && !player_behind(world, realm->ruler.id))
        set_council_sitting(*realm, true);
    if (Ship* ship = commanded_ship(world, player.id); ship != nullptr && office.post == Post::commission)
        ship->commission_until = world.now();
    tell_player(player, announce(world, EventKind::office_lost,
                                 {.port = &world.port(office.port),
                                  .former = Keeper{office.person ? office.person : player.person, player.name,
                                                   titles[office.post]},
                                  .cause = resigns ? Cause::own_choice : Cause::none,
                                  .subject = name_of(office.post),
                                  .realm = realm}));
}

void rename_in_office(World& world, const Player& player) {
    if (player.office && is_seated(world, *player.office))
        change_ruler(world, *player.office, [&](auto& ruler) { ruler.name = player.name; });
}

Objection check_order(const DeckView& deck, const TakeOffice& order) {
    if (auto refusal = check_quay(deck)) return refusal;
    if (auto refusal = check_vacancy(deck, *deck.port(), order.office)) return refusal;
    const auto [needed, name, price] = terms_of_office(deck.world, deck.player, *deck.port(), order.office);
    if (name < needed) {
        return Refusal{order.office == Post::haven ? RefusalCode::not_feared : RefusalCode::no_name,
                       {},
                       needed * 100 + 0.5};
    }
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    return check_price(deck, price);
}

void carry_out(const Deck& deck, const TakeOffice& order) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const Post post = order.office;
    const RealmId realm =
        post == Post::commission || post == Post::throne ? realm_of(world, port) : RealmId{};
    const double price = terms_of_office(world, player, port, post).price;
    leave_office(world, player);
    double paid = 0;
    if (post == Post::commission) carry_out(deck, TakeCommission{});
    if (post == Post::magistracy) paid = deposit(port, ship.gold, price, Flow::purses);
    if (post == Post::haven) paid = transfer(ship.gold, hoard_of(port), price);
    if (post == Post::throne) paid = deposit(*world.find(realm), ship.gold, price, Flow::purses);
    install(world, player, {post, port.id, realm}, &ship, paid);
}

Objection check_order(const DeckView& deck, const SetAgenda& order) {
    const auto& office = deck.player.office;
    if (!office || office->post == Post::throne || !is_seated(deck.world, *office))
        return Refusal{RefusalCode::no_office};
    if (deck.port() == nullptr || deck.port()->id != office->port)
        return Refusal{RefusalCode::not_at_her_seat};
    const bool lord = office->post == Post::haven;
    if (order.agenda.has_value() == lord || order.war_agenda.has_value() != lord)
        return Refusal{RefusalCode::bad_agenda};
    return std::nullopt;
}

void carry_out(const Deck& deck, const SetAgenda& order) {
    Port& port = deck.quay();
    if (order.agenda) port.magistrate()->agenda = *order.agenda;
    if (order.war_agenda) port.lord()->agenda = *order.war_agenda;
    apply_agenda(deck.world, port);
}

Objection check_intent(const World& world, const LeaveOffice& intent) {
    if (auto refusal = check_player(world, intent.player)) return refusal;
    return find_player(world, intent.player)->office ? Objection{} : Refusal{RefusalCode::no_office};
}

void apply_intent(World& world, const LeaveOffice& intent) {
    leave_office(world, *find_player(world, intent.player));
}

Objection check_intent(const World& world, const GrantThrone& intent) {
    if (auto refusal = check_player(world, intent.id, "id")) return refusal;
    const Realm* realm = world.find(intent.realm);
    if (realm == nullptr) return Refusal{RefusalCode::unknown_realm, "realm"};
    return check_throne(world, *realm);
}

void apply_intent(World& world, const GrantThrone& intent) {
    Player& player = *find_player(world, intent.id);
    leave_office(world, player);
    install(world, player, {Post::throne, world.find(intent.realm)->capital, intent.realm}, nullptr, 0);
}

}  // namespace spindrift::sim
