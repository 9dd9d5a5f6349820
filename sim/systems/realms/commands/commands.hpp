// The check and the effect of each intent in state/realm_intents.hpp. A check goes by what the capital
// believes.
#pragma once

#include "sim/mechanics/realms/mail.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

using Objection = std::optional<Refusal>;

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
