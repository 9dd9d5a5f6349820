#include "sim/mechanics/realms/constitution.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/careers.hpp"

namespace spindrift::sim {
namespace {

template <class Entry>
const Entry& first_in_force(const std::vector<Entry>& entries, const Statutes& statutes) {
    const auto found = std::ranges::find_if(
        entries, [&](const Entry& entry) { return in_force(statutes, token_of(entry.name)); });
    return found != entries.end() ? *found : entries.front();
}

// Null if the rules have nothing of that name from that source.
const Effects* effects_named(const Rules& rules, Token name, ModifierSource source) {
    static const Effects none;
    const auto of = [&](const auto& entries) {
        const auto* entry = find_named(entries, name);
        return entry != nullptr ? &entry->effects : nullptr;
    };
    if (source == ModifierSource::government) return of(rules.governments);
    if (source == ModifierSource::party)
        return find_named(rules.parties, name) != nullptr ? &none : of(rules.policies);
    if (source == ModifierSource::learning)
        return of(rules.technologies) != nullptr ? of(rules.technologies) : of(rules.inventions);
    const LawPlace place = find_law(rules, name);
    return place.reform != nullptr ? &place.law().effects : nullptr;
}

}  // namespace

const Government& government_of(const Rules& rules, const Statutes& statutes) {
    return first_in_force(rules.governments, statutes);
}

const PoliticalParty& party_of(const Rules& rules, const Statutes& statutes) {
    return first_in_force(rules.parties, statutes);
}

std::size_t step_of(const Reform& reform, const Statutes& statutes) {
    return static_cast<std::size_t>(&first_in_force(reform.steps, statutes) - reform.steps.data());
}

LawPlace find_law(const Rules& rules, Token name) {
    for (const Reform& reform : rules.reforms) {
        if (const Law* law = find_named(reform.steps, name))
            return {&reform, static_cast<std::size_t>(law - reform.steps.data())};
    }
    return {};
}

std::string_view cause_called(const Rules& rules, Token cause) {
    if (cause == token_of(independence)) return independence;
    const LawPlace place = find_law(rules, cause);
    return place.reform != nullptr ? std::string_view(place.law().name) : "";
}

bool permits(const Government& government, const PoliticalParty& party) {
    return government.ideologies.empty() ||
           std::ranges::count(government.ideologies, token_of(party.ideology), token_of) > 0;
}

std::size_t ideology_place(const Rules& rules, std::string_view name) {
    const Ideology* ideology = find_named(rules.ideologies, name);
    return ideology != nullptr ? static_cast<std::size_t>(ideology - rules.ideologies.data())
                               : rules.ideologies.size();
}

bool knows_all(const Statutes& statutes, const Names& needs) {
    return std::ranges::all_of(needs,
                               [&](const std::string& name) { return in_force(statutes, token_of(name)); });
}

void adopt(World& world, Realm& realm, std::string_view name, ModifierSource source) {
    if (const Effects* effects = effects_named(world.rules, token_of(name), source))
        add_modifier(world, realm, name, source, never, *effects);
    restate(world, realm);
}

void repeal(World& world, Realm& realm, std::string_view name) {
    const Token repealed = token_of(name);
    std::erase_if(realm.modifiers,
                  [&](const Modifier& modifier) { return token_of(modifier.name) == repealed; });
    restate(world, realm);
}

void seat_party(World& world, Realm& realm, const PoliticalParty& party) {
    remove_modifiers(world, realm, ModifierSource::party);
    adopt(world, realm, party.name, ModifierSource::party);
    for (const std::string& policy : party.policies) adopt(world, realm, policy, ModifierSource::party);
}

void pass_law(World& world, Realm& realm, const LawPlace& place) {
    for (const Law& step : place.reform->steps) repeal(world, realm, step.name);
    adopt(world, realm, place.law().name, ModifierSource::law);
}

void seat_government(World& world, Realm& realm, const Government& government) {
    const Rules& rules = world.rules;
    remove_modifiers(world, realm, ModifierSource::government);
    adopt(world, realm, government.name, ModifierSource::government);
    if (government.term_days == 0) realm.counting = false;
    const PoliticalParty* party = &party_of(rules, realm.statutes);
    const auto standing = [&](const PoliticalParty& other) {
        const std::size_t place = ideology_place(rules, other.ideology);
        return std::pair(permits(government, other), share_at(realm.upper_house, place));
    };
    if (!permits(government, *party)) party = &*std::ranges::max_element(rules.parties, {}, standing);
    seat_party(world, realm, *party);
}

void seat_sovereign(World& world, Realm& realm) {
    realm.ruler = new_sovereign(world);
}

void change_government(World& world, Realm& realm, const Government& government, Cause cause) {
    const bool crown_kept = government.hereditary && government_of(world.rules, realm.statutes).hereditary &&
                            cause != Cause::revolution;
    const Keeper former = keeper_of(realm);
    seat_government(world, realm, government);
    if (!crown_kept) seat_sovereign(world, realm);
    announce(world, EventKind::government_changed,
             {.former = crown_kept ? std::nullopt : std::optional(former),
              .cause = cause,
              .subject = government.name,
              .realm = &realm});
}

void restate(World& world, Realm& realm) {
    sum_effects(world, realm);
    std::vector<Token> marks;
    marks.reserve(realm.modifiers.size());
    for (const Modifier& modifier : realm.modifiers) marks.push_back(token_of(modifier.name));
    std::ranges::sort(marks);
    Statutes& statutes = realm.statutes;
    if (marks != statutes.marks) statutes.issued = world.now();
    statutes.marks = std::move(marks);
}

void put_in_order(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    for (Modifier& modifier : realm.modifiers) {
        if (!is_constitutional(modifier)) continue;
        const Effects* effects = effects_named(rules, token_of(modifier.name), modifier.source);
        modifier.effects = effects != nullptr ? *effects : Effects{};
        if (effects == nullptr) modifier.until = 0;
    }
    std::erase_if(realm.modifiers,
                  [](const Modifier& old) { return is_constitutional(old) && old.until == 0; });
    restate(world, realm);
    const auto lacks = [&](const auto& entry) { return !in_force(realm.statutes, token_of(entry.name)); };
    const Government& government = government_of(rules, realm.statutes);
    if (lacks(government) || lacks(party_of(rules, realm.statutes)))
        seat_government(world, realm, government);
    for (const Reform& reform : rules.reforms) {
        if (lacks(reform.steps[step_of(reform, realm.statutes)])) pass_law(world, realm, {&reform, 0});
    }
    realm.upper_house.resize(rules.ideologies.size());
    Budget& budget = realm.statutes.budget;
    for (double& tax : budget.taxes) tax = lesser(tax, most_tax(world, realm));
    budget.tariff = lesser(budget.tariff, most_tariff(world, realm));
}

double most_tax(const World& world, const Realm& realm) {
    return clamp01(world.rules.crown.most_tax + bonus(world, realm, Stat::most_tax));
}

double most_tariff(const World& world, const Realm& realm) {
    return clamp01(world.rules.crown.most_tariff + bonus(world, realm, Stat::most_tariff));
}

double most_level(const Rules& rules, const Statutes& statutes, Work work) {
    const double most = rules.works[work].most;
    if (work == Work::harbour) return lesser(most, statutes.effects[Stat::harbour_levels]);
    if (work == Work::fort) return lesser(most, statutes.effects[Stat::fort_levels]);
    return work == Work::dockyard ? lesser(most, statutes.effects[Stat::dockyard_levels]) : most;
}

}  // namespace spindrift::sim
