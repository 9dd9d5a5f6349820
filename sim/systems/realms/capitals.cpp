#include <algorithm>

#include "sim/mechanics/accounts/chance.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/realms/circumstances.hpp"
#include "sim/systems/realms/council/council.hpp"
#include "sim/systems/realms/parts.hpp"
#include "sim/systems/realms/realms.hpp"

namespace spindrift::sim {
namespace {

constexpr double plurality_pace = 0.01;  // a month

// A port is struck from the book once it is seen under another flag, or has long been silent.
void review_provinces(World& world, Realm& realm) {
    const Port& capital = world.port(realm.capital);
    for (auto province = realm.provinces.begin(); province != realm.provinces.end();) {
        const Flag* flag = find_flag(capital, province->port);
        const bool gone = flag != nullptr && flag->realm != realm.id && flag->seen > province->heard;
        if (!gone && world.now() - province->heard <= days(world.rules.realms.silence_days)) {
            ++province;
            continue;
        }
        announce(world, EventKind::port_written_off,
                 {.port = &world.port(province->port),
                  .cause = gone ? Cause::none : Cause::silence,
                  .realm = &realm});
        recall_gold(realm, *province);
        province = realm.provinces.erase(province);
    }
    std::erase_if(realm.statutes.focuses, [&](const Emphasis& emphasis) {
        return std::ranges::none_of(realm.provinces, [&](const Province& province) {
            return world.island(province.port).cluster == emphasis.cluster;
        });
    });
}

void meet_fate(World& world, Realm& realm) {
    // A choice that nobody has made by the end falls to the first option.
    for (const std::string& name : std::vector(realm.dilemmas)) {
        const ChanceEvent* event = find_named(world.rules.realm_events, name);
        const Modifier* pending = find_modifier(realm, name);
        if (pending != nullptr && pending->until > world.now()) continue;
        if (event != nullptr && !event->options.empty())
            apply_intent(world, ChooseOption{realm.id, name, event->options.front().name});
        std::erase(realm.dilemmas, name);
    }
    const std::size_t standing = realm.modifiers.size();
    expire_modifiers(world, realm);
    if (realm.modifiers.size() != standing) restate(world, realm);
    end_respites(world, realm);
    for (const ChanceEvent& event : world.rules.realm_events) {
        if (is_fated({world, realm}, event)) start_event(world, realm, event);
    }
}

void reign_a_month(World& world, Realm& realm) {
    lay_circumstances(world, realm);
    put_in_order(world, realm);
    realm.plurality = ease(realm.plurality, realm.statutes.survey[Measure::consciousness], plurality_pace);
    seat_upper_house(world, realm);
    invent_and_forget(world, realm);
    yield_to_rebels(world, realm);
}

void reign(World& world, Port& capital) {
    Realm* realm = realm_seated_at(world, capital);
    if (realm == nullptr) return;
    const bool month_end = is_month_end(world.now(), capital.id.value);
    sit(world, *realm);
    review_provinces(world, *realm);
    keep_purse(world, *realm);
    tend_papers(world, *realm);
    keep_forces(world, *realm);
    pursue_research(world, *realm);
    hold_elections(world, *realm);
    meet_fate(world, *realm);
    if (month_end) reign_a_month(world, *realm);
    if (realm->council_sits) hold_council(world, *realm);
    age_ruler(world, *realm);
    if (realm = realm_seated_at(world, capital); realm != nullptr && month_end) weigh_future(world, *realm);
}

}  // namespace

void take_stock(World& world, Realm& realm) {
    EnumArray<Measure, double> sums;
    double people = 1e-9;
    for (const Province& province : realm.provinces) {
        people += people_in(province);
        for (const Measure measure : every<Measure>)
            sums[measure] += people_in(province) * province.report.readings[measure];
    }
    for (double& sum : sums) sum /= people;
    sums[Measure::population] = people;
    sums[Measure::treasury] = realm.gold;
    sums[Measure::ports] = static_cast<double>(realm.provinces.size());
    sums[Measure::debt] = debt_of(realm);
    sums[Measure::prestige] = realm.prestige;
    sums[Measure::plurality] = realm.plurality;
    sums[Measure::campaign] = realm.counting && world.now() < realm.statutes.polling ? 1 : 0;
    sums[Measure::ruler_age] = realm.ruler.age;
    sums[Measure::technologies] =
        static_cast<double>(std::ranges::count(realm.modifiers, ModifierSource::learning, &Modifier::source));
    sums[Measure::at_war] = is_at_war(realm) ? 1 : 0;
    sums[Measure::mobilised] = realm.statutes.footing.mobilised ? 1 : 0;
    sums[Measure::exhaustion] = realm.abroad.exhaustion;
    sums[Measure::infamy] = realm.abroad.infamy;
    sums[Measure::great_power] = is_great(realm) ? 1 : 0;
    Statutes& statutes = realm.statutes;
    const Relation* patron = bound_to(realm, &Relation::sphere, Bond::above);
    statutes.repute = {
        .capital = realm.capital,
        .patron = patron != nullptr ? patron->realm : RealmId{},
        .government = token_of(government_of(world.rules, statutes).name),
        .might = static_cast<float>(might_of(world.rules, realm) *
                                    (1 + world.rules.statecraft.boast * (realm.ruler.pomp - 0.5))),
        .infamy = static_cast<float>(realm.abroad.infamy),
        .ports = static_cast<std::uint16_t>(realm.provinces.size()),
        .great = is_great(realm)};
    for (const Measure measure : every<Measure>) statutes.survey[measure] = static_cast<float>(sums[measure]);
    statutes.creed = prevailing_creed(world.port(realm.capital));
    // Past a point, neither more ports nor more prestige add much to a name.
    statutes.renown = 2.6 * sums[Measure::ports] / (sums[Measure::ports] + 72) +
                      realm.prestige / (realm.prestige + 350) + bonus(world, realm, Stat::renown);
}

void sit(World& world, Realm& realm) {
    confer(world, realm, world.port(realm.capital));
    take_stock(world, realm);
}

bool start_event(World& world, Realm& realm, const ChanceEvent& event) {
    if (!befall(world, realm, event)) return false;
    if (!event.options.empty()) realm.dilemmas.push_back(event.name);
    restate(world, realm);
    bring_about(world, realm, event.outcomes);
    return true;
}

void rule_realms(World& world) {
    if (world.state.realms.empty()) return;
    const std::size_t before = world.state.realms.size();
    each_port<ticks_per_day>(world, reign);
    if (world.state.realms.size() != before) rank_realms(world);
    if (world.now() % society_period != 0) return;
    for (Realm& realm : world.state.realms) {
        if (!realm.abroad.inbox.empty()) open_letters(world, realm);
    }
}

void review_ranks(World& world) {
    if (world.now() % ticks_per_day == 0) rank_realms(world);
}

}  // namespace spindrift::sim
