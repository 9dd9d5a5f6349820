#include "sim/pipeline/intents.hpp"

#include "sim/mechanics/estates/renown.hpp"
#include "sim/pipeline/aftermath.hpp"
#include "sim/systems/lanes/reweave.hpp"
#include "sim/systems/players/intents.hpp"
#include "sim/systems/realms/commands/commands.hpp"
#include "sim/systems/trade/set_voyage.hpp"
#include "sim/systems/visitations/visitations.hpp"

namespace spindrift::sim {

std::optional<Refusal> check(const World& world, const Intent& intent) {
    return std::visit([&](const auto& kind) { return check_intent(world, kind); }, intent);
}

double outlay_for(const World& world, const Intent& intent) {
    return std::visit(
        [&](const auto& kind) {
            if constexpr (requires(const Realm& realm) { outlay(world, realm, kind); }) {
                if (const Realm* realm = world.find(kind.realm)) return outlay(world, *realm, kind);
            }
            return 0.0;
        },
        intent);
}

bool is_hers_to_send(const World& world, PlayerId sender, const Intent& intent) {
    const Player* player = find_player(world, sender);
    if (player == nullptr) return false;
    return std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (RealmCommand<Kind>) {
                const Realm* realm = realm_ruled_by(world, *player);
                return realm != nullptr && realm->id == kind.realm;
            } else if constexpr (requires { kind.player; }) {
                return kind.player == sender;
            }
            return false;
        },
        intent);
}

bool is_realm_command(const Intent& intent) {
    return std::visit([]<class Kind>(const Kind& /*kind*/) { return RealmCommand<Kind>; }, intent);
}

void apply(World& world, const Intent& intent) {
    std::visit([&](const auto& kind) { apply_intent(world, kind); }, intent);
    settle_after_intent(world);
}

}  // namespace spindrift::sim
