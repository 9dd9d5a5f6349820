#include "protocol/files/scenario_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/files/document.hpp"
#include "protocol/files/locked_ports.hpp"
#include "protocol/files/scenario_checks.hpp"
#include "protocol/files/scenario_directory.hpp"
#include "protocol/files/scenario_realms.hpp"
#include "protocol/files/scenario_relations.hpp"
#include "protocol/files/scenario_stirs.hpp"
#include "protocol/files/scenario_type.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intervention.hpp"
#include "sim/systems/founding/founding.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

constexpr std::size_t most_new_ships = 10'000;

enum class Age : std::uint8_t { newborn, lived };

class Staging {
public:
    Staging(sim::World& world, Age age) : world_(world), state_(world.state), has_lived_(age == Age::lived) {
        for (const sim::Port& port : state_.ports) {
            if (!port.wild) ports_.add(port.id.value, port.name);
        }
        for (const sim::ShipHandle& handle : world.derived.by_id) {
            ships_.add(handle.id.value, state_.ships[handle.slot].name);
        }
        options_.find_id = [this](IdKind kind, const json& given) {
            return (kind == IdKind::port ? ports_ : ships_).find(given);
        };
    }

    // In this order, however the file is laid out.
    void set(const json& scenario) {
        const std::vector<std::string_view> keys{"tick",       "weather", "every_port",    "ports",
                                                 "every_ship", "ships",   "remove_ships",  "new_ships",
                                                 "opinions",   "lanes",   "remove_realms", "realms",
                                                 "new_storms", "gifts",   "start_events",  "relations"};
        std::vector<const json*> parts(keys.size());
        for (const auto& [key, value] : scenario.items()) parts[match_name(key, keys, "", "key")] = &value;
        const std::array actions{
            &Staging::tick,       &Staging::weather, &Staging::every_port,      &Staging::ports,
            &Staging::every_ship, &Staging::ships,   &Staging::remove_ships,    &Staging::new_ships,
            &Staging::opinions,   &Staging::lanes,   &Staging::dissolve_realms, &Staging::realms,
            &Staging::new_storms, &Staging::gifts,   &Staging::note_events,     &Staging::keep_relations};
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (parts[index] == nullptr) continue;
            is_unsettled_ |=
                keys[index] != "new_storms" && keys[index] != "gifts" && keys[index] != "start_events";
            const std::size_t told = deeds_.size();
            (this->*actions[index])(*parts[index], std::string(keys[index]));
            if (deeds_.size() == told && parts[index] != events_) deeds_.push_back(plain_deed(keys[index]));
        }
        make_way(state_, locked_, moved_);
        check_islands(state_, moved_);
    }

    // Once the world is whole again, since it goes by what realms say of themselves.
    void set_relations() {
        if (relations_ == nullptr) return;
        for_each(*relations_, "relations", [&](const json& entry, const std::string& at) {
            stage_relation(world_, entry, at, options_);
        });
    }

    // Chance events act on a whole world, so they wait until the rest has been settled.
    void start_events() {
        if (events_ != nullptr) stir(*events_, "start_events", stage_event);
    }

    // Storms, gifts and chance events leave a world whole by themselves.
    [[nodiscard]] bool is_unsettled() const { return is_unsettled_; }
    [[nodiscard]] const sim::Touched& touched() const { return touched_; }
    [[nodiscard]] const std::vector<Deed>& deeds() const { return deeds_; }

private:
    using Action = std::function<void(const json&, const std::string&)>;

    static void for_each(const json& list, const std::string& path, const Action& action) {
        if (!list.is_array()) refuse(path, "a list, in [ ]", list);
        for (std::size_t index = 0; index < list.size(); ++index)
            action(list[index], fmt::format("{}[{}]", path, index));
    }

    static void forbid(const json& entry, const std::string& path, std::initializer_list<const char*> keys) {
        if (!entry.is_object()) refuse(path, "an object", entry);
        for (const char* key : keys) {
            if (!member(entry, key).is_null())
                throw BadInput(fmt::format("{} cannot be given", join_path(path, key)));
        }
    }

    [[nodiscard]] sim::Slot slot_of(std::uint32_t id, const std::string& path) const {
        const sim::Slot slot = world_.handle_of({id}).slot;
        if (state_.ships[slot].player)
            throw BadInput(path + " is a player's ship, which a scenario cannot touch");
        return slot;
    }

    void stir(const json& list, const std::string& path, decltype(stage_storm) stage) {
        for_each(list, path, [&](const json& entry, const std::string& at) {
            deeds_.push_back(stage(world_, entry, at, options_));
        });
    }

    void new_storms(const json& list, const std::string& path) { stir(list, path, stage_storm); }
    void gifts(const json& list, const std::string& path) { stir(list, path, stage_gift); }
    void note_events(const json& list, const std::string& /*path*/) { events_ = &list; }

    void tick(const json& given, const std::string& path) {
        if (has_lived_) throw BadInput(path + " cannot be set in a world that has already begun");
        patch(mutable_value_of(state_.tick), given, path, {}, start_tick);
    }

    void weather(const json& given, const std::string& path) {
        patch({&scenario_weather_type(), &state_.weather}, given, path, options_);
        complete_wind(state_.weather, path);
        if (!member(given, "storms").is_null()) complete_storms(state_, path);
    }

    void lanes(const json& given, const std::string& path) {
        patch({&scenario_lanes_type(), &state_.lanes}, given, path, options_);
    }

    void every_port(const json& given, const std::string& path) {
        forbid(given, path, {"id", "name", "x", "y"});
        require_room_to_repeat(given, std::ranges::count(state_.ports, false, &sim::Port::wild), "ports",
                               path);
        for (std::uint32_t id = 0; id < state_.ports.size(); ++id) {
            if (state_.has_port({id})) change_port(id, given, path);
        }
    }

    void ports(const json& list, const std::string& path) {
        for_each(list, path, [&](const json& entry, const std::string& at) {
            const sim::PortId id{ports_.chosen_by(entry, at)};
            change_port(id.value, entry, at);
            deeds_.push_back({"changed " + world_.port(id).name, world_.position(id), id});
        });
    }

    void change_port(std::uint32_t id, const json& given, const std::string& path) {
        sim::Port& port = state_.ports[id];
        sim::Island& island = state_.islands[id];
        PortDraft draft{port, island.position, island.coast};
        patch({&port_draft_type(), &draft}, given, path, options_);
        if (member(given, "id").is_null()) draft.port.name = port.name;
        complete_port(world_, draft.port, port, path);
        port = std::move(draft.port);
        touched_.ports.insert(port.id);
        const bool is_moved = draft.position != island.position || draft.coast != island.coast;
        if (has_lived_) {
            if (is_moved)
                throw BadInput(path + " cannot move or reshape an island in a world that has already begun");
            return;
        }
        if (draft.locked) locked_.push_back(port.id);
        if (draft.locked || is_moved) moved_.push_back(port.id);
        island.position = draft.position;
        if (std::exchange(island.coast, draft.coast) != draft.coast) sim::measure_coast(island);
    }

    void every_ship(const json& given, const std::string& path) {
        forbid(given, path, {"id", "name"});
        require_room_to_repeat(given, world_.derived.by_id.size(), "ships", path);
        for (const sim::ShipHandle& handle : world_.derived.by_id) {
            if (!state_.ships[handle.slot].player) change_ship(handle.slot, given, path);
        }
    }

    void ships(const json& list, const std::string& path) {
        for_each(list, path, [&](const json& entry, const std::string& at) {
            const sim::Slot slot = slot_of(ships_.chosen_by(entry, at), at);
            const std::string name = state_.ships[slot].name;
            change_ship(slot, entry, at);
            if (member(entry, "id").is_null()) state_.ships[slot].name = name;
        });
    }

    void change_ship(sim::Slot slot, const json& given, const std::string& path) {
        sim::Helm& helm = state_.helms[slot];
        sim::Motion& motion = state_.motions[slot];
        ShipDraft draft{.ship = state_.ships[slot], .position = motion.position, .heading = helm.heading};
        patch({&ship_draft_type(), &draft}, given, path, options_);
        const bool placed = !member(given, "x").is_null();
        if (placed == member(given, "y").is_null()) throw BadInput(path + " needs both x and y, or neither");
        if (placed && draft.moored_at) throw BadInput(path + " can have x and y, or moored_at, but not both");
        if (!placed && !draft.moored_at && !draft.ship.handle) {
            draft.moored_at = draft.ship.home;
            if (!draft.moored_at) throw BadInput(path + " needs a home, moored_at, or x and y");
        }
        complete_ship(world_, draft, path);
        if (placed || draft.moored_at) {
            motion = {.position = draft.position};
            helm = {.harbour = draft.moored_at, .moored = !placed};
            touched_.placed.insert(slot);
        }
        touched_.ships.insert(slot);
        helm.heading = draft.heading;
        state_.ships[slot] = std::move(draft.ship);
    }

    void remove_ships(const json& given, const std::string& path) {
        const bool all = given.is_string() && folded(given.get_ref<const std::string&>()) == "all";
        if (!all && !given.is_array()) refuse(path, "\"all\", or a list of ids or names", given);
        std::vector<bool> removed(state_.ships.size(), all);
        if (!all) {
            for_each(given, path, [&](const json& entry, const std::string& at) {
                removed[slot_of(ships_.require(entry, at), at)] = true;
            });
        }
        has_lived_ ? vacate(removed) : close_up(removed);
    }

    // Others hold handles to the ships that stay, so those must keep their slots.
    void vacate(const std::vector<bool>& removed) {
        for (sim::Slot slot = 0; slot < removed.size(); ++slot) {
            if (!removed[slot] || state_.ships[slot].player) continue;
            state_.motions[slot] = {};
            state_.helms[slot] = {};
            state_.ships[slot] = {};
            touched_.ships.erase(slot);
            touched_.placed.erase(slot);
        }
    }

    void close_up(const std::vector<bool>& removed) {
        sim::Slot kept = 0;
        for (sim::Slot slot = 0; slot < removed.size(); ++slot) {
            if (removed[slot]) continue;
            state_.motions[kept] = state_.motions[slot];
            state_.helms[kept] = state_.helms[slot];
            std::swap(state_.ships[kept], state_.ships[slot]);
            state_.ships[kept].handle.slot = kept;
            ++kept;
        }
        resize_roster(kept);
    }

    void resize_roster(std::size_t slots) {
        state_.motions.resize(slots);
        state_.helms.resize(slots);
        state_.ships.resize(slots);
    }

    void new_ships(const json& list, const std::string& path) {
        if (list.size() > most_new_ships)
            refuse(path, fmt::format("a list of at most {}", most_new_ships), list);
        for_each(list, path, [&](const json& entry, const std::string& at) {
            forbid(entry, at, {"id"});
            resize_roster(state_.ships.size() + 1);
            change_ship(static_cast<sim::Slot>(state_.ships.size() - 1), entry, at);
        });
        if (!list.empty()) deeds_.push_back(launching_deed(state_, list.size()));
    }

    void dissolve_realms(const json& given, const std::string& path) { remove_realms(world_, given, path); }

    void realms(const json& list, const std::string& path) {
        if (list.size() > state_.ports.size())
            refuse(path, "a list of no more realms than there are ports", list);
        for_each(list, path, [&](const json& entry, const std::string& at) {
            touched_.realms.push_back(stage_realm(world_, entry, at, options_));
        });
    }

    void keep_relations(const json& list, const std::string& path) {
        if (list.size() > state_.ports.size())
            refuse(path, "a list of no more relations than there are ports", list);
        relations_ = &list;
    }

    void opinions(const json& list, const std::string& path) {
        for_each(list, path, [&](const json& entry, const std::string& at) {
            OpinionDraft draft;
            patch({&opinion_draft_type(), &draft}, entry, at, options_);
            if (has_lived_) make_room_for_opinion(world_, draft);
            add_opinion(world_, draft, at);
        });
    }

    sim::World& world_;
    sim::State& state_;
    bool has_lived_;
    sim::Touched touched_;
    std::vector<Deed> deeds_;
    bool is_unsettled_ = false;
    const json* events_ = nullptr;
    Directory ports_{"port"};
    Directory ships_{"ship"};
    PatchOptions options_{.keeps_kind = true};
    std::vector<sim::PortId> moved_;
    std::vector<sim::PortId> locked_;
    const json* relations_ = nullptr;
};

}  // namespace

void apply_scenario_file(sim::World& world, const Document& file) {
    Staging staging(world, Age::newborn);
    with_document(file, [&](const json& scenario) {
        staging.set(scenario);
        sim::settle_scene(world, staging.touched().realms);
        staging.set_relations();
        staging.start_events();
    });
}

std::vector<Deed> intervene(sim::World& world, const Document& file) {
    const sim::State before = world.state;
    Staging staging(world, Age::lived);
    with_document(file, [&](const json& scenario) {
        staging.set(scenario);
        if (staging.is_unsettled()) sim::settle_intervention(world, before, staging.touched());
        staging.set_relations();
        staging.start_events();
    });
    return staging.deeds();
}

}  // namespace spindrift::protocol
