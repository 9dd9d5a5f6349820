// The slow changes in a port's people, a month at a time.
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/voters.hpp"
#include "sim/systems/classes/classes.hpp"

namespace spindrift::sim {
namespace {

constexpr double least_share = 0.002;  // no class dies out
constexpr double focus_places = 1.5;
constexpr double unclaimed_assimilation = 0.25;
constexpr double focus_loyalty = 0.01;
constexpr double loyalty_fade = 0.01;

const Focus* focus_at(const Rules& rules, const Port& port) {
    const auto found = std::ranges::find(port.modifiers, ModifierSource::focus, &Modifier::source);
    return found != port.modifiers.end() ? find_named(rules.focuses, found->name) : nullptr;
}

// Those who move take their letters and their part of the cash with them.
void move_between(SocialClass& from, SocialClass& to, double share) {
    share = clamp(share, 0, greater(0, from.share - least_share));
    if (share <= 0) return;
    transfer(from.gold, to.gold, from.gold * share / from.share);
    to.literacy = ease(to.literacy, greater(from.literacy, to.literacy * 0.8), share / (share + to.share));
    from.share -= share;
    to.share += share;
}

void promote_and_demote(const World& world, Port& port) {
    const Rules& rules = world.rules;
    auto& classes = port.folk.classes;
    EnumArray<Calling, double> places = places_in(world, port);
    const Focus* focus = focus_at(rules, port);
    if (focus != nullptr && focus->encourages) places[*focus->encourages] *= focus_places;
    const double pace = clamp01(rules.classes.promotion * factor(world, port, Stat::promotion));
    for (const Calling calling : every<Calling>) {
        if (calling == Calling::labourers) continue;
        const double vacant = places[calling] / port.population - classes[calling].share;
        // The poor rise into the middling callings, and the middling into the rich.
        SocialClass& below =
            classes[stratum_of(calling) == Stratum::rich ? Calling::artisans : Calling::labourers];
        const double letters = rules.callings[calling].letters;
        move_between(below, classes[calling],
                     vacant * pace * (letters > 0 ? clamp01(below.literacy / letters) : 1));
        move_between(classes[calling], classes[Calling::labourers], -vacant * rules.classes.demotion);
    }
}

// The port's births and deaths are counted whole. This gives the deaths to those who went without.
void grow_apart(const Rules& rules, Port& port) {
    for (SocialClass& members : port.folk.classes) {
        const double dead = lesser(0.5, rules.population.starvation_per_day * (1 - members.met[Need::life]));
        members.share = greater(least_share, members.share * (1 - dead));
    }
    level_shares(port);
}

void teach(const World& world, Port& port) {
    const Rules& rules = world.rules;
    const double clergy = port.folk.classes[Calling::clergy].share;
    const double teachers = clamp01(clergy / rules.classes.teachers);
    const double lessons = rules.classes.teaching * port.fealty.services[Service::schools] * teachers *
                           factor(world, port, Stat::education);
    const double plurality = port.fealty.statutes.survey[Measure::plurality];
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        members.literacy = ease(members.literacy * (1 - rules.classes.forgetting), 1,
                                lessons * rules.callings[calling].schooling);
        const double pulpit = clergy * (stratum_of(calling) == Stratum::poor ? 2 : 1);
        const double awake = members.literacy * (0.7 + plurality / 2) + members.met[Need::luxury] / 5 -
                             pulpit + bonus(world, port, Stat::consciousness);
        if (!port.fealty.is_held())
            members.consciousness = ease(members.consciousness, clamp01(awake), rules.classes.awakening);
    }
    if (port.fealty.statutes.issued >= 0)
        convert(port, port.fealty.statutes.creed,
                rules.classes.conversion * teachers * factor(world, port, Stat::conversion));
    const bool rightful = !port.fealty.realm || has_claim(port, port.fealty.realm);
    assimilate(world, port, ruling_people(world, port),
               rules.classes.assimilation * factor(world, port, Stat::assimilation) *
                   (rightful ? 1 : unclaimed_assimilation));
}

// Those who have no opinion yet take one at once.
void persuade(std::vector<float>& support, const std::vector<double>& appeal, double pace) {
    double sum = 1e-12;
    for (const double each : appeal) sum += each;
    if (support.size() != appeal.size()) pace = 1;
    support.resize(appeal.size());
    for (std::size_t place = 0; place < appeal.size(); ++place)
        support[place] =
            appeal[place] > 0 ? static_cast<float>(ease(support[place], appeal[place] / sum, pace)) : 0;
}

}  // namespace

void change_lives(World& world, Port& port) {
    grow_apart(world.rules, port);
    promote_and_demote(world, port);
    teach(world, port);
}

void change_minds(const World& world, Port& port) {
    const Rules& rules = world.rules;
    Fealty& fealty = port.fealty;
    if (fealty.statutes.issued < 0) return;
    std::vector<std::pair<const Law*, std::size_t>> sought;
    each_next_law(rules, fealty.statutes, [&](const Law& law, std::size_t place) {
        if (holds({world, port}, law.allow)) sought.emplace_back(&law, place);
    });
    std::vector<double> appeal;
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        const Vantage vantage(world, port, calling);
        appeal.clear();
        for (const Ideology& ideology : rules.ideologies) appeal.push_back(weigh(vantage, ideology.factors));
        persuade(members.ideologies, appeal, rules.classes.persuasion);
        appeal.clear();
        for (const Plank& plank : rules.policies) appeal.push_back(weigh(vantage, plank.factors));
        appeal.resize(issue_count(rules));
        // It takes some consciousness to want the law itself changed.
        for (const auto& [law, place] : sought)
            appeal[place] = weigh(vantage, law->factors) * 2 * members.consciousness;
        persuade(members.issues, appeal, rules.classes.persuasion);
    }
    fealty.party_loyalty.resize(rules.ideologies.size());
    const Focus* focus = focus_at(rules, port);
    const std::size_t courted =
        ideology_place(rules, focus != nullptr ? std::string_view(focus->ideology) : "");
    for (std::size_t place = 0; place < fealty.party_loyalty.size(); ++place) {
        double& loyalty = fealty.party_loyalty[place];
        loyalty = clamp01(loyalty * (1 - loyalty_fade) + (place == courted ? focus_loyalty : 0));
    }
}

}  // namespace spindrift::sim
