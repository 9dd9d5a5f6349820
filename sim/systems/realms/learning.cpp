#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double banked_days = 60;  // of points, the most that are kept with nothing to spend them on
constexpr double upkeep_margin = 0.95;

bool is_needed(const Rules& rules, const Statutes& statutes, const Technology& technology) {
    return std::ranges::any_of(rules.technologies, [&](const Technology& later) {
        return in_force(statutes, token_of(later.name)) &&
               std::ranges::count(later.needs, token_of(technology.name), token_of) > 0;
    });
}

// The last thing learned in a line goes first, and takes its inventions with it.
void forget(World& world, Realm& realm, Dice& dice) {
    const Rules& rules = world.rules;
    const double literacy = realm.statutes.survey[Measure::literacy];
    for (const Technology& technology : rules.technologies) {
        if (literacy >= upkeep_margin * technology.literacy ||
            !in_force(realm.statutes, token_of(technology.name)) ||
            is_needed(rules, realm.statutes, technology) || !dice.chance(rules.learning.loss_per_month))
            continue;
        repeal(world, realm, technology.name);
        for (const Invention& invention : rules.inventions) {
            if (!knows_all(realm.statutes, invention.needs)) repeal(world, realm, invention.name);
        }
        announce(world, EventKind::learning_lost,
                 {.amount = literacy, .subject = technology.name, .realm = &realm});
    }
}

}  // namespace

void pursue_research(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    Research& research = realm.research;
    const double gain = research_per_day(world, realm);
    const Technology* subject = find_named(rules.technologies, research.subject);
    if (subject == nullptr || !knows_all(realm.statutes, subject->needs)) {
        research.subject.clear();
        if (government_of(rules, realm.statutes).league || research.points < banked_days * gain)
            research.points += gain;
        return;
    }
    research.points += gain;
    const double cost = cost_of(rules, realm, *subject);
    if (research.points < cost) return;
    research.points -= cost;
    research.subject.clear();
    adopt(world, realm, subject->name, ModifierSource::learning);
    announce(world, EventKind::technology_learned,
             {.cause = has_heard_of(realm, subject->name) ? Cause::contagion : Cause::none,
              .subject = subject->name,
              .realm = &realm});
}

void invent_and_forget(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    const Vantage vantage(world, realm);
    Dice dice = world.dice("invention", realm.id.value);
    for (const Invention& invention : rules.inventions) {
        if (in_force(realm.statutes, token_of(invention.name)) ||
            !knows_all(realm.statutes, invention.needs) || !holds(vantage, invention.allow))
            continue;
        const bool copied = has_heard_of(realm, invention.name);
        const double wait = invention.mean_days * weigh(vantage, invention.factors) *
                            (copied ? rules.learning.hearsay_cost : 1);
        if (dice.share() * wait >= days_per_month) continue;
        adopt(world, realm, invention.name, ModifierSource::learning);
        realm.prestige += copied ? 0 : rules.learning.discovery_prestige;
        announce(
            world, EventKind::invention_made,
            {.cause = copied ? Cause::contagion : Cause::none, .subject = invention.name, .realm = &realm});
    }
    forget(world, realm, dice);
}

}  // namespace spindrift::sim
