// What is in force in a realm: its government, party, laws and learning.
#pragma once

#include "sim/mechanics/realms/script.hpp"

namespace spindrift::sim {

// Each falls back on the first in the rules, so that a realm outlives a change of them.
const Government& government_of(const Rules& rules, const Statutes& statutes);
const PoliticalParty& party_of(const Rules& rules, const Statutes& statutes);
std::size_t step_of(const Reform& reform, const Statutes& statutes);

// A law, and where it stands in the rules. `reform` is null if there is none of that name.
struct LawPlace {
    const Reform* reform = nullptr;
    std::size_t step = 0;
    [[nodiscard]] const Law& law() const { return reform->steps[step]; }
};
LawPlace find_law(const Rules& rules, Token name);

// The last law in force that says anything of it, such as `&Law::counting`.
template <class Setting>
Setting by_law(const Rules& rules, const Statutes& statutes, std::optional<Setting> Law::* setting) {
    Setting found{};
    for (const Reform& reform : rules.reforms)
        found = (reform.steps[step_of(reform, statutes)].*setting).value_or(found);
    return found;
}

// The movement that asks for no law.
inline constexpr std::string_view independence = "independence";
// The name of a movement's cause, or empty if the rules have lost it.
std::string_view cause_called(const Rules& rules, Token cause);

bool permits(const Government& government, const PoliticalParty& party);
// An ideology's place in the rules, and so in every list of support; past the end if there is none.
std::size_t ideology_place(const Rules& rules, std::string_view name);
bool knows_all(const Statutes& statutes, const Names& needs);

inline bool is_constitutional(const Modifier& modifier) {
    return modifier.source >= ModifierSource::government && modifier.source <= ModifierSource::learning;
}

// Puts something in force until it is replaced, with the effects that the rules give it.
void adopt(World& world, Realm& realm, std::string_view name, ModifierSource source);
void repeal(World& world, Realm& realm, std::string_view name);
void seat_party(World& world, Realm& realm, const PoliticalParty& party);
void pass_law(World& world, Realm& realm, const LawPlace& place);
// The party stays if the new form permits it.
void seat_government(World& world, Realm& realm, const Government& government);
void seat_sovereign(World& world, Realm& realm);
// Announces it, and raises a new ruler unless the old house keeps its crown.
void change_government(World& world, Realm& realm, const Government& government, Cause cause);

// Call once its modifiers have changed, so that its next dispatches say so.
void restate(World& world, Realm& realm);
// Gives it whatever it lacks of a government, a party and laws, and all of them the effects now in the rules.
void put_in_order(World& world, Realm& realm);

double most_tax(const World& world, const Realm& realm);
double most_tariff(const World& world, const Realm& realm);
// The highest level of a work that the crown knows how to build.
double most_level(const Rules& rules, const Statutes& statutes, Work work);

}  // namespace spindrift::sim
