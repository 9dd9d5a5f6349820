// What passes between a capital and its ports, all of it in real hulls.
#pragma once

#include "sim/core/ids.hpp"
#include "sim/state/ledger.hpp"
#include "sim/state/script.hpp"
#include "sim/state/works.hpp"
#include "sim/state/workshop.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Service, schools, administration, relief, arms)

struct Budget {
    EnumArray<Stratum, double> taxes{{0.15, 0.15, 0.15}};
    double tariff = 0.05;
    EnumArray<Service, double> spending{{0.4, 0.5, 0.2, 0.4}};  // out of the most that can be spent
    SPINDRIFT_FIELDS(taxes, tariff, spending)
};

struct Emphasis {
    std::uint32_t cluster = 0;
    Token focus = no_token;
    SPINDRIFT_FIELDS(cluster, focus)
};

// A realm's standing orders, and what it says of itself. Every dispatch from the capital repeats them.
struct Statutes {
    Tick issued = -1;          // when they last changed; -1 at a port that has had none
    std::vector<Token> marks;  // the names of all that is in force, sorted
    EnumArray<Stat, double> effects;
    Budget budget;
    Goods stockpile;  // a head
    std::vector<Emphasis> focuses;
    Tick polling = 0;      // the last election called
    double borrowing = 0;  // what each bank is asked to have lent
    Creed creed{};
    double renown = 0;
    Readings survey;  // the realm as its capital believes it to be
    SPINDRIFT_FIELDS(issued, marks, effects, budget, stockpile, focuses, polling, borrowing, creed, renown,
                     survey)
};

SPINDRIFT_ENUM(WritKind, build_work, build_workshop, close_workshop, set_workshop, suppress, restore_order,
               outcome)

// An order to do one thing, once. It is not repeated if it is lost.
struct Writ {
    WritKind kind{};
    double gold = 0;
    Work work{};
    Good good{};
    bool subsidised = false;
    bool hires_first = false;
    Token cause = no_token;
    Outcome outcome;
    SPINDRIFT_FIELDS(kind, gold, work, good, subsidised, hires_first, cause, outcome)
};

struct Movement {
    Token cause = no_token;
    double people = 0;
    double bitterness = 0;  // from being ignored or put down
    double radicalism = 0;  // at 1 its people take up arms
    SPINDRIFT_FIELDS(cause, people, bitterness, radicalism)
};

struct Ballot {
    Tick polled = 0;
    std::vector<double> votes;  // for each party in the rules
    SPINDRIFT_FIELDS(polled, votes)
};

// A port's account of itself.
struct Return {
    Tick written = -1;
    Tick obeying = -1;  // when its statutes were issued
    Readings readings;
    EnumArray<Flow, float> accounts;  // a day of the crown's chest there
    double balance = 0;               // its takings less its bills, a day
    std::vector<double> voters;       // by ideology
    std::vector<double> wealthy;
    Ballot ballot;
    std::vector<Movement> movements;
    Token held_by = no_token;
    std::vector<Workshop> workshops;
    std::optional<Good> venture;  // the trade that promises best, if there is room for it
    std::optional<Work> wanted;   // the work that it most needs, if the crown is building nothing there
    EnumArray<Work, std::uint32_t> levels;
    EnumArray<Work, double> costs;  // of the next level
    std::vector<Token> lore;        // foreign learning that it has heard of
    SPINDRIFT_FIELDS(written, obeying, readings, accounts, balance, voters, wealthy, ballot, movements,
                     held_by, workshops, venture, wanted, levels, costs, lore)
};

// Orders from a capital, or else a return to it.
struct Dispatch {
    RealmId realm;

    PortId from;
    PortId to;
    Tick sent = 0;
    double gold = 0;       // tribute, or a remittance
    double bank_gold = 0;  // a loan to the crown, or what it pays on one
    double owed = 0;       // to the bank there, by the capital's books
    std::optional<Statutes> statutes;
    std::vector<Writ> writs;
    std::optional<Return> report;
    SPINDRIFT_FIELDS(realm, from, to, sent, gold, bank_gold, owed, statutes, writs, report)
};

inline double gold_in(const std::vector<Writ>& writs) {
    double gold = 0;
    for (const Writ& writ : writs) gold += writ.gold;
    return gold;
}

inline double gold_in(const Dispatch& dispatch) {
    return dispatch.gold + dispatch.bank_gold + gold_in(dispatch.writs);
}

// What anyone can see and hear of a port's allegiance, there or from one of its ships.
struct Flag {
    PortId port;
    RealmId realm;
    Tick seen = 0;
    float renown = 0;
    Token rebels = no_token;  // who hold it
    Token lore = no_token;    // something that its people know, and talk of
    SPINDRIFT_FIELDS(port, realm, seen, renown, rebels, lore)
};

// What a ship's home has learned to build into her, as factors.
struct Fittings {
    float speed = 1;
    float guns = 1;
    float seaworthiness = 1;
    float thrift = 1;
    SPINDRIFT_FIELDS(speed, guns, seaworthiness, thrift)
};

}  // namespace spindrift::sim
