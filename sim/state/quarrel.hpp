// What realms fall out over, and what they write to each other.
#pragma once

#include "sim/state/arms.hpp"
#include "sim/state/goods.hpp"

namespace spindrift::sim {

// What a war goal does, if it is won. Those up to `colony` name a port.
SPINDRIFT_ENUM(Demand, port, cluster, liberation, colony, annexation, vassalage, independence, sphere,
               reparations, disarmament, humiliation, government, status_quo)

constexpr bool names_a_port(Demand demand) {
    return demand <= Demand::colony;
}

struct Belligerent {
    RealmId realm;
    PortId capital;
    std::string name;
    SPINDRIFT_FIELDS(realm, capital, name)
};

// One leader's demand on the other.
struct WarGoal {
    std::string name;  // in the rules
    Demand demand{};
    Camp camp{};
    PortId port;
    double cost = 0;     // in war score
    double ticking = 0;  // the score that time has added, for its camp
    SPINDRIFT_FIELDS(name, demand, camp, port, cost, ticking)
};

struct Sides {
    EnumArray<Camp, std::vector<Belligerent>> camps;  // the first of each leads it
    std::vector<WarGoal> goals;
    SPINDRIFT_FIELDS(camps, goals)

    [[nodiscard]] const Belligerent& leader(Camp camp) const { return camps[camp].front(); }

    [[nodiscard]] bool holds(Camp camp, RealmId realm) const {
        for (const Belligerent& member : camps[camp]) {
            if (member.realm == realm) return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<Camp> camp_of(RealmId realm) const {
        if (holds(Camp::attackers, realm)) return Camp::attackers;
        return holds(Camp::defenders, realm) ? std::optional(Camp::defenders) : std::nullopt;
    }
};

// The parts of a war score, each for the attackers.
struct Reckoning {
    double battles = 0;
    double occupation = 0;
    double ticking = 0;
    SPINDRIFT_FIELDS(battles, occupation, ticking)
};

// A war, or else a crisis, as one capital understands it.
struct Quarrel {
    WarId war;
    CrisisId crisis;
    Tick began = 0;
    Sides sides;
    Tick stirred = 0;  // when it last had news of fighting
    Tick offered = 0;  // when it last offered terms

    std::vector<PortId> taken;  // by its squadrons' reports
    PortId besieged;            // where one of them left troops ashore
    Reckoning reckoning;
    SPINDRIFT_FIELDS(war, crisis, began, sides, stirred, offered, taken, besieged, reckoning)
};

// What a realm gives out about itself.
struct Repute {
    PortId capital;
    RealmId patron;  // the great power in whose sphere it lies
    Token government = no_token;
    float might = 0;  // as its ruler boasts of it
    float infamy = 0;
    std::uint16_t ports = 0;
    bool great = false;
    SPINDRIFT_FIELDS(capital, patron, government, might, infamy, ports, great)
};

// What a court thinks of a great power's embassy.
SPINDRIFT_ENUM(Favour, hostile, opposed, neutral, cordial, friendly)
SPINDRIFT_ENUM(Intrigue, raise_regard, add_to_sphere, remove_from_sphere, lower_regard, discredit, expel, ban)

// The first five await an answer.
SPINDRIFT_ENUM(LetterKind, alliance, access, call, appeal, peace, acceptance, refusal, renunciation, goodwill,
               insult, payment, investment, homage, release, declaration, tidings, treaty, intrigue, slight)

struct Letter {
    LetterKind kind{};
    RealmId from;
    RealmId to;
    Repute repute;
    Tick written = 0;
    LetterKind about{};          // what it accepts, refuses or renounces
    Quarrel quarrel;             // its ids and sides, if it is about one
    std::vector<WarGoal> terms;  // of a peace or a treaty
    RealmId third;               // who leaves a war by a treaty, or whom an intrigue is against
    Intrigue intrigue{};
    PortId port;
    Good good{};
    double gold = 0;  // that came with it
    SPINDRIFT_FIELDS(kind, from, to, repute, written, about, quarrel, terms, third, intrigue, port, good,
                     gold)
};

// A port that is to pass to another realm or, with none, to a new one ruled from `seat`.
struct Cession {
    PortId port;
    RealmId to;
    PortId seat;
    RealmId liege;  // of the new realm
    SPINDRIFT_FIELDS(port, to, seat, liege)
};

}  // namespace spindrift::sim
