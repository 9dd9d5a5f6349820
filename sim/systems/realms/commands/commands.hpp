// The check and the effect of each intent in state/realm_intents.hpp and state/war_intents.hpp. A check goes
// by what the capital believes.
#pragma once

#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

using Objection = std::optional<Refusal>;

inline Refusal hindered(Hindrance by, std::string_view field, double limit = 0,
                        RefusalCode code = RefusalCode::not_possible) {
    return {code, field, limit, by};
}

inline Objection check_conditions(const Vantage& vantage, const Conditions& conditions,
                                  std::string_view field) {
    for (const Condition& condition : conditions) {
        if (!holds(vantage, condition))
            return Refusal{RefusalCode::not_possible, field, 0, Hindrance::unmet_condition, &condition};
    }
    return std::nullopt;
}

// The gold that a command takes from the treasury. It is 0 for one that names nothing to be bought.
double outlay(const World& world, const Realm& realm, const BuildWork& command);
double outlay(const World& world, const Realm& realm, const BuildWorkshop& command);
double outlay(const World& world, const Realm& realm, const RestoreOrder& command);
double outlay(const World& world, const Realm& realm, const TakeDecision& command);
double outlay(const World& world, const Realm& realm, const InvestAbroad& command);
double outlay(const World& world, const Realm& realm, const BuildShip& command);
double outlay(const World& world, const Realm& realm, const RaiseCompany& command);
double outlay(const World& world, const Realm& realm, const SendSquadron& command);

// purse.cpp
Objection check_command(const World& world, const Realm& realm, const SetBudget& command);
Objection check_command(const World& world, const Realm& realm, const SetStockpile& command);
Objection check_command(const World& world, const Realm& realm, const TakeLoan& command);
Objection check_command(const World& world, const Realm& realm, const RepayLoan& command);
Objection check_command(const World& world, const Realm& realm, const BuildWork& command);
Objection check_command(const World& world, const Realm& realm, const BuildWorkshop& command);
Objection check_command(const World& world, const Realm& realm, const CloseWorkshop& command);
Objection check_command(const World& world, const Realm& realm, const SetWorkshop& command);
Objection check_command(const World& world, const Realm& realm, const RestoreOrder& command);
void ordain(World& world, Realm& realm, const SetBudget& command);
void ordain(World& world, Realm& realm, const SetStockpile& command);
void ordain(World& world, Realm& realm, const TakeLoan& command);
void ordain(World& world, Realm& realm, const RepayLoan& command);
void ordain(World& world, Realm& realm, const BuildWork& command);
void ordain(World& world, Realm& realm, const BuildWorkshop& command);
void ordain(World& world, Realm& realm, const CloseWorkshop& command);
void ordain(World& world, Realm& realm, const SetWorkshop& command);
void ordain(World& world, Realm& realm, const RestoreOrder& command);
// Whether a writ can be drawn for that port at all.
Objection check_province(const Realm& realm, PortId port);
Objection check_means(const Realm& realm, double cost);
void send(World& world, Realm& realm, PortId port, const Writ& writ);

// politics.cpp
Objection check_command(const World& world, const Realm& realm, const SetFocus& command);
Objection check_command(const World& world, const Realm& realm, const StartResearch& command);
Objection check_command(const World& world, const Realm& realm, const CallElection& command);
Objection check_command(const World& world, const Realm& realm, const AppointParty& command);
Objection check_command(const World& world, const Realm& realm, const EnactReform& command);
Objection check_command(const World& world, const Realm& realm, const TakeCharter& command);
Objection check_command(const World& world, const Realm& realm, const SuppressMovement& command);
Objection check_command(const World& world, const Realm& realm, const TakeDecision& command);
Objection check_command(const World& world, const Realm& realm, const ChooseOption& command);
Objection check_command(const World& world, const Realm& realm, const SetCouncil& command);
Objection check_command(const World& world, const Realm& realm, const SetRegency& command);
void ordain(World& world, Realm& realm, const SetFocus& command);
void ordain(World& world, Realm& realm, const StartResearch& command);
void ordain(World& world, Realm& realm, const CallElection& command);
void ordain(World& world, Realm& realm, const AppointParty& command);
void ordain(World& world, Realm& realm, const EnactReform& command);
void ordain(World& world, Realm& realm, const TakeCharter& command);
void ordain(World& world, Realm& realm, const SuppressMovement& command);
void ordain(World& world, Realm& realm, const TakeDecision& command);
void ordain(World& world, Realm& realm, const ChooseOption& command);
void ordain(World& world, Realm& realm, const SetCouncil& command);
void ordain(World& world, Realm& realm, const SetRegency& command);

// diplomacy.cpp
Objection check_command(const World& world, const Realm& realm, const SendEnvoy& command);
Objection check_command(const World& world, const Realm& realm, const AnswerOffer& command);
Objection check_command(const World& world, const Realm& realm, const ReleaseVassal& command);
Objection check_command(const World& world, const Realm& realm, const SetInfluence& command);
Objection check_command(const World& world, const Realm& realm, const UseInfluence& command);
Objection check_command(const World& world, const Realm& realm, const InvestAbroad& command);
void ordain(World& world, Realm& realm, const SendEnvoy& command);
void ordain(World& world, Realm& realm, const AnswerOffer& command);
void ordain(World& world, Realm& realm, const ReleaseVassal& command);
void ordain(World& world, Realm& realm, const SetInfluence& command);
void ordain(World& world, Realm& realm, const UseInfluence& command);
void ordain(World& world, Realm& realm, const InvestAbroad& command);
Objection check_known(const Realm& realm, RealmId other, std::string_view field);
Objection check_points(const Realm& realm);

// war.cpp
Objection check_command(const World& world, const Realm& realm, const FabricateCause& command);
Objection check_command(const World& world, const Realm& realm, const DeclareWar& command);
Objection check_command(const World& world, const Realm& realm, const CallAlly& command);
Objection check_command(const World& world, const Realm& realm, const AddWarGoal& command);
Objection check_command(const World& world, const Realm& realm, const OfferPeace& command);
void ordain(World& world, Realm& realm, const FabricateCause& command);
void ordain(World& world, Realm& realm, const DeclareWar& command);
void ordain(World& world, Realm& realm, const CallAlly& command);
void ordain(World& world, Realm& realm, const AddWarGoal& command);
void ordain(World& world, Realm& realm, const OfferPeace& command);
// The answers to a call or an appeal, and to an offer of peace.
Objection check_joining(const World& world, const Realm& realm, const Letter& call);
void answer_call(World& world, Realm& realm, const Letter& call);
void make_peace(World& world, Realm& realm, const Letter& offer);
void refuse_peace(World& world, Realm& realm, const Letter& offer);
// Whether it may pursue that goal against that realm, and at that port.
Objection check_target(const World& world, const Realm& realm, RealmId against, const WarAim* aim);
Objection check_goal_port(const World& world, const Realm& realm, RealmId against, const WarAim& aim,
                          PortId port);

// crises.cpp
Objection check_command(const World& world, const Realm& realm, const PressClaim& command);
Objection check_command(const World& world, const Realm& realm, const TakeSide& command);
Objection check_command(const World& world, const Realm& realm, const YieldCrisis& command);
void ordain(World& world, Realm& realm, const PressClaim& command);
void ordain(World& world, Realm& realm, const TakeSide& command);
void ordain(World& world, Realm& realm, const YieldCrisis& command);

// forces.cpp
Objection check_command(const World& world, const Realm& realm, const BuildShip& command);
Objection check_command(const World& world, const Realm& realm, const RaiseCompany& command);
Objection check_command(const World& world, const Realm& realm, const Disband& command);
Objection check_command(const World& world, const Realm& realm, const RecruitLeader& command);
Objection check_command(const World& world, const Realm& realm, const SetFooting& command);
Objection check_command(const World& world, const Realm& realm, const SendSquadron& command);
Objection check_command(const World& world, const Realm& realm, const RecallSquadron& command);
Objection check_command(const World& world, const Realm& realm, const RaiseColony& command);
void ordain(World& world, Realm& realm, const BuildShip& command);
void ordain(World& world, Realm& realm, const RaiseCompany& command);
void ordain(World& world, Realm& realm, const Disband& command);
void ordain(World& world, Realm& realm, const RecruitLeader& command);
void ordain(World& world, Realm& realm, const SetFooting& command);
void ordain(World& world, Realm& realm, const SendSquadron& command);
void ordain(World& world, Realm& realm, const RecallSquadron& command);
void ordain(World& world, Realm& realm, const RaiseColony& command);

template <class Command>
concept RealmCommand =
    requires(World& world, Realm& realm, const Command& command) { ordain(world, realm, command); };

template <RealmCommand Command>
Objection check_intent(const World& world, const Command& command) {
    const Realm* realm = world.find(command.realm);
    if (realm == nullptr) return Refusal{RefusalCode::unknown_realm, "realm"};
    return check_command(world, *realm, command);
}

// The capital obeys at once, and every other port when a ship brings it word.
template <RealmCommand Command>
void apply_intent(World& world, const Command& command) {
    Realm& realm = *world.find(command.realm);
    ordain(world, realm, command);
    confer(world, realm, world.port(realm.capital));
}

}  // namespace spindrift::sim
