#include "sim/mechanics/ports/careers.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/ports/town.hpp"

namespace spindrift::sim {
namespace {

template <class Person>
Dice name_person(World& world, Person& person, std::string (*name)(Dice&)) {
    person.id = PersonId{world.state.people_named++};
    person.since = world.now();
    Dice dice = world.dice("person", person.id.value);
    person.name = name(dice);
    return dice;
}

// The mean of two rolls, stretched: most people are middling and a few are extreme.
double trait(Dice& dice) {
    const double first = dice.share();
    return clamp01(0.5 + (first + dice.share() - 1) * 0.65);
}

Agenda agenda_for(const Port& port, Dice& dice) {
    EnumArray<Agenda, double> appeal;
    appeal[Agenda::grow] = port.population < 0.7 * port.capacity || is_crop(port.primary) ? 0.3 : 0;
    appeal[Agenda::industry] = has_workshop(port, Good::ships) || port.primary == Good::fiber ? 0.35 : 0.05;
    appeal[Agenda::wealth] = port.capacity > 160 ? 0.25 : 0.1;
    appeal[Agenda::fortify] = port.danger * 0.7 + (port.primary == Good::iron ? 0.25 : 0);
    appeal[Agenda::splendor] = grows(port, Good::precious_metal) ? 0.35 : 0;
    appeal[Agenda::order] = port.lawlessness * 0.6 - 0.05;
    Agenda best{};
    for (const Agenda agenda : every<Agenda>) {
        appeal[agenda] += dice.share();
        if (appeal[agenda] > appeal[best]) best = agenda;
    }
    return best;
}

}  // namespace

Captain new_captain(World& world) {
    Captain captain;
    Dice dice = name_person(world, captain, person_name);
    for (double* value : {&captain.boldness, &captain.greed, &captain.wanderlust}) *value = trait(dice);
    for (double* skill : {&captain.seamanship, &captain.gunnery, &captain.command})
        *skill = dice.between(0, 0.3);
    return captain;
}

Captain new_pirate_captain(World& world) {
    Captain captain;
    Dice dice = name_person(world, captain, pirate_name);
    captain.boldness = dice.between(0.3, 1);
    captain.greed = dice.between(0.2, 1);
    captain.wanderlust = trait(dice);
    for (double* skill : {&captain.seamanship, &captain.gunnery, &captain.command})
        *skill = dice.between(0.15, 0.6);
    return captain;
}

Sovereign new_sovereign(World& world) {
    Sovereign ruler;
    Dice dice = name_person(world, ruler, person_name);
    for (double* value : {&ruler.skill, &ruler.firmness, &ruler.pomp}) *value = trait(dice);
    ruler.age = dice.between(22, 55);
    ruler.has_heir = dice.chance(0.8);
    return ruler;
}

bool dies_of_age(const World& world, PersonId person, double& age) {
    constexpr double prime_years = 45;
    constexpr double yearly_risk = 0.012;  // which doubles with each seven years past the prime
    const double years = 1 / world.rules.realms.days_a_year;
    age += years;
    return world.dice("old age", person.value)
        .chance(years * yearly_risk * exponential(clamp(age - prime_years, 0, 100) / 10));
}

void seat_magistrate(World& world, Port& port) {
    Magistrate magistrate;
    Dice dice = name_person(world, magistrate, person_name);
    for (double* value : {&magistrate.firmness, &magistrate.generosity, &magistrate.integrity})
        *value = trait(dice);
    magistrate.skill = dice.between(0, 0.45);
    magistrate.agenda = agenda_for(port, dice);
    port.ruler = std::move(magistrate);
    apply_agenda(world, port);
}

void seat_pirate_lord(World& world, Port& port) {
    PirateLord lord;
    Dice dice = name_person(world, lord, pirate_name);
    for (double* value : {&lord.cruelty, &lord.cunning, &lord.avarice}) *value = trait(dice);
    lord.skill = dice.between(0.1, 0.45);
    lord.agenda = dice.pick(every<WarAgenda>);
    if (has_workshop(port, Good::ships) && dice.chance(0.6)) lord.agenda = WarAgenda::armada;
    port.ruler = std::move(lord);
    apply_agenda(world, port);
}

void apply_agenda(World& world, Port& port) {
    remove_modifiers(world, port, ModifierSource::agenda);
    const Magistrate* magistrate = port.magistrate();
    if (magistrate == nullptr) return;
    const auto& rules = world.rules.agendas[magistrate->agenda];
    add_modifier(world, port, name_of(magistrate->agenda), ModifierSource::agenda, never,
                 {{Stat::food_demand, rules.food - 1},
                  {Stat::ale_demand, rules.ale - 1},
                  {Stat::weapons_demand, rules.weapons - 1},
                  {Stat::luxuries_demand, rules.luxuries - 1},
                  {Stat::materials_demand, rules.materials - 1},
                  {Stat::lawlessness, rules.lawlessness}});
}

void learn(double& skill, double experience, double scale) {
    skill = 1 - (1 - skill) * exponential(-experience / scale);
}

void train(World& world, Ship& ship, double Captain::* skill, double experience) {
    const int before = rank_of(ship.captain);
    learn(ship.captain.*skill, experience, world.rules.captains.experience_scale);
    const int after = rank_of(ship.captain);
    if (after > before)
        announce(world, EventKind::promotion, {.ship = &ship, .amount = static_cast<double>(after)});
}

bool served_out(const World& world, PersonId person, Tick since, double mean_days) {
    Dice dice(world.state.seed, "tenure", person.value, 0);
    return world.now() - since > days(mean_days * dice.between(0.15, 1.85));
}

}  // namespace spindrift::sim
