#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/systems/forces/forces.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double contest_tension = 0.015;  // a day
constexpr double colony_prestige = 5;

bool is_empty(const Port& isle) {
    return isle.is_ruin() && !isle.is_haven();
}

void judge(const World& world, Race& race) {
    const auto& rules = world.rules.colonies;
    auto& stakes = race.stakes;
    std::ranges::stable_sort(stakes, std::greater{}, &Stake::level);
    if (stakes.empty() || race.phase == RacePhase::won) return;
    const RacePhase before = race.phase;
    if (race.phase == RacePhase::open && stakes.size() > 1 && stakes.front().level >= rules.lead) {
        race.phase = RacePhase::contest;
        stakes.resize(2);
    }
    const bool alone = stakes.size() == 1 && (race.phase == RacePhase::contest ||
                                              world.now() - race.since >= days(rules.claim_days));
    if (alone || (race.phase == RacePhase::contest &&
                  stakes[0].level + 1 >= stakes[1].level + std::max(2U, rules.lead))) {
        race.phase = RacePhase::won;
        stakes.resize(1);
    }
    if (race.phase != before) race.since = world.now();
}

void found_colony(World& world, Port& isle, Ship& transport, Realm& realm) {
    const bool was_wild = std::exchange(isle.wild, false);
    if (was_wild) index_islands(world);
    clear_land(world, isle, world.rules.colonies.first_land);
    apply_season(world, isle);
    isle.target = wants(world, isle);
    // She leaves them what she can spare.
    land(isle, transport.stores, Good::food, transport.stores[Good::food] / 2, Flow::aid);
    lower_flag(world, isle);
    grant_claim(isle, realm.id, never);
    swear_to(world, isle, realm);
    isle.fealty.tenure = Tenure::protectorate;
    isle.tension = 0;
    realm.prestige += colony_prestige;
    announce(
        world, EventKind::colony_founded,
        {.port = &isle, .ship = &transport, .cause = was_wild ? Cause::none : Cause::ruin, .realm = &realm});
}

}  // namespace

Prospectus land_settlers(World& world, Ship& transport, Port& isle, bool proclaims) {
    Realm* realm = world.find(transport.flag.realm);
    Prospectus found{.port = isle.id, .closed = true};
    if (!is_empty(isle) || realm == nullptr) return found;
    auto& races = world.state.strife.races;
    Race* race = find_race(world, isle.id);
    if (race == nullptr) race = &races.emplace_back(Race{.port = isle.id, .since = world.now()});
    const auto own_stake = [&] { return std::ranges::find(race->stakes, realm->id, &Stake::realm); };
    if (own_stake() == race->stakes.end()) {
        if (race->phase != RacePhase::open) return found;
        race->stakes.push_back({realm->id});
    }
    *own_stake() = {realm->id, own_stake()->level + 1, world.now()};
    deposit(isle, transport.gold, world.rules.colonies.party_gold, Flow::aid);
    announce(
        world, EventKind::settlers_landed,
        {.port = &isle, .ship = &transport, .amount = land_migrants(world, isle, transport), .realm = realm});
    judge(world, *race);
    if (own_stake() == race->stakes.end()) return found;
    if (race->phase == RacePhase::won && proclaims) {
        races.erase(races.begin() + (race - races.data()));
        found_colony(world, isle, transport, *realm);
        return found;
    }
    const auto rival =
        std::ranges::find_if(race->stakes, [&](const Stake& stake) { return stake.realm != realm->id; });
    return {.port = isle.id,
            .level = own_stake()->level,
            .rival = rival != race->stakes.end() ? rival->realm : RealmId{},
            .tension = isle.tension,
            .won = race->phase == RacePhase::won};
}

void judge_races(World& world) {
    if (world.now() % ticks_per_day != 0) return;
    auto& races = world.state.strife.races;
    for (Race& race : races) {
        std::erase_if(race.stakes, [&](const Stake& stake) {
            return world.find(stake.realm) == nullptr ||
                   world.now() - stake.landed > days(world.rules.colonies.lapse_days);
        });
        judge(world, race);
        double& tension = world.port(race.port).tension;
        tension = race.phase == RacePhase::contest ? clamp01(tension + contest_tension) : 0;
    }
    std::erase_if(races,
                  [&](const Race& race) { return race.stakes.empty() || !is_empty(world.port(race.port)); });
}

}  // namespace spindrift::sim
