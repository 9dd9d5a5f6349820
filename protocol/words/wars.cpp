#include "protocol/words/wars.hpp"

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"

namespace spindrift::protocol {
namespace {

// `realm` leads that camp, and `other_realm` the other.
Slots slots_for(const sim::Sides& sides, sim::Camp camp) {
    Slots slots;
    slots.set_link("realm", sides.leader(camp).name, subject_of(sides.leader(camp).realm));
    slots.set_link("other_realm", sides.leader(opposite(camp)).name,
                   subject_of(sides.leader(opposite(camp)).realm));
    return slots;
}

void set_port(Slots& slots, const sim::World& world, sim::PortId port) {
    // A wild isle has no page.
    slots.set_link("port", port ? world.port(port).name : "",
                   subject_of(world.state.has_port(port) ? port : sim::PortId{}));
}

std::string wording_of(sim::Demand demand) {
    using enum sim::Demand;
    static constexpr auto wordings = glossary<sim::Demand>({
        {port, "{port} passes to {realm}"},
        {cluster, "the ports of {other_realm} about {port} pass to {realm}"},
        {liberation, "the ports of {other_realm} about {port} become a realm of their own"},
        {colony, "{port} is left for {realm} to settle"},
        {annexation, "{other_realm} becomes part of {realm}"},
        {vassalage, "{other_realm} becomes a vassal of {realm}"},
        {independence, "{realm} is no longer a vassal of {other_realm}"},
        {sphere, "{other_realm} enters the sphere of {realm}"},
        {reparations, "{other_realm} pays reparations to {realm}"},
        {disarmament, "{other_realm} disarms"},
        {humiliation, "{other_realm} is humbled"},
        {government, "{other_realm} takes the form of government of {realm}"},
        {status_quo, "things stay as they were"},
    });
    return std::string(wordings[demand]);
}

std::string grounds_of(sim::Cause grounds) {
    if (grounds == sim::Cause::pretext) return "on a pretext of its own making";
    if (grounds == sim::Cause::broken_truce) return "in breach of a truce";
    return grounds == sim::Cause::crisis ? "when neither would yield in a crisis"
                                         : "with a cause that needed no pretext";
}

std::string_view homeward_for(sim::Cause why) {
    switch (why) {
        case sim::Cause::none:
            return "";
        case sim::Cause::task_done:
            return " There is nothing more for it to do there, and it is going home.";
        case sim::Cause::expired:
            return " Its time is up, and it is going home.";
        case sim::Cause::outmatched:
            return " It is not fit to go on against the enemy, and is going home.";
        case sim::Cause::unsupplied:
            return " It could not find victuals, and is going home.";
        case sim::Cause::repulsed:
            return " It has no troops left to land, and is going home.";
        case sim::Cause::recalled:
            return " It has been recalled.";
        default:
            return " It has heard of the peace, and is going home.";
    }
}

}  // namespace

Prose describe(const sim::World& world, const sim::Sides& sides, const sim::WarGoal& goal) {
    Slots slots = slots_for(sides, goal.camp);
    set_port(slots, world, goal.port);
    return slots.fill(wording_of(goal.demand)).value_or(Prose{});
}

Prose explain(const sim::World& world, const sim::War& war) {
    Slots slots = slots_for(war.sides, sim::Camp::attackers);
    set_port(slots, world, war.aim.port);
    return slots
        .fill("{realm} declared war on {other_realm}, " + grounds_of(war.grounds) +
              ". Its demand: " + wording_of(war.aim.demand) + ".")
        .value_or(Prose{});
}

Prose explain(const sim::World& world, const sim::Crisis& crisis) {
    const sim::WarGoal& claim = crisis.sides.goals.front();
    Slots slots = slots_for(crisis.sides, sim::Camp::attackers);
    set_port(slots, world, claim.port);
    return slots
        .fill("{realm} sent an ultimatum to {other_realm}. Its demand: " + wording_of(claim.demand) + ".")
        .value_or(Prose{});
}

Prose describe_end(const sim::War& war) {
    const sim::Treaty& treaty = war.treaty.value();
    Slots slots = slots_for(war.sides, treaty.victor.value_or(sim::Camp::attackers));
    slots.set("days", span_of_days(sim::in_days(treaty.made - war.began)));
    const char* wording = treaty.victor ? "after {days}, {other_realm} accepted the terms of {realm}."
                          : treaty.how == sim::Cause::white_peace
                              ? "after {days}, {realm} and {other_realm} made peace with nothing changed."
                              : "after {days} the war lapsed, with no treaty.";
    return slots.fill(wording).value_or(Prose{});
}

Prose describe_end(const sim::Crisis& crisis) {
    const char* wording = crisis.outcome == sim::Cause::conceded      ? "{other_realm} gave way."
                          : crisis.outcome == sim::Cause::backed_down ? "{realm} backed down."
                          : crisis.outcome == sim::Cause::war ? "neither would yield, and it came to war."
                                                              : "events overtook it, and it lapsed.";
    return slots_for(crisis.sides, sim::Camp::attackers).fill(wording).value_or(Prose{});
}

Prose describe(const sim::World& world, const sim::Squadron& squadron) {
    using enum sim::Task;
    static constexpr auto wordings = glossary<sim::Task>({
        {blockade, "its orders are to blockade {port}."},
        {land, "its orders are to land troops at {port}."},
        {guard, "its orders are to guard {port}."},
        {settle, "its orders are to land settlers on {port}."},
        {proclaim, "its orders are to land settlers on {port}, and proclaim a protectorate."},
    });
    Slots slots;
    set_port(slots, world, squadron.orders.port);
    return slots.fill(std::string(wordings[squadron.orders.task]) + std::string(homeward_for(squadron.done)))
        .value_or(Prose{});
}

}  // namespace spindrift::protocol
