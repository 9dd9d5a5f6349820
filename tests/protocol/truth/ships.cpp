// What is said of ships, and what must be so for it to be true.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/words/reasons.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/state/allegiance.hpp"
#include "tests/protocol/pages.hpp"
#include "tests/protocol/truth/audit.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;
using nlohmann::json;

const Port& home(const Said& said) {
    return said.world.port(said.ship->home);
}

const Ship* other(const Said& said) {
    return said.world.find(said.world.handle_of(said.ship->decision.ship));
}

bool sees(const Said& said, Role role) {
    return other(said) != nullptr && other(said)->role == role &&
           within(said.world.position(*said.ship), said.world.position(*other(said)),
                  1.1 * said.world.rules.piracy.prey_range);
}

bool sees_hunter(const Said& said) {
    return sees(said, Role::privateer) || sees(said, Role::navy);
}

bool sees_enemy(const Said& said, Role role) {
    return sees(said, role) && takes_for_enemy(*said.ship, *other(said));
}

bool sees_raider(const Said& said) {
    return sees(said, Role::pirate) || sees_enemy(said, Role::navy) || sees_enemy(said, Role::privateer);
}

const Squadron* squadron(const Said& said) {
    return find_squadron(said.world, said.ship->squadron);
}

bool is_sent_to(const Said& said, Task task) {
    return squadron(said) != nullptr && squadron(said)->orders.task == task &&
           squadron(said)->orders.port == said.ship->decision.port;
}

// From the flagship, and the line may be long.
bool has_enemy_about(const Said& said) {
    return other(said) != nullptr && other(said)->role != Role::merchant &&
           within(said.world.position(*said.ship), said.world.position(*other(said)),
                  4 * said.world.rules.squadrons.sight_range);
}

double figure(const Said& said, Figure which) {
    for (const Weighed& weighed : said.ship->decision.weighed) {
        if (weighed.figure == which) return weighed.value;
    }
    return -1;
}

bool likes_odds(const Said& said) {
    return figure(said, Figure::odds) >= figure(said, Figure::odds_wanted);
}

bool just_sailed(const Said& said) {
    return said.ship->voyage.departed + 1 == said.world.now();
}

const Deal* deal_for(const Said& said, Side side) {
    for (const Deal& deal : said.ship->voyage.deals) {
        if (deal.port == said.ship->decision.port && deal.reason == said.ship->decision.reason &&
            deal.side == side)
            return &deal;
    }
    return nullptr;
}

// Whether she has such a deal there, and, if she has only now sailed, whether `at_home` is so of its good.
// Ships that make port are heard after those that sail, so the stores may have changed since she chose.
bool followed_into_port(const Said& said) {
    return std::ranges::any_of(said.world.state.ships, [&](const Ship& other) {
        return other.handle && &other != said.ship && other.decision.tick + 1 == said.world.now() &&
               port_of(said.world, other) == said.ship->home &&
               (other.doing<Idle>() || other.doing<Trading>());
    });
}

bool deals(const Said& said, Side side, bool (*at_home)(const Rules&, const Port&, Good)) {
    const Deal* deal = deal_for(said, side);
    return deal != nullptr && (!just_sailed(said) || at_home(said.world.rules, home(said), deal->good) ||
                               followed_into_port(said));
}

bool is_hungry(const Rules& rules, const Port& port, Good /*good*/) {
    return port.stock[Good::food] < port.target[Good::food] ||
           food_days(rules, port) < 2 * rules.voyages.hungry_food_days;
}

bool is_short(const Rules& /*rules*/, const Port& port, Good good) {
    return port.stock[good] < port.target[good];
}

bool has_sale(const Said& said, Side side) {
    const Deal* deal = deal_for(said, side);
    return deal != nullptr && (!just_sailed(said) || said.ship->cargo[deal->good] > 0);
}

bool is_stop(const Said& said) {
    return std::ranges::count(said.ship->voyage.stops, said.ship->decision.port, &Stop::port) > 0;
}

bool believes_haven(const Said& said) {
    return belief_of(said.world, said.ship->book, said.ship->decision.port).haven();
}

bool is_by_a_haven(const Said& said) {
    return std::ranges::any_of(said.ship->book, [&](const Report& report) {
        return report.haven &&
               within(said.world.position(*said.ship), said.world.position(report.port), 1600);
    });
}

// Within the same substep a consort may have thought again, or been beaten.
bool has_consort(const Said& said) {
    const auto is_or_was = [&](const Ship& ship) {
        if (&ship == said.ship || ship.role == Role::merchant) return false;
        return said.world.helm(ship).engaged == other(said)->handle.slot ||
               ship.decision.tick + 1 == said.world.now();
    };
    const auto is_defeat = [](const Event& event) {
        return event.kind == EventKind::ship_lost || event.kind == EventKind::prize_recovered;
    };
    return std::ranges::any_of(said.world.state.ships, is_or_was) ||
           std::ranges::any_of(said.world.events, is_defeat);
}

double victuals(const Said& said) {
    return crew_food_days(said.world.rules, *said.ship);
}

// Guns fire after orders are given, so her state may have changed since.
bool just_under_fire(const Said& said) {
    const auto just_now = [&](Tick tick) { return tick + 1 == said.world.now(); };
    return std::ranges::any_of(said.world.state.ships,
                               [&](const Ship& other) {
                                   return other.handle && just_now(other.last_broadside) &&
                                          (&other == said.ship || other.foe == said.ship->handle);
                               }) ||
           std::ranges::any_of(said.world.state.ports, [&](const Port& port) {
               return just_now(port.last_shot) &&
                      within(port.last_shot_at, said.world.position(*said.ship), 20);
           });
}

bool is_hurt(const Said& said) {
    return lesser(said.ship->hull, said.ship->rig) < 1;
}

template <class Doing>
bool is(const Said& said) {
    return said.ship->doing<Doing>() != nullptr;
}

// Whether she is about that business, at the port named, and so far off or not.
template <class Post>
bool is_posted(const Said& said, double range, bool there) {
    const Post* post = said.ship->doing<Post>();
    return post != nullptr && said.world.port(post->port).name == said.parts[0] &&
           there == within(said.world.position(*said.ship), said.world.position(post->port), 1.25 * range);
}

bool lies_at(const Said& said) {
    const PortId berth = port_of(said.world, *said.ship);
    return said.parts[0] == (berth ? " at " + said.world.port(berth).name : "");
}

// clang-format off
#define CLAIM(pattern, test) {pattern, [](const Said& s) -> bool { return test; }}
constexpr auto decisions = std::to_array<Claim>({
    CLAIM("*home had a dispatch that would wait no longer*", is_stop(s) && (!just_sailed(s) || std::ranges::count(s.ship->mail, s.ship->decision.port, &Dispatch::to) > 0)),
    CLAIM("Her home was running short of food*.", deals(s, Side::buy, is_hungry)),
    CLAIM("A friend of her home*going hungry*.", has_sale(s, Side::give) &&
          (!just_sailed(s) || belief_of(s.world, home(s).book, s.ship->decision.port).food_days() < 3)),
    CLAIM("Her home wanted another ship*.", deal_for(s, Side::buy) && deal_for(s, Side::buy)->good == Good::ships),
    CLAIM("Her home had more than it needed*.", has_sale(s, Side::sell)),
    CLAIM("Some of her home’s people*.", is_stop(s) && s.ship->passengers > 0),
    CLAIM("Her home was short of goods*.", deals(s, Side::buy, is_short)),
    CLAIM("Her home had gold to spare*.", deal_for(s, Side::buy) && deal_for(s, Side::buy)->good == Good::luxuries &&
          (!just_sailed(s) || home(s).gold + s.ship->gold > s.world.rules.voyages.luxury_budget)),
    CLAIM("She sailed for fresh word of prices*.", is_stop(s) && s.ship->voyage.deals.empty()),
    CLAIM("She sails under orders*.", s.ship->player || is_stop(s)),
    CLAIM("No voyage that she has word of would pay enough.", !is<Sailing>(s) && figure(s, Figure::expected_profit) <= figure(s, Figure::least_profit)),
    CLAIM("She stays in port*.", s.world.helm(*s.ship).moored),
    CLAIM("An enemy*has been lying off the harbour*.", home(s).blockaded_until >= s.world.now() && s.world.helm(*s.ship).moored),
    CLAIM("She has no more calls to make*.", s.ship->voyage.next_stop >= s.ship->voyage.stops.size() && s.ship->decision.port == s.ship->home),
    CLAIM("Her lookout saw a raider*so she ran*.", sees_raider(s) && is<Fleeing>(s)),
    CLAIM("A raider*was in sight*so she held on.", sees_raider(s) && is<Sailing>(s)),
    CLAIM("Her captain liked the odds*hold her course and fight.", sees_raider(s) && likes_odds(s) && is<Sailing>(s)),
    CLAIM("Her crew was running out of food*.", victuals(s) < 1 && is<Sailing>(s)),
    CLAIM("She saw a signal of distress*.", victuals(s) > 0.9 && is<Assisting>(s) && other(s) && other(s)->role == Role::merchant),
    CLAIM("A storm has overpowered her*.", is<Adrift>(s) && !s.world.state.weather.storms.empty()),
    CLAIM("Her crew has risen*.", s.ship->unrest.risen()),
    CLAIM("She is damaged, and has stopped*.", is_hurt(s) && is<HoveTo>(s)),
    CLAIM("Her owner is a player, who gave the order*.", static_cast<bool>(s.ship->player)),
    CLAIM("Her captain has laid a course*.", s.ship->by_hand && !is<Idle>(s)),
    CLAIM("She is a player’s ship, and whoever has her helm*.", s.ship->player && !is<Sailing>(s)),
    CLAIM("Her captain is away, and the mate*.", s.ship->player && !s.ship->by_hand && deal_for(s, Side::sell)),
    CLAIM("A warship*is near, and her captain likes the odds.", sees_hunter(s) && likes_odds(s)),
    CLAIM("A warship*is near, and the odds are worse*.", sees_hunter(s) && !likes_odds(s)),
    CLAIM("A warship*is near, and she is too badly hurt to fight.", sees_hunter(s) && s.ship->hull < flee_hull(s.world.rules, s.ship->captain)),
    CLAIM("She is close to a haven, and means to drive off*.", is_by_a_haven(s) && sees_hunter(s) && is<Chasing>(s)),
    CLAIM("She is close to a haven, but too weak*.", is_by_a_haven(s) && sees_hunter(s) && !likes_odds(s)),
    CLAIM("She is too badly hurt to fight, and runs*.", is_hurt(s)),
    CLAIM("She has sighted a prize*.", sees(s, Role::merchant) && is<Chasing>(s)),
    CLAIM("She needs timber*.", sees(s, Role::merchant) && is_hurt(s) && (!can_jury_rig(s.world.rules, *s.ship) || just_under_fire(s))),
    CLAIM("Another ship is closing on a prize*.", sees(s, Role::merchant) && has_consort(s)),
    CLAIM("Her stores are low*.", (squadron(s) && squadron(s)->calling_at) || victuals(s) < greater(s.world.rules.piracy.hungry_days, s.world.rules.navy.resupply_food_days)),
    CLAIM("She is heavy with loot*.", believes_haven(s) && s.ship->gold + base_worth(s.world.rules, s.ship->cargo) >= s.world.rules.piracy.laden_gold),
    CLAIM("Her captain means to take what she needs from a town*.", is<Raiding>(s)),
    CLAIM("There is no prey that she cares to chase*.", is<Cruising>(s)),
    CLAIM("She means to wait off a harbour*.", is<Blockading>(s)),
    CLAIM("She seeks no trouble for now*.", s.ship->respite_until >= s.world.now()),
    CLAIM("She has seen merchants use a lane*.", !s.ship->haunts.empty() && is<Cruising>(s)),
    CLAIM("She has sighted a pirate*likes the odds.", sees(s, Role::pirate) && likes_odds(s)),
    CLAIM("She is already in action*against the odds.", sees(s, Role::pirate) && !likes_odds(s) && s.world.now() - s.ship->last_broadside < seconds(10)),
    CLAIM("The pirate in sight*is too strong for her alone*.", sees(s, Role::pirate) && !likes_odds(s)),
    CLAIM("The odds*were too long, so she has broken off*.", figure(s, Figure::odds) < odds_wanted(s.world.rules, s.ship->captain) + 0.01 && !is<Chasing>(s)),
    CLAIM("She has word of a haven*.", believes_haven(s) || !s.world.port(s.ship->decision.port).is_haven()),
    CLAIM("There is no pirate that she can go after*.", is<Patrolling>(s)),
    CLAIM("Her commission is at an end*.", s.ship->commission_until <= s.world.now()),
    CLAIM("Her orders for this drill are to close*.", is<Chasing>(s)),
    CLAIM("Her orders for this drill are to run in*.", is<Chasing>(s)),
    CLAIM("She has fired, and draws clear*.", is<Fleeing>(s) && s.world.now() - s.ship->last_broadside < seconds(5)),
    CLAIM("A raider*has set upon her convoy*.", sees_raider(s) && s.ship->convoy.commodore && likes_odds(s) && is<Chasing>(s)),
    CLAIM("She has met a convoy*.", sees(s, Role::merchant) && other(s)->convoy.commodore && is<Escorting>(s)),
    CLAIM("Her captain believes that piracy no longer pays*.", believed_returns(s.world, *s.ship).lure() < 1 && is<Sailing>(s)),
    CLAIM("Her haven*is thought to be going hungry*.", s.ship->home == s.ship->decision.port && (just_sailed(s) || belief_of(s.world, s.ship->book, s.ship->home).food_days() < s.world.rules.havens.hungry_food_days + 0.01) && s.ship->role == Role::pirate),
    CLAIM("Her home*has fallen, and she goes in*.", s.ship->role == Role::pirate && believes_haven(s) && s.ship->home == s.ship->decision.port),
    CLAIM("Her home has a standing deal*.", has_sale(s, Side::sell) && (!just_sailed(s) || std::ranges::count(home(s).supplied, s.ship->decision.port, &Supply::to) == 1)),
    CLAIM("Her home has put up a reward*.", deals(s, Side::buy, [](const Rules&, const Port& port, Good good) { return port.contract && port.contract->good == good; })),
    CLAIM("Her home was full*.", s.ship->passengers > 0 && (!just_sailed(s) || belief_of(s.world, home(s).book, s.ship->decision.port).ruin())),
    CLAIM("She has sighted a sail*.", other(s) && is<Cruising>(s)),
    CLAIM("Her realm had a letter for the court*.", is_stop(s) && (!just_sailed(s) || s.ship->colours == Colours::truce)),
    CLAIM("She has sighted a merchant*believes to be an enemy.", other(s) && other(s)->role == Role::merchant && takes_for_enemy(*s.ship, *other(s)) && is<Chasing>(s)),
    CLAIM("Her admiral has the enemy in sight*.", has_enemy_about(s) && likes_odds(s) && is<Chasing>(s)),
    CLAIM("The enemy in sight*is too strong for her squadron*.", has_enemy_about(s) && !likes_odds(s) && is<Sailing>(s)),
    CLAIM("Her station is astern*.", is<InLine>(s) && other(s) && other(s)->squadron == s.ship->squadron),
    CLAIM("Her squadron is giving battle, and she is a transport.", has_enemy_about(s) && s.ship->hull_class == HullClass::transport),
    CLAIM("Her squadron’s sealed orders are to blockade*.", is_sent_to(s, Task::blockade)),
    CLAIM("Her squadron’s sealed orders are to land troops*.", is_sent_to(s, Task::land)),
    CLAIM("The troops ashore*have nothing more to do there.", is_sent_to(s, Task::land) && squadron(s)->landed),
    CLAIM("Her squadron’s sealed orders are to guard*.", is_sent_to(s, Task::guard)),
    CLAIM("Her sealed orders are to land settlers*.", is_sent_to(s, Task::settle) || is_sent_to(s, Task::proclaim)),
    CLAIM("Her squadron’s cruise is over*.", squadron(s) && squadron(s)->done != Cause::none),
    CLAIM("She is in no squadron*.", !s.ship->squadron && s.ship->role == Role::navy && is<Sailing>(s)),
    CLAIM("She lies*until a squadron is formed.", !s.ship->squadron && port_of(s.world, *s.ship) == s.ship->home),
});

constexpr auto activities = std::to_array<Claim>({
    CLAIM("Lying idle*.", is<Idle>(s) && lies_at(s)),
    CLAIM("Trading*.", is<Trading>(s) && lies_at(s)),
    CLAIM("Sheltering*.", is<Sheltering>(s) && lies_at(s)),
    CLAIM("Under sail for *.", is<Sailing>(s) && s.world.port(s.world.helm(*s.ship).harbour).name == s.parts[0]),
    CLAIM("Cruising in open water.", is<Cruising>(s) && !s.world.helm(*s.ship).moored),
    CLAIM("Fleeing*.", is<Fleeing>(s)),
    CLAIM("In chase*.", is<Chasing>(s)),
    CLAIM("Keeping watch*.", is<Shadowing>(s)),
    CLAIM("Bringing aid*.", is<Assisting>(s)),
    CLAIM("Blockading *.", is_posted<Blockading>(s, s.world.rules.piracy.blockade_range, true)),
    CLAIM("On her way to blockade *.", is_posted<Blockading>(s, s.world.rules.piracy.blockade_range, false)),
    CLAIM("On her way to raid *.", is_posted<Raiding>(s, 0, false)),
    CLAIM("On patrol off *.", is_posted<Patrolling>(s, s.world.rules.navy.patrol_range, true)),
    CLAIM("On her way to patrol off *.", is_posted<Patrolling>(s, s.world.rules.navy.patrol_range, false)),
    CLAIM("Laying siege to *.", is_posted<Besieging>(s, s.world.rules.havens.siege_range, true)),
    CLAIM("On her way to lay siege to *.", is_posted<Besieging>(s, s.world.rules.havens.siege_range, false)),
    CLAIM("Steered by hand*.", is<Steering>(s) && s.ship->by_hand),
    CLAIM("Hove to*.", is<HoveTo>(s) && (s.parts[0].empty() || is_hurt(s))),
    CLAIM("In company*as escort.", is<Escorting>(s)),
    CLAIM("In line*.", is<InLine>(s)),
    CLAIM("Standing in*with her boats ready.", is<Landing>(s)),
    CLAIM("Adrift.", is<Adrift>(s)),
    CLAIM("In the hands of mutineers.", s.ship->unrest.risen()),
});
#undef CLAIM
// clang-format on

bool befell(const World& world, const Ship& ship, const Wake& wake, PortId port, const std::string& cause) {
    if (cause == "black_flag") return wake.havens.contains(port);
    if (cause == "war") return wake.enemies.contains(port);
    if (cause == "blockade") return wake.blockaded.contains(port);
    if (cause == "plundered") return wake.plundered;
    if (port_of(world, ship) != ship.home) return false;
    return cause == "chased_home" ? wake.fled : cause == "out_of_victuals" && wake.ran_short;
}

}  // namespace

void require_ship_kinds(Audit& audit) {
    audit.require(decisions);
    audit.require(activities);
    // No ladder has a rung for buying guns, and only a stored world has a setback that went unrecorded.
    // Only a realm of forty ports releases a vassal, and these seas have none.
    audit.require<Reason>("reason", {Reason::none, Reason::arm, Reason::release_vassal});
    audit.require<Setback>("given up", {Setback::none, Setback::unrecorded});
    audit.require({"called", "ahead", "raider in sight"});
}

void audit_decision(Audit& audit, const World& world, const Ship& ship) {
    const Said said{.world = world, .ship = &ship};
    // A broadside in the same substep may have overtaken it.
    const Ship* foe = other(said);
    if (ship.decision.ship &&
        (foe == nullptr || foe->voyage.departed + 1 == world.now() || foe->robbed_by == ship.handle))
        return;
    const bool holds = audit.judge(decisions, explain(world, ship.decision).text, said);
    audit.note("reason " + std::string(name_of(ship.decision.reason)), holds, world, ship.name);
}

void audit_activity(Audit& audit, const World& world, const Ship& ship) {
    audit.judge(activities, describe_activity(world, ship).text, {.world = world, .ship = &ship});
}

void audit_ship_page(Audit& audit, const World& world, const Ship& ship, const Wake& wake) {
    const json page = page_of(world, ship.handle.id);
    if (!page["threat"].is_null()) {
        const Ship& raider = *world.find(ship.threat);
        audit.note("raider in sight",
                   hostile(world, ship, raider) && within(world.position(ship), world.position(raider),
                                                          world.rules.knowledge.sight_range),
                   world, ship.name);
    }
    if (page["voyage"].is_null()) return;
    for (const json& stop : page["voyage"]["stops"]) {
        const PortId port{stop["port"]["id"].get<std::uint32_t>()};
        const std::string text = ship.name + " " + stop.dump();
        const bool dealt = std::ranges::any_of(stop["deals"], [](const json& deal) {
            return !deal["found_price"].is_null() || !deal["done"].is_null();
        });
        if (stop["visited"].get<bool>()) {
            audit.note("called", wake.moored_at.contains(port) && stop["given_up"].is_null(), world, text);
        } else if (stop["given_up"].is_null()) {
            audit.note("ahead", !dealt && !wake.plundered, world, text);
        } else {
            const std::string cause = stop["given_up"]["cause"];
            audit.note("given up " + cause, !dealt && befell(world, ship, wake, port, cause), world, text);
        }
    }
}

}  // namespace spindrift::protocol
