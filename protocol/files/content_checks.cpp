#include "protocol/files/content_checks.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;
using Vocabulary = std::vector<std::string_view>;

constexpr std::size_t most_steps = 16;

std::string path_of(std::string_view list, std::string_view name) {
    return fmt::format("{}.{}", list, in_quotes(name));
}

class ContentChecker {
public:
    explicit ContentChecker(const Rules& rules) : rules_(rules) {}

    void check() {
        define_names();
        each("chance_events", rules_.chance_events,
             [&](const ChanceEvent& event, const std::string& at) { this->event(event, at, Scope::port); });
        each("realm_events", rules_.realm_events,
             [&](const ChanceEvent& event, const std::string& at) { this->event(event, at, Scope::realm); });
        learning();
        politics();
        each("decisions", rules_.decisions, [&](const Enterprise& decision, const std::string& at) {
            outcomes(decision.outcomes, at, Scope::realm);
        });
        each("rebels", rules_.rebels, [&](const RebelKind& rebels, const std::string& at) {
            government(rebels.government, at);
            outcomes(rebels.outcomes, at, Scope::realm);
        });
        each("war_goals", rules_.war_goals,
             [&](const WarAim& aim, const std::string& at) { conditions(aim.just, at + ".just"); });
        each("companies", rules_.companies, [](const CompanyKind&, const std::string&) {});
        if (rules_.companies.empty()) throw BadInput("companies: there must be at least one kind");
        each("crimes", rules_.crimes, [](const Crime&, const std::string&) {});
        each("modifiers", rules_.modifiers, [&](const Circumstance& modifier, const std::string& at) {
            conditions(modifier.when, at + ".when");
        });
    }

private:
    // Checks the parts that many kinds of entry have, and then lets `more` check the rest.
    template <class Entry, class More>
    void each(std::string_view list, const std::vector<Entry>& entries, More more) {
        for (const Entry& entry : entries) {
            const std::string at = path_of(list, entry.name);
            if constexpr (requires { entry.allow; }) conditions(entry.allow, at + ".allow");
            if constexpr (requires { entry.needs; })
                names(entry.needs, names_of_all(rules_.technologies), at + ".needs");
            if constexpr (requires { entry.factors; }) {
                for (std::size_t index = 0; index < entry.factors.size(); ++index)
                    condition(entry.factors[index].when, fmt::format("{}.factors[{}].when", at, index), 1);
            }
            more(entry, at);
        }
    }

    void define(std::string_view list, const auto& entries) {
        for (const auto& entry : entries) {
            if (folded(entry.name).empty()) throw BadInput(fmt::format("{}: each needs a name", list));
            const auto [earlier, is_new] =
                defined_.try_emplace(token_of(entry.name), path_of(list, entry.name));
            if (!is_new)
                throw BadInput(fmt::format("{}: its name is taken by {}; choose another",
                                           path_of(list, entry.name), earlier->second));
            in_force_.emplace_back(entry.name);
        }
    }

    // All that can be in force in a realm share one set of names, since `has` may ask for any of them.
    void define_names() {
        const Rules& rules = rules_;
        defined_.emplace(token_of(independence), "the movement for independence");
        define("realm_events", rules.realm_events);
        define("technologies", rules.technologies);
        define("inventions", rules.inventions);
        define("policies", rules.policies);
        define("parties", rules.parties);
        define("governments", rules.governments);
        define("focuses", rules.focuses);
        define("crimes", rules.crimes);
        define("modifiers", rules.modifiers);
        for (const Reform& reform : rules.reforms)
            define(path_of("reforms", reform.name) + ".steps", reform.steps);
        const std::size_t askable = in_force_.size();
        define("decisions", rules.decisions);
        define("rebels", rules.rebels);
        define("war_goals", rules.war_goals);
        define("companies", rules.companies);
        define("leader_traits", rules.leader_traits);
        define("ideologies", rules.ideologies);
        in_force_.resize(askable);
        for (const ChanceEvent& event : rules.chance_events) in_force_.emplace_back(event.name);
        in_force_.insert(in_force_.end(), {festival_modifier, garrison_modifier});
    }

    static void names(const Names& given, const Vocabulary& known, const std::string& path) {
        for (std::size_t index = 0; index < given.size(); ++index)
            require_among(given[index], known, fmt::format("{}[{}]", path, index));
    }

    // NOLINTNEXTLINE(misc-no-recursion): it stops at the limit
    void condition(const Condition& given, const std::string& path, int depth) {
        if (depth > deepest_condition)
            throw BadInput(fmt::format("{}: conditions may nest at most {} deep", path, deepest_condition));
        if (!given.has.empty()) require_among(given.has, in_force_, path + ".has");
        conditions(given.all, path + ".all", depth + 1);
        conditions(given.any, path + ".any", depth + 1);
        for (const Condition& negated : given.negated) condition(negated, path + ".not", depth + 1);
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    void conditions(const Conditions& given, const std::string& path, int depth = 1) {
        for (std::size_t index = 0; index < given.size(); ++index)
            condition(given[index], fmt::format("{}[{}]", path, index), depth);
    }

    void government(const std::string& name, const std::string& path) const {
        if (!name.empty()) require_among(name, names_of_all(rules_.governments), path + ".government");
    }

    void outcomes(const Outcomes& given, const std::string& path, Scope scope) const {
        for (std::size_t index = 0; index < given.size(); ++index) {
            const auto& [change, amount, name, stratum] = given[index];
            const std::string at = fmt::format("{}.outcomes[{}]", path, index);
            if (change == Change::modifier) require_among(name, names_of_all(rules_.modifiers), at + ".name");
            if (change == Change::government)
                require_among(name, names_of_all(rules_.governments), at + ".name");
            if (change == Change::party_loyalty)
                require_among(name, names_of_all(rules_.ideologies), at + ".name");
            if (change == Change::modifier && amount <= 0)
                throw BadInput(at + ".amount must be the days that it lasts");
            if (scope == Scope::port && change > Change::gold && change <= Change::government &&
                change != Change::modifier)
                throw BadInput(
                    fmt::format("{}.change: a port has no {}; put it in realm_events", at, name_of(change)));
        }
    }

    void event(const ChanceEvent& given, const std::string& path, Scope scope) {
        conditions(given.trigger, path + ".trigger");
        outcomes(given.outcomes, path, scope);
        each(path + ".options", given.options, [&](const Option& option, const std::string& at) {
            if (folded(option.name).empty() || find_named(given.options, option.name) != &option)
                throw BadInput(at + ": each option needs a name of its own");
            outcomes(option.outcomes, at, scope);
        });
    }

    void learning() {
        each("technologies", rules_.technologies, [](const Technology&, const std::string&) {});
        each("inventions", rules_.inventions, [](const Invention&, const std::string&) {});
        // Strikes out whatever needs nothing that is left. What remains is in a circle, or waits on one.
        std::map<Token, const Technology*> left;
        for (const Technology& technology : rules_.technologies)
            left[token_of(technology.name)] = &technology;
        const auto awaited = [&](const Technology& technology) -> const Technology* {
            for (const std::string& need : technology.needs) {
                if (const auto found = left.find(token_of(need)); found != left.end()) return found->second;
            }
            return nullptr;
        };
        while (std::erase_if(left, [&](const auto& entry) { return awaited(*entry.second) == nullptr; }) >
               0) {
        }
        if (left.empty()) return;
        const Technology* start = left.begin()->second;
        for (std::size_t steps = 0; steps < left.size(); ++steps) start = awaited(*start);
        std::string circle = in_quotes(start->name);
        for (const Technology* next = awaited(*start);; next = awaited(*next)) {
            circle += " needs " + in_quotes(next->name);
            if (next == start)
                throw BadInput(fmt::format("{}.needs: a circle, in which {}",
                                           path_of("technologies", start->name), circle));
        }
    }

    void politics() {
        const Vocabulary ideologies = names_of_all(rules_.ideologies);
        each("ideologies", rules_.ideologies, [](const Ideology&, const std::string&) {});
        each("policies", rules_.policies, [](const Plank&, const std::string&) {});
        each("parties", rules_.parties, [&](const PoliticalParty& party, const std::string& at) {
            require_among(party.ideology, ideologies, at + ".ideology");
            names(party.policies, names_of_all(rules_.policies), at + ".policies");
            government(party.government, at);
        });
        each("reforms", rules_.reforms, [&](const Reform& reform, const std::string& at) {
            if (reform.steps.empty() || reform.steps.size() > most_steps)
                throw BadInput(fmt::format("{}.steps must be a list of 1 to {}", at, most_steps));
            each(at + ".steps", reform.steps,
                 [&](const Law& law, const std::string& step) { government(law.government, step); });
        });
        each("governments", rules_.governments, [&](const Government& form, const std::string& at) {
            names(form.ideologies, ideologies, at + ".ideologies");
            if (std::ranges::none_of(rules_.parties,
                                     [&](const PoliticalParty& party) { return permits(form, party); }))
                throw BadInput(at + ": no party may rule under it");
        });
        each("focuses", rules_.focuses, [&](const Focus& focus, const std::string& at) {
            if (!focus.ideology.empty()) require_among(focus.ideology, ideologies, at + ".ideology");
        });
        for (const bool league : {true, false}) {
            if (std::ranges::count(rules_.governments, league, &Government::league) == 0)
                throw BadInput("governments: there must be one that is a league, and one that is not");
        }
    }

    const Rules& rules_;
    std::map<Token, std::string> defined_;
    Vocabulary in_force_;
};

}  // namespace

void check_content(const sim::Rules& rules) {
    ContentChecker(rules).check();
}

std::string_view require_among(std::string_view name, const std::vector<std::string_view>& names,
                               const std::string& path) {
    const auto found = std::ranges::find(names, sim::token_of(name), sim::token_of);
    if (found != names.end()) return *found;
    if (names.empty()) throw BadInput(fmt::format("{}: there is nothing called {}", path, in_quotes(name)));
    return names[match_name(name, names, path, "name")];
}

std::vector<std::string_view> law_names(const sim::Rules& rules) {
    std::vector<std::string_view> names;
    for (const sim::Reform& reform : rules.reforms) {
        for (const sim::Law& law : reform.steps) names.emplace_back(law.name);
    }
    return names;
}

}  // namespace spindrift::protocol
