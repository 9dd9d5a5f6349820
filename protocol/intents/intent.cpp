#include "protocol/intents/intent.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/chronicle/redaction.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/types.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/pipeline/intents.hpp"

namespace spindrift::protocol {
namespace {

constexpr std::size_t most_told = 4;

Document file_of(const SetRules& intent) {
    return {"intent.rules", intent.rules.json};
}

sim::Rules rules_after(const sim::Rules& rules, const SetRules& intent) {
    return amended(intent.defaults ? sim::default_rules() : rules, {file_of(intent)});
}

std::string first_few(std::vector<std::string> items) {
    std::erase(items, "");
    const std::size_t untold = items.size() - std::min(items.size(), most_told);
    items.resize(items.size() - untold);
    if (untold > 0) items.push_back(fmt::format("and {} more", untold));
    return fmt::format("{}", fmt::join(items, "; "));
}

std::string in_words(const RuleChange& change) {
    if (change.now == "null") return change.key + " removed";
    if (change.was == "null") return change.key + " added";
    if ((change.was + change.now).find_first_of("[{") != std::string::npos) return change.key + " rewritten";
    return fmt::format("{} from {} to {}", change.key, change.was, change.now);
}

// A file may be found wanting half way through, so it is tried on a copy.
std::vector<Deed> divert_or_leave(sim::World& world, const Diversion& diversion) {
    sim::World diverted = world;
    std::vector<Deed> deeds = divert(diverted, diversion);
    world = std::move(diverted);
    return deeds;
}

void carry_out(sim::World& world, const SetRules& intent) {
    const SetRules plain = spelt_out(world.rules, intent);
    const std::vector<RuleChange> changes = rule_changes(world.rules, rules_after(world.rules, plain));
    if (changes.empty()) return;
    divert_or_leave(world, {.rule_files = {file_of(plain)}});
    announce(world, sim::EventKind::rules_changed,
             {.amount = static_cast<double>(changes.size()), .subject = first_few(each(changes, in_words))});
}

void carry_out(sim::World& world, const PatchWorld& intent) {
    if (intent.scenario.json == "{}")
        throw BadInput("intent.scenario: must be given, and say what to change");
    const std::vector<Deed> deeds =
        divert_or_leave(world, {.scenario = Document{"intent.scenario", intent.scenario.json}});
    const Deed first = deeds.empty() ? Deed{} : deeds.front();
    sim::Event& event =
        announce(world, sim::EventKind::sea_stirred,
                 {.port = first.port ? &world.port(first.port) : nullptr,
                  .subject = first_few(each(deeds, [](const Deed& deed) { return deed.words; }))});
    event.position = first.where.value_or(event.position);
}

void carry_out(sim::World& world, const Announce& intent) {
    if (intent.text.text.find_first_not_of(' ') == std::string::npos)
        throw BadInput("intent.text: must be given, and not be blank");
    announce(world, sim::EventKind::announcement, {.subject = intent.text.text});
}

void carry_out(sim::World& world, const RedactName& intent) {
    if (intent.name.empty() || intent.name == withheld_name)
        throw BadInput("intent.name: must be given, exactly as the player had it");
    Redactions{{intent.name}}.withhold_in(world);
}

}  // namespace

template const Type& type_of<Intent>();

std::optional<sim::Intent> of_the_simulation(const Intent& intent) {
    return std::visit(
        []<class Kind>(const Kind& kind) -> std::optional<sim::Intent> {
            if constexpr (std::constructible_from<sim::Intent, Kind>) return kind;
            return std::nullopt;
        },
        intent);
}

SetRules spelt_out(const sim::Rules& rules, const SetRules& intent) {
    if (!intent.defaults) return intent;
    const sim::Rules wanted = rules_after(rules, intent);
    const nlohmann::json were = json_of({&rules_type(), &rules});
    nlohmann::json groups = json_of({&rules_type(), &wanted});
    for (const auto& [name, group] : were.items()) {
        if (groups[name] == group) groups.erase(name);
    }
    return {.rules = {groups.dump()}};
}

std::optional<sim::Refusal> check(const sim::World& world, const Intent& intent) {
    const std::optional<sim::Intent> own = of_the_simulation(intent);
    return own ? sim::check(world, *own) : std::nullopt;
}

double outlay_for(const sim::World& world, const Intent& intent) {
    const std::optional<sim::Intent> own = of_the_simulation(intent);
    return own ? sim::outlay_for(world, *own) : 0;
}

void apply(sim::World& world, const Intent& intent) {
    if (const std::optional<sim::Intent> own = of_the_simulation(intent)) return sim::apply(world, *own);
    std::visit(
        [&]<class Kind>(const Kind& kind) {
            if constexpr (!std::constructible_from<sim::Intent, Kind>) carry_out(world, kind);
        },
        intent);
}

}  // namespace spindrift::protocol
