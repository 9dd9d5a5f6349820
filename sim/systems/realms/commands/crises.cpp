// Pressing a claim short of war, taking sides over it, and yielding.
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/treaties.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_powers_asked = 3;

const WarAim* aim_of_crisis(const Rules& rules, bool colonial) {
    const auto found = std::ranges::find_if(rules.war_goals, [&](const WarAim& aim) {
        return colonial ? aim.demand == Demand::colony : aim.demand == Demand::port && aim.claimed;
    });
    return found != rules.war_goals.end() ? &*found : nullptr;
}

struct Flashpoint {
    RealmId holder;
    double tension = 0;
    bool colonial = false;
};

Flashpoint flashpoint_at(const World& world, const Realm& realm, PortId port) {
    if (const Prospectus* isle = find_prospectus(realm, port); isle != nullptr && !isle->closed)
        return {isle->rival, isle->tension, true};
    const Flag* flag = find_sighting(realm, port);
    return flag != nullptr && has_claim(world.port(port), realm.id)
               ? Flashpoint{flag->realm, flag->tension / 255.0}
               : Flashpoint{};
}

}  // namespace

Objection check_command(const World& world, const Realm& realm, const PressClaim& command) {
    const Flashpoint flashpoint = flashpoint_at(world, realm, command.port);
    const WarAim* aim = aim_of_crisis(world.rules, flashpoint.colonial);
    if (find_relation(realm, flashpoint.holder) == nullptr || aim == nullptr ||
        flashpoint.tension < world.rules.powers.crisis_tension)
        return hindered(Hindrance::no_flashpoint, "port", 100 * world.rules.powers.crisis_tension + 0.5,
                        RefusalCode::no_cause);
    if (!realm.abroad.quarrels.empty()) return hindered(Hindrance::in_quarrel, "realm");
    if (auto refusal = check_target(world, realm, flashpoint.holder, aim)) {
        refusal->field = "realm";
        return refusal;
    }
    if (auto refusal = check_goal_port(world, realm, flashpoint.holder, *aim, command.port)) return refusal;
    return check_points(realm);
}

void ordain(World& world, Realm& realm, const PressClaim& command) {
    const Flashpoint flashpoint = flashpoint_at(world, realm, command.port);
    const Realm* holder = world.find(flashpoint.holder);
    --realm.abroad.points;
    if (holder == nullptr)
        return post(world, realm, *find_relation(realm, flashpoint.holder), {.kind = LetterKind::insult});
    Strife& strife = world.state.strife;
    const WarGoal goal = frame_goal(world, realm, *aim_of_crisis(world.rules, flashpoint.colonial),
                                    Camp::attackers, holder->id, command.port);
    Crisis& crisis = strife.crises.emplace_back(
        Crisis{.id = CrisisId{strife.crises_begun++},
               .name = world.port(command.port).name + " Crisis",
               .began = world.now(),
               .sides = {{{{{belligerent(realm)}, {belligerent(*holder)}}}}, {goal}}});
    const Letter ultimatum{.kind = LetterKind::declaration, .quarrel = brief_of(crisis)};
    for (const Relation& other : realm.abroad.relations) {
        const Realm* power =
            other.repute.great && other.realm != holder->id ? world.find(other.realm) : nullptr;
        if (power == nullptr || crisis.powers.size() >= most_powers_asked) continue;
        crisis.powers.push_back(belligerent(*power));
        post(world, realm, other, ultimatum);
    }
    announce(world, EventKind::crisis_began,
             {.port = &world.port(command.port),
              .cause = flashpoint.colonial ? Cause::none : Cause::claim,
              .realm = &realm,
              .other_realm = holder,
              .crisis = &crisis});
    learn_of(world, realm, ultimatum.quarrel);
    post_round(world, realm, crisis.sides, ultimatum);
}

Objection check_command(const World& world, const Realm& realm, const TakeSide& command) {
    const Quarrel* quarrel = find_quarrel(realm, {}, command.crisis);
    if (quarrel == nullptr) return Refusal{RefusalCode::no_quarrel, "crisis"};
    if (quarrel->sides.camp_of(realm.id)) return Refusal{RefusalCode::already_so, "side"};
    if (command.side && !is_great(realm)) return Refusal{RefusalCode::not_great, "realm"};
    if (command.side && is_at_war(realm)) return hindered(Hindrance::at_war, "side");
    return command.side && realm.abroad.disarmed_until > world.now() ? hindered(Hindrance::disarmed, "side")
                                                                     : Objection{};
}

void ordain(World& world, Realm& realm, const TakeSide& command) {
    Crisis* crisis = find_crisis(world, command.crisis);
    if (!command.side || crisis == nullptr || crisis->outcome != Cause::none) {
        std::erase_if(realm.abroad.quarrels, [&](const Quarrel& quarrel) {
            return !quarrel.war && quarrel.crisis == command.crisis;
        });
        return;
    }
    if (!crisis->sides.camp_of(realm.id)) crisis->sides.camps[*command.side].push_back(belligerent(realm));
    announce(world, EventKind::crisis_backed,
             {.realm = &realm,
              .other_realm = world.find(crisis->sides.leader(*command.side).realm),
              .crisis = crisis});
    learn_of(world, realm, brief_of(*crisis));
    post_round(world, realm, crisis->sides, {.kind = LetterKind::tidings, .quarrel = brief_of(*crisis)});
}

Objection check_command(const World& /*world*/, const Realm& realm, const YieldCrisis& command) {
    const Quarrel* quarrel = find_quarrel(realm, {}, command.crisis);
    if (quarrel == nullptr) return Refusal{RefusalCode::no_quarrel, "crisis"};
    return leads(quarrel->sides, realm.id) ? std::nullopt
                                           : Objection(Refusal{RefusalCode::not_the_leader, "realm"});
}

// Too late, it changes nothing: the letter that says how it ended is on its way.
void ordain(World& world, Realm& realm, const YieldCrisis& command) {
    Crisis* crisis = find_crisis(world, command.crisis);
    if (crisis == nullptr || crisis->outcome != Cause::none) return;
    settle_crisis(world, *crisis,
                  crisis->sides.holds(Camp::attackers, realm.id) ? Cause::backed_down : Cause::conceded,
                  &realm);
}

}  // namespace spindrift::sim
