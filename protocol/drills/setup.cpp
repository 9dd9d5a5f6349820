#include "protocol/drills/setup.hpp"

#include <fmt/core.h>

#include "protocol/files/rules_type.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "sim/drills/opposition.hpp"
#include "sim/lanes/chart.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim::drills;

constexpr std::uint32_t default_tier = 4;

void require_between(const char* field, double value, double least, double most) {
    if (value < least || value > most)
        throw BadInput(fmt::format("{}: must be from {} to {}, not {}", field, least, most, value));
}

template <class T>
void settle(const char* field, std::optional<T>& value, T usual, bool applies, const char* otherwise) {
    if (!applies && value) throw BadInput(fmt::format("{}: {}, so leave it out", field, otherwise));
    if (applies && !value) value = usual;
}

}  // namespace

DrillSetup read_drill_setup(const nlohmann::json& fields, const sim::Rules& rules) {
    auto setup = from_json<DrillSetup>(fields, "");
    const bool waves = setup.mode == DrillMode::waves;
    settle("scenario", setup.scenario, DrillScenario::lone_pirate, !waves, "waves bring their own opponents");
    const bool duel = setup.scenario == DrillScenario::duel;
    const char* chosen = duel ? "a duel is against a ship like yours" : "the live sea decides who comes";
    settle("tier", setup.tier, default_tier, !waves && !duel && setup.scenario != DrillScenario::as_they_come,
           waves ? "waves set their own tiers" : chosen);
    settle("their_gunnery", setup.their_gunnery, setup.gunnery, duel, "only a duel takes it");
    settle("their_seamanship", setup.their_seamanship, setup.seamanship, duel, "only a duel takes it");
    settle("first_wave", setup.first_wave, 1U, waves, "only the mode waves has one");
    const auto gun_ports = static_cast<std::uint32_t>(rules.hulls[setup.hull_class].guns);
    setup.guns = setup.guns.value_or(gun_ports);

    require_between("tier", setup.tier.value_or(1), 1, highest_tier);
    require_between("first_wave", setup.first_wave.value_or(1), 1, highest_first_wave);
    require_between("guns", *setup.guns, 0, gun_ports);
    require_between("gunnery", setup.gunnery, 0, 1);
    require_between("seamanship", setup.seamanship, 0, 1);
    require_between("their_gunnery", setup.their_gunnery.value_or(0), 0, 1);
    require_between("their_seamanship", setup.their_seamanship.value_or(0), 0, 1);
    return setup;
}

DrillGround ground_of(const sim::Rules& rules) {
    return {.rules = rules, .rules_digest = digest({&rules_type(), &rules})};
}

DrillGround ground_of(const sim::World& live, DrillPlace place, const DrillSetup& setup) {
    if (place.port && !live.state.has_port(place.port))
        throw BadInput(fmt::format("port: the ports are 0 to {}", live.state.first_ports() - 1));
    const sim::Ship* ship = live.find(live.handle_of(place.ship));
    if (place.ship && ship == nullptr)
        throw BadInput(fmt::format("ship: no ship {} is afloat", place.ship.value));
    if (!place.port && ship != nullptr) {
        place.port = sim::nearest_port(live, live.position(*ship), length(live.state.size),
                                       [](sim::PortId) { return true; });
    }
    const sim::PortId port = place.port ? place.port : sim::PortId{0};

    DrillGround ground = ground_of(live.rules);
    ground.port_name = live.port(port).name;
    if (setup.scenario != DrillScenario::as_they_come) return ground;
    ground.sent = ship != nullptr ? sent_against(live, live.position(*ship), *ship)
                                  : sent_against(live, live.position(port), {false, port});
    if (ground.sent.empty())
        throw BadInput(
            "scenario: as_they_come has nobody to send, since no enemy of yours is at sea just now");
    return ground;
}

}  // namespace spindrift::protocol
