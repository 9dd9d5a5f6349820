#include "sim/systems/visitations/legacy.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::sim {
namespace {

void lay_beliefs(World& world, Port& port, const EnumArray<Creed, double>& faith) {
    const auto& rules = world.rules.visitations;
    const auto lay = [&](Creed creed, Stat stat, double at_full_faith) {
        if (faith[creed] <= 0) return;
        convert(port, creed, faith[creed]);
        add_modifier(world, port, "belief_in_" + std::string(name_of(creed)), ModifierSource::belief,
                     days(rules.belief_days), {{stat, at_full_faith * faith[creed]}});
    };
    lay(Creed::care, Stat::aid_readiness, rules.care_aid_readiness);
    lay(Creed::ritual, Stat::income, rules.ritual_income);
    lay(Creed::favouritism, Stat::grievance_per_day, rules.favouritism_grievance);
}

// It goes by the name of any other festival, so that merchants who hear of it bring luxuries.
void hold_feast(World& world, Port& port) {
    const auto& rules = world.rules.policy;
    add_modifier(world, port, festival_modifier, ModifierSource::belief, days(rules.festival_days),
                 {{Stat::luxury_use, rules.festival_use - 1},
                  {Stat::prosperity, rules.works_prosperity},
                  {Stat::lawlessness, -rules.works_calm}});
}

double receive(World& world, Port& port, double measures, Flow flow) {
    const double food = measures * world.rules.visitations.food_per_measure;
    return note(port, Good::food, flow,
                from_source(world.state.ledger[flow].goods[Good::food], port.stock[Good::food], food));
}

}  // namespace

Legacy leave_legacy(World& world, const Visitation& visitation) {
    const ashore::Countryside& land = visitation.land;
    const ashore::Summary summary = summarise(land);
    Port& port = world.port(visitation.port);
    // What the hamlets have already eaten of a miracle cannot reach the town.
    const double uneaten = lesser(land.totals.bounty, land.hamlets[0].food + land.hamlets[1].food);
    const Legacy legacy{.prevailing = summary.prevailing,
                        .faith = summary.faith,
                        .miraculous_food = receive(world, port, uneaten, Flow::miracles),
                        .offered_food = receive(world, port, land.totals.offerings, Flow::offerings),
                        .feast = summary.believers[Creed::ritual] >= world.rules.visitations.feast_believers};
    lay_beliefs(world, port, legacy.faith);
    if (legacy.feast) hold_feast(world, port);
    const double believers = legacy.prevailing == Creed::uncertain ? 0 : summary.believers[legacy.prevailing];
    announce(world, EventKind::visitation_ended,
             {.port = &port, .cause = cause_of(legacy.prevailing), .amount = believers});
    return legacy;
}

}  // namespace spindrift::sim
