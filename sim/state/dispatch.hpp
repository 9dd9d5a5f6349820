// What passes between a capital and its ports, all of it in real hulls.
#pragma once

#include "sim/core/ids.hpp"
#include "sim/state/ledger.hpp"
#include "sim/state/quarrel.hpp"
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

// How ready a realm is for war.
struct Footing {
    bool mobilised = false;
    bool marque = false;  // its ports may send privateers after its enemies' merchants
    double supply = 1;    // the share of what its ships and companies need that they get
    SPINDRIFT_FIELDS(mobilised, marque, supply)
};

SPINDRIFT_ENUM(Tenure, state, colony, protectorate)

// What anyone can see and hear of a port's allegiance, there or from one of its ships.
struct Flag {
    PortId port;
    RealmId realm;
    Tick seen = 0;
    float renown = 0;
    Token rebels = no_token;  // who hold it
    Token lore = no_token;    // something that its people know, and talk of
    std::uint8_t fort = 0;
    std::uint8_t companies = 0;
    std::uint8_t tension = 0;  // in 255ths
    Repute repute;
    SPINDRIFT_FIELDS(port, realm, seen, renown, rebels, lore, fort, companies, tension, repute)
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
    Repute repute;
    Footing footing;
    std::vector<RealmId> foes;
    std::vector<RealmId> truces;
    std::vector<RealmId> customs;  // of its sphere, whose ships pay no tariff and are served as allies
    std::vector<Cession> cessions;
    std::vector<SquadronId> recalled;
    SPINDRIFT_FIELDS(issued, marks, effects, budget, stockpile, focuses, polling, borrowing, creed, renown,
                     survey, repute, footing, foes, truces, customs, cessions, recalled)
};

SPINDRIFT_ENUM(WritKind, build_work, build_workshop, close_workshop, set_workshop, suppress, restore_order,
               outcome, build_ship, raise_company, break_up_keel, disband_company, raise_colony)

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
    HullClass hull_class{};
    Token company = no_token;
    bool garrison = false;
    SPINDRIFT_FIELDS(kind, gold, work, good, subsidised, hires_first, cause, outcome, hull_class, company,
                     garrison)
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
    std::vector<Flag> sightings;    // of ports that are not its realm's
    PortId ruin;                    // the nearest that it has heard of
    Tenure tenure{};
    RealmId occupier;
    std::vector<RealmId> assailants;
    double companies = 0;  // its realm's, levies apart
    double invaders = 0;   // companies of enemies or rebels
    double men_lost = 0;   // since its last return, and the war score of the battles that they fell in
    double battles = 0;
    bool has_keel = false;
    SPINDRIFT_FIELDS(written, obeying, readings, accounts, balance, voters, wealthy, ballot, movements,
                     held_by, workshops, venture, wanted, levels, costs, sightings, ruin, tenure, occupier,
                     assailants, companies, invaders, men_lost, battles, has_keel)
};

// Orders from a capital, a return to it, or a letter to another.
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
    std::optional<Letter> letter;
    SPINDRIFT_FIELDS(realm, from, to, sent, gold, bank_gold, owed, statutes, writs, report, letter)
};

inline double gold_in(const std::vector<Writ>& writs) {
    double gold = 0;
    for (const Writ& writ : writs) gold += writ.gold;
    return gold;
}

inline double gold_in(const Dispatch& dispatch) {
    return dispatch.gold + dispatch.bank_gold + gold_in(dispatch.writs);
}

// What a ship's home has learned to build into her, as factors.
struct Fittings {
    float speed = 1;
    float guns = 1;
    float seaworthiness = 1;
    float thrift = 1;
    SPINDRIFT_FIELDS(speed, guns, seaworthiness, thrift)
};

}  // namespace spindrift::sim
