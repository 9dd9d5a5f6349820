// Ships, companies, leaders, squadrons and colonies.
#include "sim/mechanics/wars/forces.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_admirals = 4;
constexpr std::size_t most_isles = 24;
constexpr double mobilising_heat = 0.1;
constexpr double least_victuals = 3;  // days
constexpr double ships_purse = 150;
constexpr double state_administration = 0.4;

Objection check_armed(const World& world, const Realm& realm, PortId port) {
    if (auto refusal = check_province(realm, port)) return refusal;
    const Tick until = realm.abroad.disarmed_until;
    if (until > world.now()) return Refusal{RefusalCode::not_yet, "realm", in_days(until - world.now()) + 1};
    const Return& report = find_province(realm, port)->report;
    return report.occupier || report.held_by != no_token || report.invaders > 0
               ? Objection(hindered(Hindrance::port_not_free, "port"))
               : std::nullopt;
}

Company* company_to_lead(World& world, const Realm& realm) {
    Port& capital = world.port(realm.capital);
    const auto found = std::ranges::find_if(capital.companies, [&](const Company& company) {
        return is_at_hand(world.rules, capital, company) && !company.general;
    });
    return found != capital.companies.end() ? &*found : nullptr;
}

bool is_colonial(Task task) {
    return task == Task::settle || task == Task::proclaim;
}

// Enough for the companies; or all of them, to go back for troops that are ashore.
std::vector<ShipHandle> transports_for(const World& world, const Realm& realm, const SendSquadron& command,
                                       double& berths) {
    std::vector<ShipHandle> chosen;
    for (const ShipHandle transport : ships_at_hand(world, realm, true)) {
        const bool wanted =
            is_colonial(command.task)
                ? chosen.empty()
                : command.task == Task::land && (command.companies == 0 || berths < command.companies);
        if (!wanted) break;
        chosen.push_back(transport);
        berths += round_down(world.rules.hulls[world.find(transport)->hull_class].companies);
    }
    return chosen;
}

Objection check_isle(const World& world, const Realm& realm, PortId port) {
    const auto& rules = world.rules.colonies;
    const Prospectus* isle = find_prospectus(realm, port);
    if (!could_settle(world, realm, port)) return hindered(Hindrance::isle_out_of_reach, "port");
    if (isle == nullptr && realm.abroad.isles.size() >= most_isles)
        return hindered(Hindrance::isles_at_limit, "port", most_isles);
    if (isle != nullptr && world.now() < isle->sent + days(rules.party_days))
        return Refusal{RefusalCode::not_yet, "port",
                       rules.party_days - in_days(world.now() - isle->sent) + 1};
    if (free_colonial_points(world, realm) < rules.stake_points)
        return hindered(Hindrance::few_colonial_points, "realm", rules.stake_points,
                        RefusalCode::too_few_points);
    if (world.port(realm.capital).population < 4 * rules.settlers)
        return hindered(Hindrance::few_settlers, "realm", 4 * rules.settlers, RefusalCode::too_few_forces);
    return check_means(realm, rules.party_gold);
}

// The enemy that it is sent against, if any.
RealmId foe_at(const Realm& realm, PortId port) {
    const Province* own = find_province(realm, port);
    const Flag* flag = own == nullptr ? find_sighting(realm, port) : nullptr;
    if (flag != nullptr) return flag->realm;
    if (own != nullptr && own->report.occupier) return own->report.occupier;
    return own != nullptr && is_at_war(realm) ? realm.statutes.foes.front() : RealmId{};
}

void fit_for_cruise(World& world, Realm& realm, const Squadron& squadron, Ship& ship, double victual_days) {
    const Rules& rules = world.rules;
    Port& capital = world.port(realm.capital);
    clear_for_sea(world, ship, capital);
    const Talents talents = squadron.admiral ? squadron.admiral->talents : Talents{};
    const double fame = squadron.admiral ? squadron.admiral->prestige : 0;
    ship.fittings.guns *= static_cast<float>(
        greater(0.5, 1 + rules.squadrons.talent * (talents.attack + talents.defence + fame)) *
        lerp(0.6, 1, squadron.supply));
    ship.fittings.speed *=
        static_cast<float>(clamp(1 + rules.squadrons.talent / 3 * talents.speed, 0.8, 1.2));
    ship.morale = clamp01(ship.morale + rules.squadrons.talent * talents.organisation);
    victual(world, ship, capital, victual_days);
    top_up(world, ship, capital, Good::weapons,
           lesser(rules.hulls[ship.hull_class].guns,
                  ship.stores[Good::weapons] + capital.stock[Good::weapons] / 4));
    withdraw(realm, ship.gold, lesser(ships_purse, realm.gold / 10), Flow::navy);
    hear_gossip(world, ship, capital);
    ship.squadron = squadron.id;
    ship.commission_until = squadron.orders.until;
    ship.voyage.departed = world.now();
    std::ranges::find(realm.navy.ships, ship.handle, &FleetEntry::ship)->due =
        squadron.orders.until + days(rules.knowledge.overdue_days);
    give_order(world, ship, {Idle{world.now()}, {.reason = Reason::refitting, .port = capital.id}});
}

// A general's company goes first.
void embark(World& world, Port& capital, const std::vector<ShipHandle>& transports, std::uint32_t companies) {
    for (const ShipHandle handle : transports) {
        Ship& ship = *world.find(handle);
        for (; companies > 0 &&
               static_cast<double>(ship.troops.size()) + 1 <= world.rules.hulls[ship.hull_class].companies;
             --companies) {
            const auto next = std::ranges::max_element(capital.companies, {}, [&](const Company& company) {
                return std::pair(is_at_hand(world.rules, capital, company), company.general.has_value());
            });
            ship.troops.push_back(std::move(*next));
            capital.companies.erase(next);
        }
    }
}

}  // namespace

double outlay(const World& world, const Realm& /*realm*/, const BuildShip& command) {
    return is_naval(command.hull_class) ? warship_price(world.rules, command.hull_class) : 0;
}

double outlay(const World& world, const Realm& /*realm*/, const RaiseCompany& command) {
    const CompanyKind* kind = find_named(world.rules.companies, command.company);
    return kind != nullptr ? kind->gold : 0;
}

// Settlers take gold with them. The ships' purses come back.
double outlay(const World& world, const Realm& /*realm*/, const SendSquadron& command) {
    return is_colonial(command.task) ? world.rules.colonies.party_gold : 0;
}

Objection check_command(const World& world, const Realm& realm, const BuildShip& command) {
    if (auto refusal = check_armed(world, realm, command.port)) return refusal;
    const Province& yard = *find_province(realm, command.port);
    if (!is_naval(command.hull_class)) return hindered(Hindrance::not_a_warship, "hull_class");
    const double level = world.rules.hulls[command.hull_class].dockyard;
    if (yard.report.levels[Work::dockyard] < level)
        return hindered(Hindrance::small_dockyard, "hull_class", level);
    if (yard.report.has_keel) return hindered(Hindrance::keel_laid, "port", 0, RefusalCode::already_so);
    return check_means(realm, outlay(world, realm, command));
}

void ordain(World& world, Realm& realm, const BuildShip& command) {
    send(world, realm, command.port,
         {.kind = WritKind::build_ship,
          .gold = outlay(world, realm, command),
          .hull_class = command.hull_class});
}

Objection check_command(const World& world, const Realm& realm, const RaiseCompany& command) {
    if (auto refusal = check_armed(world, realm, command.port)) return refusal;
    const CompanyKind* kind = find_named(world.rules.companies, command.company);
    if (kind == nullptr) return Refusal{RefusalCode::unknown_name, "company"};
    const Province& province = *find_province(realm, command.port);
    if (auto refusal = check_conditions({world, realm}, kind->allow, "company")) return refusal;
    const double soldiers = people_in(province) * province.report.readings[Measure::soldiers] /
                            (province.report.tenure == Tenure::state ? 1 : 4);
    if (soldiers < world.rules.armies.company_men / 2)
        return hindered(Hindrance::few_soldiers, "port", 0, RefusalCode::too_few_forces);
    if (companies_of(realm) + 1 > most_companies(world.rules, realm))
        return hindered(Hindrance::army_at_limit, "port", 0, RefusalCode::too_few_forces);
    return check_means(realm, kind->gold);
}

void ordain(World& world, Realm& realm, const RaiseCompany& command) {
    const CompanyKind& kind = *find_named(world.rules.companies, command.company);
    send(world, realm, command.port,
         {.kind = WritKind::raise_company,
          .gold = kind.gold,
          .company = token_of(kind.name),
          .garrison = command.garrison});
}

Objection check_command(const World& world, const Realm& realm, const Disband& command) {
    if (auto refusal = check_province(realm, command.port)) return refusal;
    const Return& report = find_province(realm, command.port)->report;
    const bool moored = command.port == realm.capital && !(ships_at_hand(world, realm, false).empty() &&
                                                           ships_at_hand(world, realm, true).empty());
    const EnumArray<Unit, bool> there{{report.has_keel, report.companies > 0, moored}};
    return there[command.unit]
               ? std::nullopt
               : Objection(hindered(Hindrance::nothing_to_disband, "unit", 0, RefusalCode::too_few_forces));
}

// The lightest warship goes first, and a transport last.
void ordain(World& world, Realm& realm, const Disband& command) {
    if (command.unit != Unit::ship)
        return send(
            world, realm, command.port,
            {.kind = command.unit == Unit::keel ? WritKind::break_up_keel : WritKind::disband_company});
    const std::vector<ShipHandle> warships = ships_at_hand(world, realm, false);
    Ship& ship = *world.find(warships.empty() ? ships_at_hand(world, realm, true).back() : warships.back());
    std::erase_if(realm.navy.ships, [&](const FleetEntry& entry) { return entry.ship == ship.handle; });
    pay_off(world, ship, world.port(realm.capital));
}

Objection check_command(const World& world, const Realm& realm, const RecruitLeader& command) {
    const Port& capital = world.port(realm.capital);
    const bool has_post = command.admiral
                              ? realm.navy.admirals.size() < most_admirals
                              : std::ranges::any_of(
                                    capital.companies,
                                    [&](const Company& company) {
                                        return is_at_hand(world.rules, capital, company) && !company.general;
                                    });
    if (!has_post)
        return hindered(command.admiral ? Hindrance::admirals_enough : Hindrance::no_company_to_lead,
                        "admiral", most_admirals);
    return realm.navy.leadership < 1
               ? Objection(hindered(Hindrance::little_leadership, "realm", 1, RefusalCode::too_few_points))
               : std::nullopt;
}

void ordain(World& world, Realm& realm, const RecruitLeader& command) {
    --realm.navy.leadership;
    const Leader leader = new_leader(world);
    announce(
        world, EventKind::leader_raised,
        {.former = keeper_of(leader, command.admiral ? Office::admiral : Office::general), .realm = &realm});
    if (command.admiral) return realm.navy.admirals.push_back(leader);
    company_to_lead(world, realm)->general = leader;
}

Objection check_command(const World& world, const Realm& realm, const SetFooting& command) {
    const bool disarmed = realm.abroad.disarmed_until > world.now();
    if (command.mobilised.value_or(false) && disarmed) return hindered(Hindrance::disarmed, "mobilised");
    return command.marque.value_or(false) && !is_at_war(realm)
               ? Objection(hindered(Hindrance::not_at_war, "marque"))
               : std::nullopt;
}

void ordain(World& world, Realm& realm, const SetFooting& command) {
    Footing& footing = realm.statutes.footing;
    const Footing before = footing;
    footing.mobilised = command.mobilised.value_or(footing.mobilised);
    footing.marque = command.marque.value_or(footing.marque);
    realm.navy.hunts_rebels = command.hunts_rebels.value_or(realm.navy.hunts_rebels);
    realm.statutes.issued = world.now();
    if (footing.marque && !before.marque) announce(world, EventKind::marque_issued, {.realm = &realm});
    if (footing.mobilised == before.mobilised) return;
    announce(world, footing.mobilised ? EventKind::mobilised : EventKind::demobilised, {.realm = &realm});
    for (Crisis& crisis : world.state.strife.crises) {
        if (footing.mobilised && crisis.outcome == Cause::none && crisis.sides.camp_of(realm.id))
            crisis.temperature = clamp01(crisis.temperature + mobilising_heat);
    }
}

Objection check_command(const World& world, const Realm& realm, const SendSquadron& command) {
    if (command.port.value >= world.state.ports.size())
        return Refusal{RefusalCode::unknown_port, "port", static_cast<double>(world.state.ports.size() - 1)};
    const bool own = find_province(realm, command.port) != nullptr;
    if (is_colonial(command.task)) {
        if (auto refusal = check_isle(world, realm, command.port)) return refusal;
    } else if (command.task == (own ? Task::blockade : Task::guard)) {
        return hindered(own ? Hindrance::own_port : Hindrance::foreign_port, "port");
    } else if (!own && war_with(realm, foe_at(realm, command.port)) == nullptr) {
        return hindered(Hindrance::not_an_enemys_port, "port");
    }
    const std::size_t warships = ships_at_hand(world, realm, false).size();
    const bool fights = command.task == Task::blockade || command.task == Task::guard;
    if (command.warships > warships || (fights && command.warships == 0)) {
        return hindered(
            command.warships == 0 && warships > 0 ? Hindrance::no_warship_named : Hindrance::few_warships,
            "warships", static_cast<double>(warships), RefusalCode::too_few_forces);
    }
    double berths = 0;
    const bool carried = !transports_for(world, realm, command, berths).empty();
    const double most = command.task == Task::land ? lesser(berths, companies_at_hand(world, realm)) : 0;
    if (!fights && !carried)
        return hindered(Hindrance::no_transport, "companies", 0, RefusalCode::too_few_forces);
    if (command.companies > most)
        return hindered(Hindrance::few_companies, "companies", most, RefusalCode::too_few_forces);
    return std::nullopt;
}

void ordain(World& world, Realm& realm, const SendSquadron& command) {
    const Rules& rules = world.rules;
    Port& capital = world.port(realm.capital);
    Strife& strife = world.state.strife;
    const double cruise = rules.squadrons.cruise_days * (command.task == Task::guard ? 0.4 : 1);
    Squadron squadron{.id = SquadronId{strife.squadrons_sent++},
                      .realm = realm.id,
                      .base = realm.capital,
                      .orders = {command.task, command.port, world.now(), world.now() + days(cruise)},
                      .ships = ships_at_hand(world, realm, false),
                      .heard = realm.statutes.issued,
                      .supply = realm.statutes.footing.supply,
                      .journal = {.foe = foe_at(realm, command.port)}};
    squadron.ships.resize(command.warships);
    double berths = 0;
    const std::vector<ShipHandle> transports = transports_for(world, realm, command, berths);
    squadron.ships.insert(squadron.ships.end(), transports.begin(), transports.end());
    for (const Relation& other : realm.abroad.relations) {
        if (other.has_access || other.allied || other.vassalage != Bond::none)
            squadron.harbours.push_back(other.realm);
    }
    auto& admirals = realm.navy.admirals;
    if (command.warships > 0 && !admirals.empty()) {
        const auto best = std::ranges::max_element(admirals, {}, [](const Leader& each) {
            return each.talents.attack + each.talents.defence + each.prestige;
        });
        squadron.admiral = *best;
        admirals.erase(best);
    }
    // It leaves the town half its food.
    const double spared_days = capital.stock[Good::food] / 2 /
                               (rules.crews.food_per_day * static_cast<double>(squadron.ships.size()));
    for (const ShipHandle ship : squadron.ships)
        fit_for_cruise(world, realm, squadron, *world.find(ship),
                       lesser(rules.squadrons.victual_days, greater(least_victuals, spared_days)));
    embark(world, capital, transports, command.companies);
    if (is_colonial(command.task)) {
        Ship& transport = *world.find(transports.front());
        embark_migrants(world, capital, transport, rules.colonies.settlers);
        withdraw(realm, transport.gold, rules.colonies.party_gold, Flow::grants);
        if (find_prospectus(realm, command.port) == nullptr) realm.abroad.isles.push_back({command.port});
        find_prospectus(realm, command.port)->sent = world.now();
    }
    realm.navy.expeditions.push_back({squadron.id, squadron.orders, static_cast<double>(command.companies)});
    announce(world, EventKind::squadron_sailed,
             {.port = &capital,
              .other_port = &world.port(command.port),
              .ship = world.find(squadron.ships.front()),
              .amount = static_cast<double>(squadron.ships.size()),
              .subject = name_of(command.task),
              .realm = &realm,
              .war = war_between(world, realm.id, squadron.journal.foe),
              .leader = keeper_of(squadron.admiral, Office::admiral)});
    strife.squadrons.push_back(std::move(squadron));
}

Objection check_command(const World& /*world*/, const Realm& realm, const RecallSquadron& command) {
    if (std::ranges::count(realm.navy.expeditions, command.squadron, &Expedition::squadron) == 0)
        return hindered(Hindrance::no_squadron, "squadron");
    return std::ranges::count(realm.statutes.recalled, command.squadron) > 0
               ? Objection(Refusal{RefusalCode::already_so, "squadron"})
               : std::nullopt;
}

void ordain(World& world, Realm& realm, const RecallSquadron& command) {
    realm.statutes.recalled.push_back(command.squadron);
    realm.statutes.issued = world.now();
}

Objection check_command(const World& world, const Realm& realm, const RaiseColony& command) {
    if (auto refusal = check_province(realm, command.port)) return refusal;
    const Return& report = find_province(realm, command.port)->report;
    if (report.tenure == Tenure::state) return Refusal{RefusalCode::already_so, "port"};
    if (report.tenure == Tenure::colony && is_at_war(realm)) return hindered(Hindrance::at_war, "port");
    if (report.tenure == Tenure::colony && report.readings[Measure::administration] < state_administration)
        return hindered(Hindrance::thin_administration, "port", 100 * state_administration);
    const double points = world.rules.colonies.colony_points *
                          (report.tenure == Tenure::colony ? 1 + report.readings[Measure::remoteness] : 0.5);
    return free_colonial_points(world, realm) < points
               ? Objection(hindered(Hindrance::few_colonial_points, "realm", points + 1,
                                    RefusalCode::too_few_points))
               : std::nullopt;
}

void ordain(World& world, Realm& realm, const RaiseColony& command) {
    send(world, realm, command.port, {.kind = WritKind::raise_colony});
}

}  // namespace spindrift::sim
