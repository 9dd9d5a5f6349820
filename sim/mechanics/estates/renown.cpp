#include "sim/mechanics/estates/renown.hpp"

#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_names = 16;
constexpr double fame_of_a_name = 1000;

// A deed is talked of whether or not any realm takes note of it.
void change_name(Player& player, RealmId realm, double change) {
    (change > 0 ? player.fame : player.infamy) += magnitude(change) * fame_of_a_name;
    if (!realm) return;
    auto& names = player.names;
    const double value = clamp(name_with(player, realm) + change, -1, 1);
    std::erase_if(names, [&](const GoodName& name) { return name.realm == realm; });
    if (names.size() >= most_names)
        names.erase(
            std::ranges::min_element(names, {}, [](const GoodName& name) { return magnitude(name.value); }));
    names.insert(std::ranges::lower_bound(names, realm, {}, &GoodName::realm), {realm, value});
}

}  // namespace

double name_with(const Player& player, RealmId realm) {
    const auto found = std::ranges::find(player.names, realm, &GoodName::realm);
    return found != player.names.end() ? found->value : 0;
}

void earn_name(const World& world, Player& player, PortId port, double regard) {
    change_regard(player, port, regard);
    change_name(player, realm_of(world, world.port(port)), regard * world.rules.careers.name_share);
}

void note_victory(World& world, const Ship& victor, const Ship& beaten) {
    Player* player = victor.player && !beaten.player ? find_player(world, victor.player) : nullptr;
    if (player == nullptr) return;
    const auto& rules = world.rules.careers;
    const auto realm_at_home = [&](const Ship& ship) {
        return ship.home ? realm_of(world, world.port(ship.home)) : RealmId{};
    };
    if (victor.role != Role::pirate) change_name(*player, realm_at_home(victor), rules.victory_name);
    if (beaten.role != Role::pirate) change_name(*player, realm_at_home(beaten), -rules.plunder_name);
}

const Realm* realm_ruled_by(const World& world, const Player& player) {
    if (!player.office || player.office->post != Post::throne || !world.rules.careers.thrones) return nullptr;
    const Realm* realm = world.find(player.office->realm);
    return realm != nullptr && realm->ruler.id == player.office->person ? realm : nullptr;
}

}  // namespace spindrift::sim
