#include "tests/sim/script.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "protocol/records/json.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double longest_scripted_wait = 2;  // days

Intent scripted_intent(Scene& scene, const nlohmann::json& line) {
    const auto find_id = [&](protocol::IdKind kind, const nlohmann::json& given) -> std::uint32_t {
        if (!given.is_string()) return given.get<std::uint32_t>();
        const auto name = given.get<std::string>();
        if (name == "consort") return scene.world.state.muster.players.at(0).fleet.at(0).ship.value;
        if (kind == protocol::IdKind::ship) return scene.ship(name).handle.id.value;
        const auto& ports = scene.world.state.ports;
        const auto port = std::ranges::find(ports, name, &Port::name);
        if (port == ports.end()) throw std::runtime_error("no port is called " + name);
        return port->id.value;
    };
    Intent intent;
    const protocol::MutableValue place = protocol::mutable_value_of(intent);
    protocol::patch(place, line, "script", {.find_id = find_id});
    if (!line.contains("player") && protocol::find_field(*place.alternative().type, "player"))
        protocol::patch(place.alternative(), {{"player", 0}}, "script");
    return intent;
}

void await_scripted_event(Scene& scene, const std::string& name) {
    const auto kind = std::ranges::find(every<EventKind>, name, name_of<EventKind>);
    if (kind == every<EventKind>.end() || !scene.run_until(*kind, longest_scripted_wait))
        throw std::runtime_error("the script waited in vain for " + name);
}

}  // namespace

void sign_on_at_home(Scene& scene, const std::string& name) {
    const PlayerId player{scene.world.state.muster.signed_on};
    const Intent intent = SignOn{name, std::string(64, static_cast<char>('0' + player.value)), PortId{0}};
    if (check(scene.world, intent)) throw std::runtime_error(name + " cannot sign on");
    sim::apply(scene.world, intent);
    commanded_ship(scene.world, player)->name = name;
}

std::optional<RefusalCode> play_script(Scene& scene, const std::string& script) {
    std::optional<RefusalCode> refused;
    for (const auto& line : nlohmann::json::parse(script)) {
        if (refused)
            throw std::runtime_error("the script was cut short by " + std::string(name_of(*refused)));
        if (line.is_number()) {
            scene.run(line.get<double>());
        } else if (line.contains("until")) {
            await_scripted_event(scene, line.at("until").get<std::string>());
        } else if (const Intent intent = scripted_intent(scene, line);
                   const auto refusal = check(scene.world, intent)) {
            refused = refusal->code;
        } else {
            sim::apply(scene.world, intent);
        }
    }
    return refused;
}

}  // namespace spindrift::sim
