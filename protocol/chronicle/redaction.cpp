#include "protocol/chronicle/redaction.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/parse_json.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {
namespace {

std::string as_json(std::string_view text) {
    std::string json;
    append_json_string(json, text);
    return json;
}

// As it stands between the quotes of a JSON string.
std::string escaped(std::string_view text) {
    const std::string json = as_json(text);
    return json.substr(1, json.size() - 2);
}

void replace_words(std::string& text, std::string_view words, std::string_view with) {
    const auto is_in_word = [&](std::size_t at) {
        return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
    };
    for (std::size_t at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) {
        if (is_in_word(at - 1) || is_in_word(at + words.size())) continue;
        text.replace(at, words.size(), with);
        at += with.size() - 1;
    }
}

// Each says whether it changed anything.

bool withhold(const Redactions& redactions, std::string& name) {
    if (std::ranges::count(redactions.names, name) == 0) return false;
    name = withheld_name;
    return true;
}

bool withhold(const Redactions& redactions, sim::Event& event) {
    bool changed = false;
    for (auto* person : {&event.former, &event.leader, &event.other_leader})
        changed |= *person && withhold(redactions, (*person)->name);
    for (auto* ship : {&event.ship, &event.other_ship})
        changed |= *ship && withhold(redactions, (*ship)->keeper.name);
    for (auto* port : {&event.port, &event.other_port})
        changed |= *port && withhold(redactions, (*port)->keeper.name);
    for (sim::Party& party : event.others)
        changed |= party.keeper && withhold(redactions, party.keeper->name);
    if (event.kind == sim::EventKind::visitation_began) changed |= withhold(redactions, event.subject);
    if (event.kind != sim::EventKind::announcement) return changed;
    return std::exchange(event.subject, redactions.withheld_from_prose(event.subject)) != event.subject;
}

}  // namespace

void Redactions::withhold_in(sim::World& world) const {
    if (names.empty()) return;
    sim::State& state = world.state;
    for (sim::Player& player : state.muster.players) {
        withhold(*this, player.name);
        for (sim::Event& incident : player.incidents) withhold(*this, incident);
        if (!player.absence) continue;
        for (sim::Event& incident : player.absence->incidents) withhold(*this, incident);
    }
    for (sim::Realm& realm : state.realms) withhold(*this, realm.ruler.name);
    for (sim::Port& port : state.ports)
        std::visit([&](auto& ruler) { withhold(*this, ruler.name); }, port.ruler);
    for (sim::Ship& ship : state.ships) withhold(*this, ship.captain.name);
    for (sim::Visitation& visitation : state.visitations.running) withhold(*this, visitation.visitor);
    for (sim::Visited& visited : state.visitations.resting) withhold(*this, visited.record.visitor);
    for (sim::Event& event : world.events) withhold(*this, event);
}

void Redactions::withhold_in(Entry& entry) const {
    const auto is_there = [&](const std::string& name) {
        return entry.data.find(escaped(name)) != std::string::npos;
    };
    if (entry.episode) entry.episode->name = withheld_from_prose(entry.episode->name);
    if (std::ranges::none_of(names, is_there)) return;
    sim::Event event = event_of(entry);
    if (!withhold(*this, event)) return;
    Entry retold = told_again(entry, event, {&event.kind, 1});
    entry.text = std::move(retold.text);
    entry.links = std::move(retold.links);
    entry.data = std::move(retold.data);
}

std::string Redactions::withheld_from_prose(std::string text) const {
    for (const std::string& name : names) {
        replace_words(text, name, withheld_name);
        if (escaped(name) != name) replace_words(text, escaped(name), withheld_name);
    }
    return text;
}

std::string Redactions::withheld_from_visitation(std::string json) const {
    const std::string key = R"("visitor":)";
    for (const std::string& name : names)
        replace_words(json, key + as_json(name), key + as_json(withheld_name));
    return json;
}

}  // namespace spindrift::protocol
