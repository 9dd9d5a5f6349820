#include "sim/mechanics/realms/membership.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_flags = 24;
constexpr std::size_t most_claims = 3;
constexpr std::size_t most_sightings = 64;

// The colour or the device of the farthest realm, so that neighbours differ.
std::uint32_t rarest(const World& world, PortId capital, std::uint32_t Realm::* sign, std::uint32_t count,
                     Dice& dice) {
    std::vector<double> nearest(count);
    for (double& unused : nearest) unused = 1e9 + dice.share();
    for (const Realm& other : world.state.realms) {
        double& gap = nearest[other.*sign % count];
        gap = lesser(gap, distance(world.position(capital), world.position(other.capital)));
    }
    return static_cast<std::uint32_t>(std::ranges::max_element(nearest) - nearest.begin());
}

std::string free_name(const World& world, Dice& dice) {
    constexpr int tries = 20;
    std::string name = realm_name(dice);
    for (int count = 0; count < tries && std::ranges::count(world.state.realms, name, &Realm::name) > 0;
         ++count)
        name = realm_name(dice);
    return name;
}

// All that a port keeps of its old statutes.
std::vector<Token> learning_in(const Rules& rules, const Statutes& statutes) {
    std::vector<Token> learning;
    for (const Technology& technology : rules.technologies) {
        if (in_force(statutes, token_of(technology.name))) learning.push_back(token_of(technology.name));
    }
    std::ranges::sort(learning);
    return learning;
}

// The stalest makes room.
void note_among(std::vector<Flag>& flags, const Flag& flag, std::size_t most) {
    auto page = std::ranges::find(flags, flag.port, &Flag::port);
    if (page == flags.end() && flags.size() < most) return flags.push_back(flag);
    if (page == flags.end()) page = std::ranges::min_element(flags, {}, &Flag::seen);
    if (page->seen <= flag.seen) *page = flag;
}

void wind_up(World& world, Realm& realm, Port& capital) {
    for (Province& province : realm.provinces) recall_gold(realm, province);
    for (Dispatch& unsent : realm.abroad.outbox) deposit(realm, unsent.gold, unsent.gold, Flow::abroad);
    deposit(capital, realm.gold, realm.gold, Flow::remittances);
    world.state.realms.erase(world.state.realms.begin() + (&realm - world.state.realms.data()));
}

}  // namespace

Realm& found_realm(World& world, Port& capital, const Government& government) {
    Realm fresh{.id = RealmId{world.state.realms_born++}, .capital = capital.id, .founded = world.now()};
    Dice dice = world.dice("realm", fresh.id.value);
    fresh.name = free_name(world, dice);
    fresh.colour = rarest(world, capital.id, &Realm::colour, realm_colours, dice);
    fresh.device = rarest(world, capital.id, &Realm::device, realm_devices, dice);
    Realm& realm = world.state.realms.emplace_back(std::move(fresh));
    seat_sovereign(world, realm);
    seat_government(world, realm, government);
    for (const Technology& technology : world.rules.technologies) {
        if (in_force(capital.fealty.statutes, token_of(technology.name)))
            adopt(world, realm, technology.name, ModifierSource::learning);
    }
    put_in_order(world, realm);
    swear_to(world, capital, realm);
    grant_claim(capital, realm.id, never);
    open_province(world, realm, capital.id);
    return realm;
}

void swear_to(World& world, Port& port, Realm& realm) {
    Fealty& fealty = port.fealty;
    fealty.realm = realm.id;
    fealty.capital = realm.capital;
    fealty.since = fealty.heard = world.now();
    fealty.has_news = true;
    if (has_claim(port, realm.id)) grant_claim(port, realm.id, never);
    auto& ports = realm.standing.ports;
    ports.insert(std::ranges::lower_bound(ports, port.id), port.id);
}

void leave_realm(World& world, Port& port, Cause cause, const Realm* for_realm) {
    if (const Realm* realm = world.find(port.fealty.realm)) {
        const EventKind kind = realm->capital == port.id ? EventKind::realm_ended : EventKind::port_seceded;
        announce(world, kind, {.port = &port, .cause = cause, .realm = realm, .other_realm = for_realm});
    }
    lower_flag(world, port);
}

void lower_flag(World& world, Port& port) {
    Fealty& fealty = port.fealty;
    if (Realm* realm = world.find(fealty.realm)) {
        std::erase(realm->standing.ports, port.id);
        if (realm->capital == port.id) wind_up(world, *realm, port);
    }
    if (has_claim(port, fealty.realm))
        grant_claim(port, fealty.realm, world.now() + days(world.rules.realms.claim_lapse_days));
    deposit(port, fealty.chest.gold, fealty.chest.gold, Flow::remittances);
    for (const Good good : cargo_goods)
        land(port, fealty.magazine, good, fealty.magazine[good], Flow::stockpile);
    port.folk.bank.lent = 0;
    if (fealty.keel) deposit(port, fealty.keel->gold, fealty.keel->gold, Flow::remittances);
    port.battle.reset();
    for (Workshop& workshop : port.workshops) {
        if (workshop.owner == Proprietor::crown) workshop.owner = Proprietor::town;
        workshop.subsidised = false;
    }
    for (Project& project : port.projects) {
        if (project.owner == Proprietor::crown) project.owner = Proprietor::town;
    }
    for (SocialClass& members : port.folk.classes) {
        members.cause = members.faction = no_token;
        members.ideologies = members.issues = {};
    }
    fealty = {.since = world.now(),
              .services = fealty.services,
              .statutes = {.marks = learning_in(world.rules, fealty.statutes)}};
    remove_modifiers(world, port, ModifierSource::realm);
    remove_modifiers(world, port, ModifierSource::focus);
}

void grant_claim(Port& port, RealmId realm, Tick until) {
    std::erase_if(port.claims, [&](const RealmClaim& claim) { return claim.realm == realm; });
    if (port.claims.size() >= most_claims)
        port.claims.erase(std::ranges::min_element(port.claims, {}, &RealmClaim::until));
    port.claims.push_back({realm, until});
}

void disband_faction(Port& port) {
    port.fealty.has_news = port.fealty.has_news || port.fealty.is_held();
    port.fealty.faction = {};
    for (SocialClass& members : port.folk.classes) {
        if (std::exchange(members.faction, no_token) != no_token)
            members.agitation = lesser(members.agitation, 0);
    }
}

Flag flag_of(const World& world, const Port& port) {
    const Fealty& fealty = port.fealty;
    const auto& marks = fealty.statutes.marks;
    return {.port = port.id,
            .realm = fealty.realm,
            .seen = world.now(),
            .renown = static_cast<float>(fealty.statutes.renown),
            .rebels = fealty.is_held() ? fealty.faction.kind : no_token,
            .lore = marks.empty() ? no_token : world.dice("lore", port.id.value).pick(marks),
            .fort = static_cast<std::uint8_t>(port.works[Work::fort].level),
            .companies = static_cast<std::uint8_t>(std::min<std::size_t>(port.companies.size(), UINT8_MAX)),
            .tension = static_cast<std::uint8_t>(UINT8_MAX * port.tension),
            .repute = fealty.statutes.repute};
}

const Flag* find_flag(const Port& port, PortId other) {
    const auto found = std::ranges::find(port.flags, other, &Flag::port);
    return found != port.flags.end() ? &*found : nullptr;
}

void note_flag(Port& port, const Flag& flag) {
    if (flag.port && flag.port != port.id) note_among(port.flags, flag, most_flags);
}

void note_sighting(Realm& realm, const Flag& flag) {
    auto& ports = realm.abroad.ports;
    const bool foreign = flag.realm && flag.realm != realm.id;
    if (foreign || std::ranges::count(ports, flag.port, &Flag::port) > 0)
        note_among(ports, flag, most_sightings);
}

RealmId realm_of(const World& world, const Port& port) {
    return world.find(port.fealty.realm) != nullptr ? port.fealty.realm : RealmId{};
}

RealmId realm_of(const World& world, const Ship& ship) {
    return ship.role != Role::pirate && world.find(ship.flag.realm) != nullptr ? ship.flag.realm : RealmId{};
}

}  // namespace spindrift::sim
