// A realm is a capital with a book. But for `standing`, all of this is what the capital has or believes.
#pragma once

#include "sim/state/abroad.hpp"
#include "sim/state/decision.hpp"
#include "sim/state/dispatch.hpp"

namespace spindrift::sim {

struct Sovereign {
    PersonId id;
    std::string name;
    Tick since = 0;
    double age = 40;
    double skill = 0.5;
    double firmness = 0.5;
    double pomp = 0.5;
    bool has_heir = true;
    SPINDRIFT_FIELDS(id, name, since, age, skill, firmness, pomp, has_heir)
};

// The capital's page for a port that it takes to be its own.
struct Province {
    PortId port;
    Return report;
    Tick heard = 0;           // when it last had word
    Tick sent = -never;       // when it last sent any
    Tick commanded = -never;  // when it last drew up a writ
    std::vector<Writ> writs;  // waiting for a ship
    double debt = 0;          // to its bank
    double bank_gold = 0;     // interest and repayments, waiting likewise
    SPINDRIFT_FIELDS(port, report, heard, sent, commanded, writs, debt, bank_gold)
};

struct PartyVote {
    std::string party;
    double share = 0;
    SPINDRIFT_FIELDS(party, share)
};

struct Election {
    Tick counted = 0;
    std::uint32_t returns = 0;  // ports whose votes came in time
    std::string winner;
    std::vector<PartyVote> results;
    SPINDRIFT_FIELDS(counted, returns, winner, results)
};

struct Research {
    std::string subject;
    double points = 0;
    std::vector<Token> heard_of;
    SPINDRIFT_FIELDS(subject, points, heard_of)
};

// One act of the council, and why.
struct Minute {
    Decision why;
    std::string matter;  // a name in the rules, if it was about one
    SPINDRIFT_FIELDS(why, matter)
};

// The truth, kept by the world. No council reads it.
struct Standing {
    std::vector<PortId> ports;  // sorted
    double score = 0;
    std::uint32_t rank = 0;  // among the realms of its region
    double industry = 0;
    double might = 0;
    Tick great_until = 0;  // 0 unless it is a great power, which anyone may know of itself
    SPINDRIFT_FIELDS(ports, score, rank, industry, might, great_until)
};

// The parts of a council's business.
SPINDRIFT_ENUM(Ministry, politics, learning, treasury, works, diplomacy, war, forces)

struct Realm {
    RealmId id;
    std::string name;
    PortId capital;
    std::uint32_t colour = 0;
    std::uint32_t device = 0;  // the pattern of its flag
    Tick founded = 0;
    Sovereign ruler;
    bool council_sits = true;
    double gold = 0;
    Account gold_account;
    double revenue = 0;  // a day lately, less what its ports and court cost
    double arrears_days = 0;
    double prestige = 0;
    double plurality = 0;
    double suppression = 0;
    // Its government, party, laws and learning are modifiers too, each under its own name.
    std::vector<Modifier> modifiers;
    std::vector<Respite> respites;
    std::vector<std::string> dilemmas;  // events that await a choice
    Statutes statutes;
    Research research;
    std::vector<double> upper_house;  // by ideology
    bool counting = false;            // an election has been called and not yet declared
    Election election;
    Tick next_reform = 0;
    Tick next_appointment = 0;
    Tick next_budget = 0;
    std::vector<Province> provinces;  // sorted by port
    std::vector<Minute> minutes;      // the last few, oldest first
    Standing standing;
    ForeignOffice abroad;
    Admiralty navy;
    EnumArray<Ministry, bool> reserved;  // what a sitting council leaves to its ruler
    bool regency = false;                // its ruler is a player who is away, so the council does everything
    SPINDRIFT_FIELDS(id, name, capital, colour, device, founded, ruler, council_sits, gold, gold_account,
                     revenue, arrears_days, prestige, plurality, suppression, modifiers, respites, dilemmas,
                     statutes, research, upper_house, counting, election, next_reform, next_appointment,
                     next_budget, provinces, minutes, standing, abroad, navy, reserved, regency)

    [[nodiscard]] bool council_holds(Ministry ministry) const {
        return regency || (council_sits && !reserved[ministry]);
    }
};

inline constexpr std::uint32_t realm_colours = 12;
inline constexpr std::uint32_t realm_devices = 8;

}  // namespace spindrift::sim
