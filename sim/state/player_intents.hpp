// What players may ask, and what an operator may do about players. An intent that has a `player` field is
// one that a player may send, in her own name only.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/state/ship.hpp"

namespace spindrift::sim {

// The host makes this from a request to sign on, so that the journal never sees the token.
struct SignOn {
    static constexpr std::string_view kind = "sign_on";
    std::string name;
    std::string token_hash;
    PortId port;           // chosen for her if none
    bool invited = false;  // so she is taken while sign-on is closed
    SPINDRIFT_FIELDS(name, token_hash, port, invited)
};

// What is left out stays as it is.
struct SetSignOn {
    static constexpr std::string_view kind = "set_sign_on";
    std::optional<bool> open;
    std::optional<std::uint32_t> most_players;
    SPINDRIFT_FIELDS(open, most_players)
};

struct RemovePlayer {
    static constexpr std::string_view kind = "remove_player";
    PlayerId id;
    SPINDRIFT_FIELDS(id)
};

struct RenamePlayer {
    static constexpr std::string_view kind = "rename_player";
    PlayerId id;
    std::string name;
    SPINDRIFT_FIELDS(id, name)
};

// The host makes this from a request for a new token, as it does a sign-on.
struct ReplaceToken {
    static constexpr std::string_view kind = "replace_token";
    PlayerId id;
    std::string token_hash;
    SPINDRIFT_FIELDS(id, token_hash)
};

struct StartAgain {
    static constexpr std::string_view kind = "start_again";
    PlayerId player;
    PortId port;
    SPINDRIFT_FIELDS(player, port)
};

struct RecordWave {
    static constexpr std::string_view kind = "record_wave";
    PlayerId player;
    std::uint32_t wave = 0;
    SPINDRIFT_FIELDS(player, wave)
};

// The rest are orders to a ship. `ship` may be left out, and must be the player's own if it is not.

SPINDRIFT_ENUM(Hand, mate, captain)

struct HandOver {
    static constexpr std::string_view kind = "hand_over";
    PlayerId player;
    ShipId ship;
    Hand to{};
    SPINDRIFT_FIELDS(player, ship, to)
};

// She travels to each stop in turn and deals there, out of her own hold and purse.
struct PlanVoyage {
    static constexpr std::string_view kind = "plan_voyage";
    PlayerId player;
    ShipId ship;
    std::vector<OrderedStop> stops;
    SPINDRIFT_FIELDS(player, ship, stops)
};

// Straight for a port or a point, whatever she meets.
struct SailTo {
    static constexpr std::string_view kind = "sail_to";
    PlayerId player;
    ShipId ship;
    PortId port;
    std::optional<Vec2> point;
    SPINDRIFT_FIELDS(player, ship, port, point)
};

// By the lanes, halting when there is reason to.
struct Travel {
    static constexpr std::string_view kind = "travel";
    PlayerId player;
    ShipId ship;
    PortId port;
    std::optional<Vec2> point;
    SPINDRIFT_FIELDS(player, ship, port, point)
};

// What is left out stays as it is, except that a ship lying still makes all sail.
struct Steer {
    static constexpr std::string_view kind = "steer";
    PlayerId player;
    ShipId ship;
    std::optional<double> heading;  // degrees clockwise from north
    std::optional<double> sail;     // 0 to 1
    SPINDRIFT_FIELDS(player, ship, heading, sail)
};

// With no quantity, as much as can be.
struct Buy {
    static constexpr std::string_view kind = "buy";
    PlayerId player;
    ShipId ship;
    std::optional<Good> good;
    std::optional<double> quantity;
    SPINDRIFT_FIELDS(player, ship, good, quantity)
};

struct Sell {
    static constexpr std::string_view kind = "sell";
    PlayerId player;
    ShipId ship;
    std::optional<Good> good;
    std::optional<double> quantity;
    std::optional<double> least_gold;  // that it must fetch, with any reward
    SPINDRIFT_FIELDS(player, ship, good, quantity, least_gold)
};

struct Provision {
    static constexpr std::string_view kind = "provision";
    PlayerId player;
    ShipId ship;
    std::optional<double> days;
    SPINDRIFT_FIELDS(player, ship, days)
};

struct Repair {
    static constexpr std::string_view kind = "repair";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct Arm {
    static constexpr std::string_view kind = "arm";
    PlayerId player;
    ShipId ship;
    std::optional<double> guns;  // in all; with none, as many as can be
    SPINDRIFT_FIELDS(player, ship, guns)
};

struct TakeContract {
    static constexpr std::string_view kind = "take_contract";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

// A commission against the enemies of the port's realm, as well as against pirates.
struct TakeMarque {
    static constexpr std::string_view kind = "take_marque";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct TakeCommission {
    static constexpr std::string_view kind = "take_commission";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct Attack {
    static constexpr std::string_view kind = "attack";
    PlayerId player;
    ShipId ship;
    ShipId target;
    SPINDRIFT_FIELDS(player, ship, target)
};

struct BreakOff {
    static constexpr std::string_view kind = "break_off";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct AimAt {
    static constexpr std::string_view kind = "aim";
    PlayerId player;
    ShipId ship;
    Aim at{};
    SPINDRIFT_FIELDS(player, ship, at)
};

struct Strike {
    static constexpr std::string_view kind = "strike";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

struct RaiseBlackFlag {
    static constexpr std::string_view kind = "raise_black_flag";
    PlayerId player;
    ShipId ship;
    SPINDRIFT_FIELDS(player, ship)
};

}  // namespace spindrift::sim
