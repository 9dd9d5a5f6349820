#include "protocol/words/reasons.hpp"

#include <fmt/core.h>

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"

namespace spindrift::protocol {
namespace {

using sim::Reason;

struct Account {
    std::string_view purpose;
    std::string_view wording;  // any slot is in brackets, since a decision need not concern anyone
};

// clang-format off
constexpr auto accounts = glossary<Reason, Account>({
    {Reason::none, {"Undecided", "nothing has been decided yet."}},
    {Reason::fetch_food, {"Fetching food", "her home is running short of food, so she was sent for more[ to {port}]."}},
    {Reason::carry_aid, {"Carrying aid", "a friend of her home[, {port},] is going hungry, so she carries food as a gift."}},
    {Reason::buy_hull, {"Buying a hull", "her home wants another ship, so she was sent to the yard[ at {port}] with the price."}},
    {Reason::export_surplus, {"Selling a surplus", "her home has more than it needs, and her captain expects a good price abroad[, at {port}]."}},
    {Reason::carry_migrants, {"Carrying settlers", "some of her home’s people have heard of a better living elsewhere[, at {port}]."}},
    {Reason::backhaul, {"Buying what home lacks", "her home is short of goods that her captain expects to find cheap[ at {port}]."}},
    {Reason::import_luxuries, {"Buying luxuries", "her home has gold to spare, and wants luxuries[ from {port}]."}},
    {Reason::scout, {"Gathering news", "her captain wants fresh word of prices[ at {port}]."}},
    {Reason::arm, {"Buying guns", "these waters are dangerous, so her captain means to buy guns[ at {port}]."}},
    {Reason::ordered, {"Under orders", "she sails under orders[, first for {port}]."}},
    {Reason::nothing_worth_sailing_for, {"Waiting for a cargo", "no voyage that her captain knows of would pay its way."}},
    {Reason::refitting, {"Refitting", "she stays in port[, at {port},] until ship and crew are ready for sea."}},
    {Reason::blockaded, {"Blockaded", "a pirate[, {ship},] lies off the harbour, and her captain will not risk it."}},
    {Reason::homeward, {"Going home", "her business is done, and she is going home[ to {port}]."}},
    {Reason::evade_raider, {"Evading a raider", "her lookout has seen a raider[, {ship}], so she runs[ for {port}]."}},
    {Reason::run_blockade, {"Running a blockade", "her captain is bold enough to run the blockade[ of {port}]."}},
    {Reason::stand_and_fight, {"Standing to fight", "her captain likes the odds[ against {ship}] well enough to stand and fight."}},
    {Reason::seek_larder, {"Seeking victuals", "her crew is running out of food, so she makes for the nearest larder[, at {port}]."}},
    {Reason::answer_distress, {"Answering a signal", "she has seen a signal of distress[ from {ship}], and has stores to spare."}},
    {Reason::storm_driven, {"Driven by a storm", "a storm has overpowered her, and she cannot steer."}},
    {Reason::crew_risen, {"In mutiny", "her crew has risen, and nobody is working the ship."}},
    {Reason::jury_rig, {"Making repairs", "she is too crippled to sail on, so her crew is patching her at sea."}},
    {Reason::captains_order, {"Captain’s orders", "her captain is a player, who has given the order[, concerning {ship}][, for {port}]."}},
    {Reason::auto_travel, {"On passage", "her captain has laid a course[ for {port}], and she follows it from mark to mark."}},
    {Reason::awaiting_orders, {"Awaiting orders", "her captain is a player, who has yet to say what comes next."}},
    {Reason::mates_venture, {"The mate’s venture", "her captain is away, and the mate has heard of a better market[ at {port}]."}},
    {Reason::turn_on_hunter, {"Turning on a hunter", "a privateer[, {ship},] is after her, and her captain likes the odds."}},
    {Reason::flee_hunter, {"Fleeing a hunter", "a privateer[, {ship},] is after her, and the odds are worse than her captain will take."}},
    {Reason::defend_haven, {"Defending her haven", "her haven[, {port},] is under attack[ by {ship}], and she goes to its defence."}},
    {Reason::shadow_besieger, {"Shadowing a besieger", "she is too weak to lift the siege[ of {port}] alone, so she watches[ {ship}] and waits for help."}},
    {Reason::run_to_mend, {"Running to mend", "she is too badly hurt to fight, and runs[ for {port}] to mend."}},
    {Reason::hunt_prey, {"Hunting", "she has sighted a prize[, {ship},] that looks worth the risk."}},
    {Reason::hunt_timber, {"Hunting for timber", "she needs timber for her repairs, and means to take it[ from {ship}]."}},
    {Reason::join_pack, {"Joining a pack", "other pirates are closing on a prize[, {ship}], and she wants her share."}},
    {Reason::resupply, {"Resupplying", "her stores are low, so she puts in[ at {port}] for more."}},
    {Reason::fence_loot, {"Fencing loot", "she is heavy with loot, and means to sell it[ at {port}]."}},
    {Reason::raid_port, {"Raiding", "her captain means to take what she needs from a town[, {port}]."}},
    {Reason::rove, {"Roving", "there is no prey in sight, so she tries other waters[, off {port}]."}},
    {Reason::blockade_port, {"Blockading", "she waits off a harbour[, {port},] for whatever comes in or out."}},
    {Reason::lie_low, {"Lying low", "her captain wants no trouble for now, and lies low[ at {port}]."}},
    {Reason::watch_lane, {"Watching a lane", "she has seen merchants use a lane[ off {port}], and goes to wait for more."}},
    {Reason::hunt_pirate, {"Hunting a pirate", "she has sighted a pirate[, {ship}], and her captain likes the odds."}},
    {Reason::shadow_pirate, {"Shadowing a pirate", "the pirate in sight[, {ship},] is too strong for her alone, so she keeps her distance."}},
    {Reason::break_off, {"Breaking off", "the fight[ with {ship}] has gone against her, so she breaks off[ and makes for {port}]."}},
    {Reason::besiege_haven, {"Besieging a haven", "she knows of a haven[, {port},] and means to batter down its walls."}},
    {Reason::patrol, {"Patrolling", "there is no pirate in sight, so she guards the approaches[ to {port}]."}},
    {Reason::stand_down, {"Standing down", "her commission is at an end, and she goes home[ to {port}] to be paid off."}},
    {Reason::lay_alongside, {"Closing to fight", "her orders for this drill are to close[ with {ship}] and stay there."}},
    {Reason::attack_run, {"Making a pass", "her orders for this drill are to run in[ on {ship}], fire and be gone."}},
    {Reason::haul_off, {"Hauling off", "she has fired, and draws clear[ of {ship}] before her next pass."}},
    {Reason::close_to_look, {"Closing to look", "she has sighted a sail[, {ship}], and will weigh the odds when she is nearer."}},
    {Reason::saving, {"Saving", "there was nothing both worth doing and within the treasury’s means."}},
    {Reason::demolish_workshop, {"Demolishing", "a workshop had stood idle too long, and was pulled down."}},
    {Reason::build_workshop, {"Building", "there was a free site and a trade that promised well, so a workshop was built."}},
    {Reason::expand_navy, {"Enlarging the fleet", "the fleet was too small for the port’s needs, so another hull was ordered."}},
    {Reason::hold_festival, {"Holding a festival", "there were luxuries to spare and goodwill to be won, so a festival was held."}},
    {Reason::public_works, {"Public works", "gold was spent on public works, to win the people over."}},
    {Reason::develop, {"Clearing ground", "every workshop site was taken, so ground was cleared for another."}},
    {Reason::switch_workshop, {"Changing trade", "another trade promised better, so a workshop was turned over to it."}},
    {Reason::repair_workshop, {"Repairing", "a workshop had fallen into disrepair, and was restored."}},
    {Reason::build_raider, {"Building a raider", "there was gold, timber and iron enough, so another raider was built."}},
    {Reason::convert_workshop, {"Arming", "a workshop was turned over to the needs of war."}},
});
// clang-format on

Prose fill(const sim::World& world, std::string_view wording, sim::PortId port, const sim::Ship* ship) {
    Slots slots;
    slots.set_link("port", port ? world.port(port).name : "", port);
    slots.set_ship("ship", ship != nullptr ? ship->name : "",
                   ship != nullptr ? ship->handle.id : sim::ShipId{});
    return slots.fill(wording).value_or(Prose{});
}

// A new activity does not compile until it has a line here.
struct Doing {
    const sim::World& world;
    sim::PortId berth;  // where she lies, if she is moored

    [[nodiscard]] Prose say(std::string_view wording, sim::PortId port = {},
                            sim::ShipHandle ship = {}) const {
        return fill(world, wording, port, world.find(ship));
    }

    Prose operator()(const sim::Idle& /*idle*/) const { return say("lying idle[ at {port}].", berth); }
    Prose operator()(const sim::Trading& /*trading*/) const { return say("trading[ at {port}].", berth); }
    Prose operator()(const sim::Sheltering& /*sheltering*/) const {
        return say("sheltering[ at {port}].", berth);
    }
    Prose operator()(const sim::Sailing& leg) const { return say("under sail[ for {port}].", leg.port); }
    Prose operator()(const sim::Cruising& /*cruising*/) const { return say("cruising in open water."); }
    Prose operator()(const sim::Fleeing& flight) const {
        return say("fleeing[ from {ship}][ toward {port}].", flight.refuge, flight.from);
    }
    Prose operator()(const sim::Chasing& chase) const {
        return say("in chase[ of {ship}].", {}, chase.quarry);
    }
    Prose operator()(const sim::Shadowing& watch) const {
        return say("keeping watch[ on {ship}].", {}, watch.quarry);
    }
    Prose operator()(const sim::Assisting& aid) const {
        return say("bringing aid[ to {ship}].", {}, aid.stricken);
    }
    Prose operator()(const sim::Blockading& post) const { return say("blockading[ {port}].", post.port); }
    Prose operator()(const sim::Raiding& raid) const { return say("raiding[ {port}].", raid.port); }
    Prose operator()(const sim::Patrolling& post) const { return say("on patrol[ off {port}].", post.port); }
    Prose operator()(const sim::Besieging& post) const { return say("laying siege[ to {port}].", post.port); }
    Prose operator()(const sim::Steering& helm) const {
        return say("steered by hand[, with her guns on {ship}].", {}, helm.quarry);
    }
    Prose operator()(const sim::HoveTo& /*hove_to*/) const { return say("hove to for repairs."); }
    Prose operator()(const sim::Adrift& /*adrift*/) const { return say("adrift."); }
    Prose operator()(const sim::Mutinous& /*mutinous*/) const { return say("in the hands of mutineers."); }
};

std::string in_gold(double value) {
    return whole(value) + " gold";
}

std::string in_units(double value) {
    return whole(value) + " units";
}

std::string as_odds(double value) {
    return fmt::format("{:.1f} to 1", value);
}

std::string as_score(double value) {
    return (value < 0 ? "−" : "") + fmt::format("{:.2f}", sim::magnitude(value));
}

}  // namespace

Prose describe_activity(const sim::World& world, const sim::Ship& ship) {
    const sim::Helm& helm = world.helm(ship);
    return std::visit(Doing{world, helm.moored ? helm.harbour : sim::PortId{}}, ship.activity);
}

Prose explain(const sim::World& world, const sim::Decision& decision) {
    return fill(world, accounts[decision.reason].wording, decision.port,
                world.find(world.handle_of(decision.ship)));
}

std::string_view purpose_of(Reason reason) {
    return accounts[reason].purpose;
}

Reading read_figure(const sim::Weighed& weighed) {
    struct Gauge {
        std::string_view label;
        std::string (*write)(double) = nullptr;
    };
    using enum sim::Figure;
    static constexpr auto gauges = glossary<sim::Figure, Gauge>({
        {none, {"Other", as_score}},
        {food_days, {"Food left", span_of_days}},
        {expected_profit, {"Profit expected", in_gold}},
        {least_profit, {"Least worth sailing for", in_gold}},
        {peril, {"Peril", percent}},
        {distance, {"Distance", in_units}},
        {hull, {"Her condition", percent}},
        {hull_limit, {"The least she will risk", percent}},
        {odds, {"Odds", as_odds}},
        {odds_wanted, {"Odds wanted", as_odds}},
        {prize_value, {"Worth of the prize", in_gold}},
        {sails_seen, {"Sails seen there", whole}},
        {loot, {"Loot aboard", in_gold}},
        {danger, {"Danger", percent}},
        {haven_strength, {"The haven’s defences", percent}},
        {treasury, {"Treasury", in_gold}},
        {cost, {"Cost", in_gold}},
        {score, {"Promise", as_score}},
        {loyalty, {"Loyalty", percent}},
        {idle_days, {"Idle for", span_of_days}},
        {condition, {"Condition", percent}},
        {fleet, {"Hulls", whole}},
        {opinion, {"Opinion", as_score}},
        {days_left, {"Time left", span_of_days}},
    });
    const Gauge& gauge = gauges[weighed.figure];
    return {gauge.label, gauge.write(weighed.value)};
}

}  // namespace spindrift::protocol
