// What can be commanded from a throne, of other realms and of its own forces.
#pragma once

#include "sim/state/abroad.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Embassage, improve_relations, insult, offer_alliance, end_alliance, ask_access, give_up_access,
               begin_subsidy, end_subsidy, free_vassal)

struct SendEnvoy {
    static constexpr std::string_view kind = "send_envoy";
    RealmId realm;
    RealmId to;
    Embassage errand{};
    SPINDRIFT_FIELDS(realm, to, errand)
};

// In the order of LetterKind.
SPINDRIFT_ENUM(Overture, alliance, access, call, appeal, peace)

// To accept an appeal is to intervene in a war.
struct AnswerOffer {
    static constexpr std::string_view kind = "answer_offer";
    RealmId realm;
    RealmId from;
    Overture offer{};
    bool accept = true;
    SPINDRIFT_FIELDS(realm, from, offer, accept)
};

// The realm's ports in that port's cluster become a realm of their own, and its vassal.
struct ReleaseVassal {
    static constexpr std::string_view kind = "release_vassal";
    RealmId realm;
    PortId port;
    SPINDRIFT_FIELDS(realm, port)
};

// With no goal, it gives up the one in hand.
struct FabricateCause {
    static constexpr std::string_view kind = "fabricate_cause";
    RealmId realm;
    RealmId against;
    std::string goal;
    SPINDRIFT_FIELDS(realm, against, goal)
};

struct DeclareWar {
    static constexpr std::string_view kind = "declare_war";
    RealmId realm;
    RealmId against;
    std::string goal;
    PortId port;
    SPINDRIFT_FIELDS(realm, against, goal, port)
};

// A defender may also appeal to a great power that owes it nothing.
struct CallAlly {
    static constexpr std::string_view kind = "call_ally";
    RealmId realm;
    WarId war;
    RealmId ally;
    SPINDRIFT_FIELDS(realm, war, ally)
};

struct AddWarGoal {
    static constexpr std::string_view kind = "add_war_goal";
    RealmId realm;
    WarId war;
    std::string goal;
    PortId port;
    SPINDRIFT_FIELDS(realm, war, goal, port)
};

// With no terms it is a white peace, which is all that any but a leader can offer, and for itself alone.
struct OfferPeace {
    static constexpr std::string_view kind = "offer_peace";
    RealmId realm;
    WarId war;
    std::vector<std::uint32_t> terms;  // places among the war's goals, all of one camp
    SPINDRIFT_FIELDS(realm, war, terms)
};

struct SetInfluence {
    static constexpr std::string_view kind = "set_influence";
    RealmId realm;
    RealmId over;
    std::uint32_t priority = 1;
    SPINDRIFT_FIELDS(realm, over, priority)
};

struct UseInfluence {
    static constexpr std::string_view kind = "use_influence";
    RealmId realm;
    RealmId over;
    Intrigue action{};
    RealmId rival;
    SPINDRIFT_FIELDS(realm, over, action, rival)
};

struct InvestAbroad {
    static constexpr std::string_view kind = "invest_abroad";
    RealmId realm;
    PortId port;
    Good good = Good::clothing;
    SPINDRIFT_FIELDS(realm, port, good)
};

// Brings on a crisis over a flashpoint, or over an island that two realms are racing for.
struct PressClaim {
    static constexpr std::string_view kind = "press_claim";
    RealmId realm;
    PortId port;
    SPINDRIFT_FIELDS(realm, port)
};

// With no side, it stands aside.
struct TakeSide {
    static constexpr std::string_view kind = "take_side";
    RealmId realm;
    CrisisId crisis;
    std::optional<Camp> side;
    SPINDRIFT_FIELDS(realm, crisis, side)
};

struct YieldCrisis {
    static constexpr std::string_view kind = "yield_crisis";
    RealmId realm;
    CrisisId crisis;
    SPINDRIFT_FIELDS(realm, crisis)
};

struct BuildShip {
    static constexpr std::string_view kind = "build_ship";
    RealmId realm;
    PortId port;
    HullClass hull_class = HullClass::frigate;
    SPINDRIFT_FIELDS(realm, port, hull_class)
};

// It makes its way to the capital, unless it is to stay as a garrison.
struct RaiseCompany {
    static constexpr std::string_view kind = "raise_company";
    RealmId realm;
    PortId port;
    std::string company;
    bool garrison = false;
    SPINDRIFT_FIELDS(realm, port, company, garrison)
};

// The keel on that port's slip, one of its companies, or one ship that lies at the capital.
SPINDRIFT_ENUM(Unit, keel, company, ship)

struct Disband {
    static constexpr std::string_view kind = "disband";
    RealmId realm;
    PortId port;
    Unit unit{};
    SPINDRIFT_FIELDS(realm, port, unit)
};

struct RecruitLeader {
    static constexpr std::string_view kind = "recruit_leader";
    RealmId realm;
    bool admiral = true;
    SPINDRIFT_FIELDS(realm, admiral)
};

// What is left out stays as it is.
struct SetFooting {
    static constexpr std::string_view kind = "set_footing";
    RealmId realm;
    std::optional<bool> mobilised;
    std::optional<bool> marque;
    std::optional<bool> hunts_rebels;
    SPINDRIFT_FIELDS(realm, mobilised, marque, hunts_rebels)
};

// Out of the ships and companies at the capital, with the transports that it needs.
struct SendSquadron {
    static constexpr std::string_view kind = "send_squadron";
    RealmId realm;
    Task task{};
    PortId port;
    std::uint32_t warships = 0;
    std::uint32_t companies = 0;
    SPINDRIFT_FIELDS(realm, task, port, warships, companies)
};

// It hears at the next of the realm's ports where it calls.
struct RecallSquadron {
    static constexpr std::string_view kind = "recall_squadron";
    RealmId realm;
    SquadronId squadron;
    SPINDRIFT_FIELDS(realm, squadron)
};

// A protectorate becomes a colony, and a colony a state.
struct RaiseColony {
    static constexpr std::string_view kind = "raise_colony";
    RealmId realm;
    PortId port;
    SPINDRIFT_FIELDS(realm, port)
};

}  // namespace spindrift::sim
