// What a player may ask about her absence, her property and her office. See player_intents.hpp for `player`
// and `ship`.
#pragma once

#include "sim/state/career.hpp"
#include "sim/state/estate.hpp"

namespace spindrift::sim {

// At sea, a merchant makes for the nearest port first.
struct LayUp {
    static constexpr std::string_view kind = "lay_up";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

// What is left out stays as it is.
struct SetStandingOrders {
    static constexpr std::string_view kind = "set_standing_orders";
    PlayerId player;
    std::optional<double> boldness;
    std::optional<double> bank_above;   // -1 to bank nothing
    std::optional<double> lay_up_days;  // -1 for never
    std::optional<bool> make_good;
    std::optional<bool> keep_prizes;
    SPINDRIFT_FIELDS(player, boldness, bank_above, lay_up_days, make_good, keep_prizes)
};

// Unless it is for her fleet, she moves into it and the old hull goes in part payment.
struct BuyHull {
    static constexpr std::string_view kind = "buy_hull";
    PlayerId player;
    ShipId ship;
    HullClass hull_class = HullClass::brig;
    bool for_fleet = false;
    SPINDRIFT_FIELDS(player, ship, hull_class, for_fleet)
};

struct SellHull {
    static constexpr std::string_view kind = "sell_hull";
    PlayerId player;
    ShipId consort;
    SPINDRIFT_FIELDS(player, consort)
};

struct RefitHull {
    static constexpr std::string_view kind = "refit";
    PlayerId player;
    ShipId ship;
    Improvement improvement{};
    SPINDRIFT_FIELDS(player, ship, improvement)
};

struct ShiftFlag {
    static constexpr std::string_view kind = "shift_flag";
    PlayerId player;
    ShipId ship;
    ShipId consort;
    SPINDRIFT_FIELDS(player, ship, consort)
};

// Sailed round and round. With one stop she goes there and stays, and with none she stays at her next port.
struct SetRoute {
    static constexpr std::string_view kind = "set_route";
    PlayerId player;
    ShipId consort;
    std::vector<OrderedStop> stops;
    double purse = 0;
    SPINDRIFT_FIELDS(player, consort, stops, purse)
};

// With no gold or quantity, each of these deals in as much as can be.
struct DepositGold {
    static constexpr std::string_view kind = "deposit";
    PlayerId player;
    ShipId ship;
    std::optional<double> gold;
    SPINDRIFT_FIELDS(player, ship, gold)
};

struct WithdrawGold {
    static constexpr std::string_view kind = "withdraw";
    PlayerId player;
    ShipId ship;
    std::optional<double> gold;
    SPINDRIFT_FIELDS(player, ship, gold)
};

struct BorrowGold {
    static constexpr std::string_view kind = "borrow";
    PlayerId player;
    ShipId ship;
    std::optional<double> gold;
    SPINDRIFT_FIELDS(player, ship, gold)
};

struct RepayGold {
    static constexpr std::string_view kind = "repay";
    PlayerId player;
    ShipId ship;
    std::optional<double> gold;
    SPINDRIFT_FIELDS(player, ship, gold)
};

struct StoreGoods {
    static constexpr std::string_view kind = "store";
    PlayerId player;
    ShipId ship;
    std::optional<Good> good;
    std::optional<double> quantity;
    SPINDRIFT_FIELDS(player, ship, good, quantity)
};

struct LoadGoods {
    static constexpr std::string_view kind = "load";
    PlayerId player;
    ShipId ship;
    std::optional<Good> good;
    std::optional<double> quantity;
    SPINDRIFT_FIELDS(player, ship, good, quantity)
};

// Her own hull, unless she names one of her fleet's.
struct Insure {
    static constexpr std::string_view kind = "insure";
    PlayerId player;
    ShipId ship;
    ShipId consort;
    SPINDRIFT_FIELDS(player, ship, consort)
};

// Enlarges it, if she has one there.
struct BuyWarehouse {
    static constexpr std::string_view kind = "buy_warehouse";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct BuyShares {
    static constexpr std::string_view kind = "buy_shares";
    PlayerId player;
    ShipId ship;
    Good good = Good::clothing;
    std::uint32_t shares = 1;
    SPINDRIFT_FIELDS(player, ship, good, shares)
};

struct SellShares {
    static constexpr std::string_view kind = "sell_shares";
    PlayerId player;
    ShipId ship;
    Good good = Good::clothing;
    std::uint32_t shares = 1;
    SPINDRIFT_FIELDS(player, ship, good, shares)
};

struct TakeOffice {
    static constexpr std::string_view kind = "take_office";
    PlayerId player;
    ShipId ship;
    Post office{};
    SPINDRIFT_FIELDS(player, ship, office)
};

struct LeaveOffice {
    static constexpr std::string_view kind = "leave_office";
    PlayerId player;
    SPINDRIFT_FIELDS(player)
};

// A magistrate gives the first, and a haven's lord the second.
struct SetAgenda {
    static constexpr std::string_view kind = "set_agenda";
    PlayerId player;
    ShipId ship;
    std::optional<Agenda> agenda;
    std::optional<WarAgenda> war_agenda;
    SPINDRIFT_FIELDS(player, ship, agenda, war_agenda)
};

// The host's gift.
struct GrantThrone {
    static constexpr std::string_view kind = "grant_throne";
    PlayerId id;
    RealmId realm;
    SPINDRIFT_FIELDS(id, realm)
};

}  // namespace spindrift::sim
