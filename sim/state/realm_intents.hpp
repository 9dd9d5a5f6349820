// What can be commanded from a throne. A council chooses among these, a player may send any for the realm
// that she rules, and an admin for any realm.
#pragma once

#include "sim/state/realm.hpp"

namespace spindrift::sim {

// What is left out stays as it is.
struct SetBudget {
    static constexpr std::string_view kind = "set_budget";
    RealmId realm;
    EnumArray<Stratum, std::optional<double>> taxes;
    std::optional<double> tariff;
    EnumArray<Service, std::optional<double>> spending;
    SPINDRIFT_FIELDS(realm, taxes, tariff, spending)
};

struct SetStockpile {
    static constexpr std::string_view kind = "set_stockpile";
    RealmId realm;
    Good good = Good::food;
    double per_head = 0;
    SPINDRIFT_FIELDS(realm, good, per_head)
};

struct TakeLoan {
    static constexpr std::string_view kind = "take_loan";
    RealmId realm;
    double gold = 0;
    SPINDRIFT_FIELDS(realm, gold)
};

struct RepayLoan {
    static constexpr std::string_view kind = "repay_loan";
    RealmId realm;
    double gold = 0;
    SPINDRIFT_FIELDS(realm, gold)
};

struct BuildWork {
    static constexpr std::string_view kind = "build_work";
    RealmId realm;
    PortId port;
    Work work = Work::harbour;
    SPINDRIFT_FIELDS(realm, port, work)
};

// Enlarges the workshop, if the port has one of that trade.
struct BuildWorkshop {
    static constexpr std::string_view kind = "build_workshop";
    RealmId realm;
    PortId port;
    Good good = Good::clothing;
    SPINDRIFT_FIELDS(realm, port, good)
};

struct CloseWorkshop {
    static constexpr std::string_view kind = "close_workshop";
    RealmId realm;
    PortId port;
    Good good = Good::clothing;
    SPINDRIFT_FIELDS(realm, port, good)
};

struct SetWorkshop {
    static constexpr std::string_view kind = "set_workshop";
    RealmId realm;
    PortId port;
    Good good = Good::clothing;
    bool subsidised = false;
    bool hires_first = false;
    SPINDRIFT_FIELDS(realm, port, good, subsidised, hires_first)
};

// For the realm's ports in that port's cluster. With no name, it lifts the focus there.
struct SetFocus {
    static constexpr std::string_view kind = "set_focus";
    RealmId realm;
    PortId port;
    std::string focus;
    SPINDRIFT_FIELDS(realm, port, focus)
};

struct StartResearch {
    static constexpr std::string_view kind = "start_research";
    RealmId realm;
    std::string technology;
    SPINDRIFT_FIELDS(realm, technology)
};

struct CallElection {
    static constexpr std::string_view kind = "call_election";
    RealmId realm;
    SPINDRIFT_FIELDS(realm)
};

struct AppointParty {
    static constexpr std::string_view kind = "appoint_party";
    RealmId realm;
    std::string party;
    SPINDRIFT_FIELDS(realm, party)
};

struct EnactReform {
    static constexpr std::string_view kind = "enact_reform";
    RealmId realm;
    std::string law;
    SPINDRIFT_FIELDS(realm, law)
};

struct TakeCharter {
    static constexpr std::string_view kind = "take_charter";
    RealmId realm;
    std::string government;
    SPINDRIFT_FIELDS(realm, government)
};

struct SuppressMovement {
    static constexpr std::string_view kind = "suppress_movement";
    RealmId realm;
    std::string cause;
    SPINDRIFT_FIELDS(realm, cause)
};

struct RestoreOrder {
    static constexpr std::string_view kind = "restore_order";
    RealmId realm;
    PortId port;
    SPINDRIFT_FIELDS(realm, port)
};

struct TakeDecision {
    static constexpr std::string_view kind = "take_decision";
    RealmId realm;
    std::string decision;
    SPINDRIFT_FIELDS(realm, decision)
};

struct ChooseOption {
    static constexpr std::string_view kind = "choose_option";
    RealmId realm;
    std::string event;
    std::string option;
    SPINDRIFT_FIELDS(realm, event, option)
};

// While its council does not sit, a realm does only what it is told.
struct SetCouncil {
    static constexpr std::string_view kind = "set_council";
    RealmId realm;
    bool sits = true;
    std::optional<std::vector<Ministry>> offices;  // those that it holds while it sits; all, if left out
    SPINDRIFT_FIELDS(realm, sits, offices)
};

// The host sends this as a realm's player goes away, and as she returns.
struct SetRegency {
    static constexpr std::string_view kind = "set_regency";
    RealmId realm;
    bool regency = true;
    SPINDRIFT_FIELDS(realm, regency)
};

}  // namespace spindrift::sim
