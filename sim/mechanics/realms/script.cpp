#include "sim/mechanics/realms/script.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/town.hpp"

namespace spindrift::sim {
namespace {

constexpr double unclaimed_penalty = 0.1;

static_assert(name_of(Measure::labourers) == name_of(Calling{}) &&
              name_of(Measure::poor) == name_of(Stratum{}));

// What is asked of a class is asked of all the classes of a port.
std::optional<double> read_class(const Port& port, Calling calling, Measure measure) {
    const SocialClass& members = port.folk.classes[calling];
    const auto after = [&](Measure first) { return static_cast<int>(measure) - static_cast<int>(first); };
    if (measure >= Measure::labourers && measure <= Measure::gentry)
        return after(Measure::labourers) == static_cast<int>(calling) ? 1 : 0;
    if (measure >= Measure::poor && measure <= Measure::rich)
        return after(Measure::poor) == static_cast<int>(stratum_of(calling)) ? 1 : 0;
    switch (measure) {
        case Measure::literacy:
            return members.literacy;
        case Measure::consciousness:
            return members.consciousness;
        case Measure::militancy:
            return militancy_of(port, members);
        case Measure::life_needs:
            return members.met[Need::life];
        case Measure::everyday_needs:
            return members.met[Need::everyday];
        case Measure::luxury_needs:
            return members.met[Need::luxury];
        case Measure::unemployment:
            return 1 - members.employed;
        default:
            return std::nullopt;
    }
}

double worst_radicalism(const Port& port) {
    double worst = 0;
    for (const Movement& movement : port.fealty.movements)
        worst = greater(worst, movement.people > 0 ? movement.radicalism : 0);
    return worst;
}

double read_port(const World& world, const Port& port, Measure measure) {
    const auto whether = [](bool so) { return so ? 1.0 : 0.0; };
    const Fealty& fealty = port.fealty;
    switch (measure) {
        case Measure::population:
            return port.population;
        case Measure::crowding:
            return port.population / port.capacity;
        case Measure::food_days:
            return food_days(world.rules, port);
        case Measure::treasury:
            return port.gold;
        case Measure::prosperity:
            return port.prosperity;
        case Measure::loyalty:
            return port.loyalty;
        case Measure::lawlessness:
            return port.lawlessness;
        case Measure::grievance:
            return port.grievance;
        case Measure::danger:
            return port.danger;
        case Measure::workshops:
            return static_cast<double>(port.workshops.size());
        case Measure::grows_food:
            return whether(grows_food(port));
        case Measure::haven:
            return whether(port.is_haven());
        case Measure::foreigners:
            return foreign_share(world, port);
        case Measure::dissenters:
            return dissenting_share(port);
        case Measure::in_realm:
            return whether(static_cast<bool>(fealty.realm));
        case Measure::capital:
            return whether(fealty.capital == port.id);
        case Measure::claimed:
            return whether(has_claim(port, fealty.realm));
        case Measure::remoteness:
            return remoteness(world, port);
        case Measure::blockaded:
            return whether(port.blockaded_until > world.now());
        case Measure::administration:
            return administration(world, port);
        case Measure::schools:
            return fealty.services[Service::schools];
        case Measure::arms:
            return fealty.services[Service::arms];
        case Measure::crime:
            return whether(std::ranges::count(port.modifiers, ModifierSource::crime, &Modifier::source) > 0);
        case Measure::rebel_held:
            return whether(fealty.is_held());
        case Measure::occupied:
            return whether(static_cast<bool>(fealty.occupier));
        case Measure::colonial:
            return whether(fealty.tenure != Tenure::state);
        case Measure::radicalism:
            return worst_radicalism(port);
        default:
            break;
    }
    double sum = 0;
    for (const Calling calling : every<Calling>)
        sum += port.folk.classes[calling].share * read_class(port, calling, measure).value_or(0);
    return sum;
}

// Of another realm, a capital knows only what it gives out, and how the two stand.
double read_other(const Vantage& vantage, Measure measure) {
    if (vantage.other == nullptr) return 0;
    const Relation& other = *vantage.other;
    const auto whether = [](bool so) { return so ? 1.0 : 0.0; };
    switch (measure) {
        case Measure::ports:
            return other.repute.ports;
        case Measure::infamy:
            return other.repute.infamy;
        case Measure::great_power:
            return whether(other.repute.great);
        case Measure::opinion:
            return other.opinion;
        case Measure::odds:
            return other.odds;
        case Measure::grudges:
            return other.grudges;
        case Measure::vassal:
            return whether(other.vassalage == Bond::below);
        case Measure::liege:
            return whether(other.vassalage == Bond::above);
        case Measure::same_government:
            return whether(in_force(vantage.statutes, other.repute.government));
        case Measure::rival_colonist:
            return whether(std::ranges::any_of(vantage.capital_of->abroad.isles, [&](const Prospectus& isle) {
                return !isle.closed && isle.rival == other.realm;
            }));
        default:
            return 0;
    }
}

}  // namespace

double read(const Vantage& vantage, Measure measure) {
    if (measure >= Measure::spring && measure <= Measure::winter)
        return name_of(vantage.world.state.weather.season) == name_of(measure) ? 1 : 0;
    if (vantage.scope == Scope::other || measure >= first_of_relation) return read_other(vantage, measure);
    if (vantage.scope == Scope::realm || measure >= first_of_realm) return vantage.statutes.survey[measure];
    if (vantage.calling) {
        if (const auto reading = read_class(vantage.port, *vantage.calling, measure)) return *reading;
    }
    return read_port(vantage.world, vantage.port, measure);
}

bool in_force(const Statutes& statutes, Token name) {
    return std::ranges::binary_search(statutes.marks, name);
}

// NOLINTNEXTLINE(misc-no-recursion): a rules file may nest conditions only so deep
bool holds(const Vantage& vantage, const Condition& condition) {
    Vantage asked = vantage;
    if (condition.of) {
        asked.scope = *condition.of;
        asked.calling.reset();
    }
    if (condition.above || condition.below) {
        const double value = read(asked, condition.measure.value_or(Measure::population));
        if ((condition.above && value <= *condition.above) || (condition.below && value >= *condition.below))
            return false;
    }
    if (!condition.has.empty()) {
        const Token name = token_of(condition.has);
        const bool at_port = asked.scope == Scope::port;
        const bool theirs = asked.other != nullptr && asked.other->repute.government == name;
        if (asked.scope == Scope::other ? !theirs
                                        : !in_force(asked.statutes, name) &&
                                              !(at_port && find_named(asked.port.modifiers, name) != nullptr))
            return false;
    }
    const auto so = [&](const Condition& part) { return holds(asked, part); };
    return std::ranges::all_of(condition.all, so) && std::ranges::none_of(condition.negated, so) &&
           (condition.any.empty() || std::ranges::any_of(condition.any, so));
}

bool holds(const Vantage& vantage, const Conditions& conditions) {
    return std::ranges::all_of(conditions,
                               [&](const Condition& condition) { return holds(vantage, condition); });
}

double weigh(const Vantage& vantage, const Factors& factors) {
    double product = 1;
    for (const Factor& factor : factors) product *= holds(vantage, factor.when) ? factor.times : 1;
    return product;
}

bool is_fated(const Vantage& vantage, const ChanceEvent& event) {
    if (!holds(vantage, event.trigger)) return false;
    Dice dice = vantage.world.dice("chance event", vantage.port.id.value ^ hash_text(event.name));
    return dice.share() * event.mean_days * weigh(vantage, event.factors) < 1;
}

double days_between(const World& world, PortId one, PortId other) {
    return distance(world.position(one), world.position(other)) /
           (world.rules.hulls[HullClass::brig].speed * seconds_per_day);
}

double remoteness(const World& world, const Port& port) {
    if (!port.fealty.realm) return 0;
    return days_between(world, port.id, port.fealty.capital) /
           (world.rules.realms.reach_days * greater(0.1, factor(world, port, Stat::reach)));
}

bool has_claim(const Port& port, RealmId realm) {
    return std::ranges::count(port.claims, realm, &RealmClaim::realm) > 0;
}

double administration(const World& world, const Port& port) {
    if (!port.fealty.realm) return 0;
    const SocialClass& clerks = port.folk.classes[Calling::clerks];
    const double staffed = clerks.share * clerks.employed / world.rules.crown.clerks;
    const double near = clamp01(staffed * factor(world, port, Stat::administration));
    return clamp01(near / (1 + squared(remoteness(world, port)) / 2) -
                   (has_claim(port, port.fealty.realm) ? 0 : unclaimed_penalty));
}

}  // namespace spindrift::sim
