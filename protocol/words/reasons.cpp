#include "protocol/words/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/wars/wars.hpp"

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
    {Reason::fetch_food, {"Fetching food", "her home was running short of food, so she was sent for more[ to {port}]."}},
    {Reason::carry_aid, {"Carrying aid", "a friend of her home[, {port},] was said to be going hungry, so she sailed with food as a gift."}},
    {Reason::buy_hull, {"Buying a hull", "her home wanted another ship, so she was sent to the yard[ at {port}] with the price."}},
    {Reason::export_surplus, {"Selling a surplus", "her home had more than it needed, and her captain expected a good price abroad[, at {port}]."}},
    {Reason::carry_migrants, {"Carrying settlers", "some of her home’s people had heard of a better living elsewhere[, at {port}]."}},
    {Reason::backhaul, {"Buying what home lacks", "her home was short of goods that her captain expected to find cheaper[ at {port}]."}},
    {Reason::import_luxuries, {"Buying luxuries", "her home had gold to spare, and wanted luxuries[ from {port}]."}},
    {Reason::scout, {"Gathering news", "she sailed for fresh word of prices[ at {port}]."}},
    {Reason::arm, {"Buying guns", "these waters are dangerous, so her captain means to buy guns[ at {port}]."}},
    {Reason::ordered, {"Under orders", "she sails under orders[, first for {port}]."}},
    {Reason::nothing_worth_sailing_for, {"Waiting for a cargo", "no voyage that she has word of would pay enough."}},
    {Reason::refitting, {"Refitting", "she stays in port[, at {port},] until ship and crew are ready for sea."}},
    {Reason::blockaded, {"Blockaded", "an enemy[, {ship},] has been lying off the harbour, and her captain will not risk it."}},
    {Reason::homeward, {"Going home", "she has no more calls to make, and is going home[ to {port}]."}},
    {Reason::evade_raider, {"Evading a raider", "her lookout saw a raider[, {ship}], so she ran[ for {port}]."}},
    {Reason::run_blockade, {"Running past a raider", "a raider[, {ship},] was in sight, but her errand would wait no longer, so she held on."}},
    {Reason::stand_and_fight, {"Standing to fight", "her captain liked the odds[ against {ship}] well enough to hold her course and fight."}},
    {Reason::seek_larder, {"Seeking victuals", "her crew was running out of food, so she made for the nearest port likely to feed them[, {port}]."}},
    {Reason::answer_distress, {"Answering a signal", "she saw a signal of distress[ from {ship}], and had stores to spare."}},
    {Reason::storm_driven, {"Driven by a storm", "a storm has overpowered her, and she cannot steer."}},
    {Reason::crew_risen, {"In mutiny", "her crew has risen, and nobody is working the ship."}},
    {Reason::jury_rig, {"Making repairs", "she is damaged, and has stopped so that her crew can patch her at sea."}},
    {Reason::captains_order, {"Captain’s orders", "her owner is a player, who gave the order[, concerning {ship}][, for {port}]."}},
    {Reason::auto_travel, {"On passage", "her captain has laid a course[ for {port}], and she follows it from mark to mark."}},
    {Reason::awaiting_orders, {"Awaiting orders", "she is a player’s ship, and whoever has her helm has yet to say what comes next."}},
    {Reason::mates_venture, {"The mate’s venture", "her captain is away, and the mate has heard of a better market[ at {port}]."}},
    {Reason::turn_on_hunter, {"Turning on a hunter", "a warship[, {ship},] is near, and her captain likes the odds."}},
    {Reason::flee_hunter, {"Fleeing a hunter", "a warship[, {ship},] is near, and the odds are worse than her captain will take."}},
    {Reason::defend_haven, {"Defending a haven", "she is close to a haven, and means to drive off the warship in sight[, {ship}]."}},
    {Reason::shadow_besieger, {"Shadowing a warship", "she is close to a haven, but too weak to drive off the warship in sight[, {ship}], so she watches and waits for help."}},
    {Reason::run_to_mend, {"Running to mend", "she is too badly hurt to fight, and runs[ for {port}] to mend."}},
    {Reason::hunt_prey, {"Hunting", "she has sighted a prize[, {ship},] that looks worth the risk."}},
    {Reason::hunt_timber, {"Hunting for timber", "she needs timber for her repairs, and means to take it[ from {ship}]."}},
    {Reason::join_pack, {"Joining a pack", "another ship is closing on a prize[, {ship}], and she wants her share."}},
    {Reason::resupply, {"Resupplying", "her stores are low, so she puts in[ at {port}] for more."}},
    {Reason::fence_loot, {"Fencing loot", "she is heavy with loot, and means to sell it[ at {port}]."}},
    {Reason::raid_port, {"Raiding", "her captain means to take what she needs from a town[, {port}]."}},
    {Reason::rove, {"Roving", "there is no prey that she cares to chase, so she tries other waters[, off {port}]."}},
    {Reason::blockade_port, {"Blockading", "she means to wait off a harbour[, {port},] for whatever comes in or out."}},
    {Reason::lie_low, {"Lying low", "she seeks no trouble for now, and lies low[ at {port}]."}},
    {Reason::watch_lane, {"Watching a lane", "she has seen merchants use a lane[ off {port}], and goes to wait for more."}},
    {Reason::hunt_pirate, {"Hunting a pirate", "she has sighted a pirate[, {ship}], and her captain likes the odds."}},
    {Reason::shadow_pirate, {"Shadowing a pirate", "the pirate in sight[, {ship},] is too strong for her alone, so she keeps her distance."}},
    {Reason::break_off, {"Breaking off", "the odds[ against {ship}] were too long, so she has broken off[ and makes for {port}]."}},
    {Reason::besiege_haven, {"Besieging a haven", "she has word of a haven[, {port},] and means to batter down its walls."}},
    {Reason::patrol, {"Patrolling", "there is no pirate that she can go after, so she is to guard the approaches[ to {port}]."}},
    {Reason::stand_down, {"Standing down", "her commission is at an end, and she goes home[ to {port}] to be paid off."}},
    {Reason::lay_alongside, {"Closing to fight", "her orders for this drill are to close[ with {ship}] and stay there."}},
    {Reason::attack_run, {"Making a pass", "her orders for this drill are to run in[ on {ship}], fire and be gone."}},
    {Reason::haul_off, {"Hauling off", "she has fired, and draws clear[ of {ship}] before her next pass."}},
    {Reason::close_to_look, {"Closing to look", "she has sighted a sail[, {ship}], and will weigh the odds when she is nearer."}},
    {Reason::saving, {"Saving", "there was nothing both worth doing and within the treasury’s means."}},
    {Reason::demolish_workshop, {"Demolishing", "a workshop had stood idle too long, and was pulled down."}},
    {Reason::build_workshop, {"Building", "there was a free site and a trade that promised well, so a workshop was built."}},
    {Reason::expand_navy, {"Enlarging the fleet", "the fleet was as large as trade called for, but the ruler wanted more, so another hull was ordered."}},
    {Reason::hold_festival, {"Holding a festival", "there were luxuries to spare and goodwill to be won, so a festival was held."}},
    {Reason::public_works, {"Public works", "gold was spent on public works, to win the people over."}},
    {Reason::develop, {"Clearing ground", "every workshop site was taken, so ground was cleared for another."}},
    {Reason::switch_workshop, {"Changing trade", "another trade promised better, so a workshop was turned over to it."}},
    {Reason::repair_workshop, {"Repairing", "a workshop had fallen into disrepair, and was restored."}},
    {Reason::build_raider, {"Building a raider", "there was gold, timber and iron enough, so another raider was built."}},
    {Reason::convert_workshop, {"Arming", "a derelict workshop was turned over to making guns."}},
    {Reason::cover_consort, {"Covering a consort", "a raider[, {ship},] has set upon her convoy, and her captain likes the odds."}},
    {Reason::escort_convoy, {"Escorting", "she has met a convoy[, with {ship} in it,] and sees it safe[ into {port}]."}},
    {Reason::seek_pardon, {"Seeking a pardon", "her captain believes that piracy no longer pays, and goes to ask a pardon[ at {port}]."}},
    {Reason::feed_haven, {"Feeding a haven", "her haven[, {port},] is thought to be going hungry, and she means to bring it food."}},
    {Reason::join_haven, {"Joining a haven", "her home[, {port},] has fallen, and she goes in to be fitted out as a raider."}},
    {Reason::supply_ally, {"Supplying an ally", "her home has a standing deal to send food to an ally[, {port}], and a cargo was due."}},
    {Reason::fill_contract, {"Earning a reward", "her home has put up a reward for a good, which her captain expected to find[ at {port}]."}},
    {Reason::settle_ruin, {"Settling a ruin", "her home was full, and some of its people had heard of empty land[ at {port}]."}},
    {Reason::carry_dispatch, {"Carrying a dispatch", "her home had a dispatch that would wait no longer[, for {port}]."}},
    {Reason::answer_event, {"Answering an event", "a matter was before the council, and it chose among the answers by their appeal."}},
    {Reason::take_charter, {"Taking a charter", "the league had made the reforms that a charter takes."}},
    {Reason::restore_order, {"Restoring order", "a port[, {port},] was said to be in rebel hands, so gold was sent to pay loyal soldiers."}},
    {Reason::concede_reform, {"Conceding a reform", "a movement had grown more radical than the ruler would bear, and the upper house had the votes."}},
    {Reason::buy_reform, {"Reforming the league", "there was research enough for the next step toward a charter."}},
    {Reason::suppress_movement, {"Suppressing a movement", "a movement was said to be growing radical, and the ruler was firm enough to put it down."}},
    {Reason::start_research, {"Starting research", "the scholars had no subject, so one was chosen by its appeal for its cost."}},
    {Reason::appoint_party, {"Changing ministers", "the people were said to be restive, so the ruler tried other ministers."}},
    {Reason::call_election, {"Going to the country", "the people were said to be restive, so an election was called early."}},
    {Reason::ease_taxes, {"Easing taxes", "the people were said to be dangerously militant, so taxes were eased."}},
    {Reason::retrench, {"Retrenching", "too little was thought to be left over each day, so the council looked to its taxes and its spending."}},
    {Reason::spend_more, {"Spending more", "more was thought to be left over each day than building needed, so a service was given more."}},
    {Reason::repay_loan, {"Repaying a loan", "there was more in the treasury than the ruler liked to keep, and a debt to pay."}},
    {Reason::take_loan, {"Borrowing", "the treasury was low, and there was credit left."}},
    {Reason::fill_stockpile, {"Laying in food", "the ports were said to have little food in store, so each was told to keep some for the crown."}},
    {Reason::set_focus, {"Setting a focus", "the council turned its attention to one cluster[, that of {port}]."}},
    {Reason::take_decision, {"Taking a decision", "the course was open, and the council came round to it."}},
    {Reason::subsidise, {"Subsidising a workshop", "a workshop[ at {port}] was said to be losing money, where people were out of work."}},
    {Reason::close_workshop, {"Closing a workshop", "one of the crown’s workshops[, at {port},] was said to be standing idle at a loss."}},
    {Reason::crown_workshop, {"Building a workshop", "there was gold to spare, and a trade that was said to promise well[ at {port}]."}},
    {Reason::crown_work, {"Building a work", "there was gold to spare, and of the works asked for, one[ at {port}] cost least for each of its people."}},
    {Reason::carry_letter, {"Under a flag of truce", "her realm had a letter for the court[ at {port}]."}},
    {Reason::hunt_enemy, {"Taking a prize", "she has sighted a merchant[, {ship},] of a realm that she believes to be an enemy."}},
    {Reason::give_battle, {"Giving battle", "her admiral has the enemy in sight[, with {ship}], and likes the odds."}},
    {Reason::refuse_battle, {"Refusing battle", "the enemy in sight[, with {ship},] is too strong for her squadron, which runs[ for {port}]."}},
    {Reason::keep_line, {"Keeping the line", "her station is astern[ of {ship}]."}},
    {Reason::keep_out_of_action, {"Keeping out of the action", "her squadron is giving battle, and she is a transport."}},
    {Reason::blockade_enemy, {"Blockading", "her squadron’s sealed orders are to blockade a port[, {port}]."}},
    {Reason::land_troops, {"Landing troops", "her squadron’s sealed orders are to land troops[ at {port}], and stand by them."}},
    {Reason::take_off_troops, {"Taking off troops", "the troops ashore[ at {port}] have nothing more to do there."}},
    {Reason::guard_port, {"On guard", "her squadron’s sealed orders are to guard a port[, {port}]."}},
    {Reason::land_settlers, {"Landing settlers", "her sealed orders are to land settlers[ on {port}]."}},
    {Reason::return_to_base, {"Returning", "her squadron’s cruise is over, and it goes back[ to {port}] to report."}},
    {Reason::join_fleet, {"Making for the capital", "she is in no squadron, and goes to lie[ at {port}]."}},
    {Reason::lie_in_ordinary, {"Awaiting orders", "she lies[ at {port}] until a squadron is formed."}},
    {Reason::accept_offer, {"Accepting an offer", "a letter[ from {other}] awaited an answer, and the council was for it."}},
    {Reason::decline_offer, {"Declining an offer", "a letter[ from {other}] awaited an answer, and the council was against it, or could not agree to it."}},
    {Reason::demand_terms, {"Demanding terms", "the war[ with {other}] was thought to have gone well enough to ask for something."}},
    {Reason::sue_for_peace, {"Suing for peace", "the war[ with {other}] was thought to have gone badly, or on too long."}},
    {Reason::call_ally, {"Calling for help", "the war was not thought safe to fight alone, and there was a realm to ask[, {other}]."}},
    {Reason::change_footing, {"Changing footing", "the council looked to its levies and its letters of marque, as the state of war or peace required."}},
    {Reason::send_squadron, {"Sending a squadron", "there were ships fit for sea, and by the last news there was work for them[ at {port}]."}},
    {Reason::widen_war, {"Asking for more", "the war[ with {other}] was thought to have won more than had been asked for."}},
    {Reason::declare_war, {"Declaring war", "there was a cause[ against {other}], and the council believed that it had the odds."}},
    {Reason::fabricate_cause, {"Seeking a pretext", "the council believed that it had the odds[ against {other}], and lacked a cause."}},
    {Reason::press_claim, {"Pressing a claim", "feeling was said to be running high over an island[, {port},] that the realm holds should be its own."}},
    {Reason::take_side, {"Answering a crisis", "the council was asked about a crisis[, the {other}], and went by which side it liked better."}},
    {Reason::yield_crisis, {"Yielding", "the council believed the odds[ against {other}] and its backers too long to risk a war."}},
    {Reason::build_dockyard, {"Building a dockyard", "the realm had no dockyard at its capital, or no supply for another frigate."}},
    {Reason::build_ship, {"Laying a keel", "there was gold and supply for another ship, and a slip was thought to be free[ at {port}]."}},
    {Reason::raise_company, {"Raising a company", "the army was thought smaller than the council liked, so a company was ordered[ at {port}]."}},
    {Reason::reduce_forces, {"Paying off", "the realm was at peace, with more forces than it could supply or cared to pay for."}},
    {Reason::recruit_leader, {"Appointing a leader", "there was no admiral ashore or no general at the capital, and someone fit for the post."}},
    {Reason::court_realm, {"Sending an envoy", "there was a point to spare, and something to gain or to end[ with {other}]."}},
    {Reason::subsidise_war, {"Reviewing a subsidy", "a subsidy is paid to a weaker realm[, here {other},] for just as long as it fights on the same side."}},
    {Reason::use_influence, {"Using influence", "the realm is a great power, with an interest in a lesser court[, that of {other}]."}},
    {Reason::invest_abroad, {"Investing abroad", "there was gold to spare, and a court to be won[, that of {other}]."}},
    {Reason::colonise, {"Sending settlers", "there was a transport, and an island[, {port},] believed to be empty and within reach."}},
    {Reason::raise_colony, {"Raising a colony", "there were colonial points to spare for an advance in the standing of a colony[, {port}]."}},
    {Reason::release_vassal, {"Releasing a vassal", "the realm had grown large, and its farthest port[, {port},] was said to be beyond its reach."}},
});
// clang-format on

float figure_of(const sim::Decision& decision, sim::Figure figure) {
    const auto* const found = std::ranges::find(decision.weighed, figure, &sim::Weighed::figure);
    return found == decision.weighed.end() ? 0 : found->value;
}

// Two rungs fire on either of two grounds, and the figures say which.
std::string_view wording_of(const sim::Decision& decision) {
    const bool likes_odds =
        figure_of(decision, sim::Figure::odds) >= figure_of(decision, sim::Figure::odds_wanted);
    if (decision.reason == Reason::flee_hunter && likes_odds)
        return "a warship[, {ship},] is near, and she is too badly hurt to fight.";
    if (decision.reason == Reason::hunt_pirate && !likes_odds)
        return "she is already in action, so she goes for a pirate[, {ship},] against the odds.";
    return accounts[decision.reason].wording;
}

Prose fill(const sim::World& world, std::string_view wording, sim::PortId port, const sim::Ship* ship,
           std::optional<sim::Subject> other = {}) {
    Slots slots;
    const auto named = [&](sim::SubjectKind kind) {
        return other && other->kind == kind ? other->id : sim::RealmId::none;
    };
    if (const sim::Realm* realm = world.find(sim::RealmId{named(sim::SubjectKind::realm)}))
        slots.set_link("other", realm->name, subject_of(realm->id));
    if (const sim::Crisis* crisis = find_crisis(world, sim::CrisisId{named(sim::SubjectKind::crisis)}))
        slots.set_link("other", crisis->name, subject_of(crisis->id));
    slots.set("other", "");
    slots.set_link("port", port ? world.port(port).name : "",
                   subject_of(world.state.has_port(port) ? port : sim::PortId{}));
    slots.set_ship("ship", ship != nullptr ? ship->name : "",
                   ship != nullptr ? ship->handle.id : sim::ShipId{});
    return slots.fill(wording).value_or(Prose{});
}

// A new activity does not compile until it has a line here.
struct Doing {
    const sim::World& world;
    const sim::Ship& self;
    sim::PortId berth;  // where she lies, if she is moored

    [[nodiscard]] Prose say(std::string_view wording, sim::PortId port = {},
                            sim::ShipHandle ship = {}) const {
        return fill(world, wording, port, world.find(ship));
    }

    // A post is hers from the moment that she chooses it, however far off.
    [[nodiscard]] Prose at_post(sim::PortId port, double range, std::string_view there,
                                std::string_view bound) const {
        return say(port && on_station(world, self, port, range) ? there : bound, port);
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
    Prose operator()(const sim::Blockading& post) const {
        return at_post(post.port, world.rules.piracy.blockade_range, "blockading {port}.",
                       "on her way to blockade[ {port}].");
    }
    Prose operator()(const sim::Raiding& raid) const {
        return say("on her way to raid[ {port}].", raid.port);
    }
    Prose operator()(const sim::Patrolling& post) const {
        return at_post(post.port, world.rules.navy.patrol_range, "on patrol off {port}.",
                       "on her way to patrol[ off {port}].");
    }
    Prose operator()(const sim::Besieging& post) const {
        return at_post(post.port, world.rules.havens.siege_range, "laying siege to {port}.",
                       "on her way to lay siege[ to {port}].");
    }
    Prose operator()(const sim::Steering& helm) const {
        return say("steered by hand[, with her guns on {ship}].", {}, helm.quarry);
    }
    Prose operator()(const sim::HoveTo& /*hove_to*/) const {
        return say(self.decision.reason == Reason::jury_rig ? "hove to for repairs." : "hove to.");
    }
    Prose operator()(const sim::Escorting& duty) const {
        return say("in company[ with {ship}], as escort.", {}, duty.charge);
    }
    Prose operator()(const sim::InLine& line) const {
        return say("in line[, astern of {ship}].", {}, line.ahead);
    }
    Prose operator()(const sim::Landing& landing) const {
        return say("standing in[ for {port}], with her boats ready.", landing.port);
    }
    Prose operator()(const sim::Adrift& /*adrift*/) const { return say("adrift."); }
    Prose operator()(const sim::Mutinous& /*mutinous*/) const { return say("in the hands of mutineers."); }
};

std::string in_gold(double value) {
    return whole_text(value) + " gold";
}

std::string in_units(double value) {
    return whole_text(value) + " units";
}

std::string as_odds(double value) {
    return fmt::format("{:.1f} to 1", value);
}

std::string as_points(double value) {
    return (value <= -0.5 ? "−" : "") + whole_text(sim::magnitude(value));
}

std::string as_score(double value) {
    return (value < 0 ? "−" : "") + fmt::format("{:.2f}", sim::magnitude(value));
}

}  // namespace

Prose describe_activity(const sim::World& world, const sim::Ship& ship) {
    return std::visit(Doing{world, ship, port_of(world, ship)}, ship.activity);
}

Prose explain(const sim::World& world, const sim::Decision& decision) {
    return fill(world, wording_of(decision), decision.port, world.find(world.handle_of(decision.ship)),
                decision.other);
}

std::string_view purpose_of(Reason reason) {
    return accounts[reason].purpose;
}

std::string_view explain(sim::Setback setback) {
    using enum sim::Setback;
    static constexpr auto wordings = glossary<sim::Setback>({
        {none, ""},
        {plundered, "She was plundered before she got there."},
        {black_flag, "She found the black flag flying over it."},
        {chased_home, "A raider chased her home before she got there."},
        {out_of_victuals, "Her victuals ran low, and she came home before she got there."},
        {unrecorded, "She never got there."},
        {blockade, "She found it blockaded, and would not risk it."},
        {war, "She found it closed to her flag by a war."},
    });
    return wordings[setback];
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
        {militancy, {"Militancy, as reported", percent}},
        {radicalism, {"Radicalism, as reported", percent}},
        {support, {"People behind it", percent}},
        {debt, {"Debt", in_gold}},
        {revenue, {"Left over each day", in_gold}},
        {points, {"Points of research", whole_text}},
        {report_age, {"Age of the news", span_of_days}},
        {profit, {"A day’s profit", in_gold}},
        {odds, {"Odds", as_odds}},
        {odds_wanted, {"Odds wanted", as_odds}},
        {prize_value, {"Worth of the prize", in_gold}},
        {sails_seen, {"Sails seen there", whole_text}},
        {loot, {"Loot aboard", in_gold}},
        {danger, {"Danger", percent}},
        {haven_strength, {"The haven’s defences", percent}},
        {treasury, {"Treasury", in_gold}},
        {cost, {"Cost", in_gold}},
        {score, {"Promise", as_score}},
        {loyalty, {"Loyalty", percent}},
        {idle_days, {"Idle for", span_of_days}},
        {condition, {"Condition", percent}},
        {fleet, {"Hulls", whole_text}},
        {opinion, {"Opinion", as_score}},
        {days_left, {"Time left", span_of_days}},
        {believed_loot, {"A day’s loot, as she reckons it", in_gold}},
        {believed_risk, {"A day’s risk", percent}},
        {true_odds, {"Odds, in truth", as_odds}},
        {war_score, {"War score, as reported", as_points}},
        {exhaustion, {"Exhaustion", percent}},
        {tension, {"Tension, as reported", percent}},
        {influence, {"Influence", whole_text}},
        {supply, {"Naval supply to spare", as_points}},
        {companies, {"Companies", whole_text}},
        {war_odds, {"Odds in the war, as believed", as_odds}},
    });
    const Gauge& gauge = gauges[weighed.figure];
    return {gauge.label, gauge.write(weighed.value)};
}

}  // namespace spindrift::protocol
