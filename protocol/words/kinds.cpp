#include "protocol/words/kinds.hpp"

#include <algorithm>

namespace spindrift::protocol {
namespace declared {
namespace {

using sim::Cause;
using Kind = sim::EventKind;
using enum sim::Part;

// What a line is made of, in any order: parts, `former` and `good`, each required unless it is `maybe`; the
// causes that it may have; the senses of its figures; and words to search for it by.
constexpr auto former = &Declaration::former;
constexpr auto good = &Declaration::good;

template <class Fact>
struct Maybe {
    Fact fact;
};

constexpr auto maybe(auto fact) {
    return Maybe<decltype(fact)>{fact};
}

struct Use {
    Sense Declaration::* field;
    Sense sense;
};

constexpr Use amount(std::string_view name, std::string_view meaning) {
    return {&Declaration::amount, {name, meaning}};
}
constexpr Use subject(std::string_view name, std::string_view meaning) {
    return {&Declaration::subject, {name, meaning}};
}
constexpr Use gold(std::string_view name, std::string_view meaning, int to_ship = 0, int to_other_ship = 0) {
    return {&Declaration::gold, {name, meaning, to_ship, to_other_ship}};
}

constexpr void add(Declaration& line, sim::Part part, Presence presence = Presence::required) {
    line.parties[part] = presence;
}
constexpr void add(Declaration& line, Presence Declaration::* fact, Presence presence = Presence::required) {
    line.*fact = presence;
}
template <class Fact>
constexpr void add(Declaration& line, Maybe<Fact> perhaps) {
    add(line, perhaps.fact, Presence::optional);
}
constexpr void add(Declaration& line, Cause cause) {
    line.causes[cause] = true;
}
constexpr void add(Declaration& line, const Use& use) {
    line.*use.field = use.sense;
}
constexpr void add(Declaration& line, std::string_view words) {
    line.words = words;
}

constexpr Declaration kind(Kind which, const auto&... facts) {
    Declaration line{which};
    (add(line, facts), ...);
    if (std::ranges::count(line.causes, true) == 0) add(line, Cause::none);
    return line;
}

constexpr Use cargo = amount("cargo", "Tons of cargo");
constexpr Use food = amount("food", "Barrels of food");
constexpr Use rate = amount("rate", "The new rate, from 0 to 1");
constexpr Use cost = gold("cost", "What it cost");
constexpr Use paid = gold("paid", "What the ship paid", -1);
constexpr Use received = gold("received", "What the ship received", 1);
constexpr Use appointment = subject("office", "Commission, magistracy, haven or throne");
constexpr Use work = subject("work", "Land, granary, fishery, harbour, fort or dockyard");
constexpr Use level = amount("level", "The level at which it now stands");
constexpr Use purse = gold("purse", "The contract's purse");
constexpr Use chance_event = subject("chance_event", "The name of the chance event, if one was at work");
constexpr Use rebels = subject("rebels", "Their kind");
constexpr Use form = subject("government", "The form that it now has");
constexpr Use movement = subject("cause", "The law that it wants, or independence");
constexpr Use goal = subject("goal", "The war goal's name");
constexpr Use men = amount("men", "Soldiers");
constexpr Use storm_name = subject("storm", "The name of the storm, if one was at work");

// clang-format off
constexpr std::array declarations{
    kind(Kind::season, subject("season", "The season that began")),
    kind(Kind::storm, storm, storm_name, amount("radius", "The storm's radius"), "gale tempest weather"),
    kind(Kind::lanes_rewoven, amount("cells", "Cells of lane")),
    kind(Kind::signed_on, ship, port, received),
    kind(Kind::started_again, ship, port, received),
    kind(Kind::made_port, ship, port),
    kind(Kind::cargo_bought, ship, port, good, cargo, paid),
    kind(Kind::cargo_sold, ship, port, good, cargo, received),
    kind(Kind::contract_taken, ship, port, good, purse, amount("days", "Days left to keep it")),
    kind(Kind::contract_kept, ship, port, good),
    kind(Kind::contract_broken, maybe(ship), port, good),
    kind(Kind::colours_struck, ship, maybe(other_ship), "surrender"),
    kind(Kind::mate_took_helm, ship),
    kind(Kind::famine, port, chance_event, amount("people", "Those who lived there"), Cause::blockade, Cause::no_ships, Cause::poverty, Cause::chance, Cause::shortage, Cause::raid, Cause::outlawry, Cause::disorder, Cause::plunder, Cause::embargo, Cause::stale_news, Cause::no_seller, Cause::too_few_hulls, Cause::lean_season, Cause::late_cargo, "hunger starvation starving"),
    kind(Kind::famine_ended, port),
    kind(Kind::chance_event, port, maybe(ship), maybe(other_port), chance_event, amount("days", "Days that it lasts"), Cause::chance, Cause::contagion),
    kind(Kind::chance_event_ended, port, chance_event),
    kind(Kind::migration, port, other_port, ship, amount("people", "Settlers who left the other port for the port"), "migrant immigration emigration settler"),
    kind(Kind::ship_launched, ship, port, maybe(other_port), maybe(realm), Cause::crown_built, cost, Cause::bought, Cause::beach_built, Cause::haven_built, "launch launching"),
    kind(Kind::ship_lost, ship, maybe(other_ship), maybe(port), maybe(storm), storm_name, gold("lost", "What went with her", -1), Cause::none, Cause::foundered, Cause::storm, Cause::gunfire, Cause::scuttled, Cause::shore_guns, Cause::starved, Cause::paid_off, Cause::pardon, Cause::no_berth, "loss"),
    kind(Kind::ship_overdue, port, ship, "missing"),
    kind(Kind::ship_returned, port, ship),
    kind(Kind::blown_adrift, ship, storm, storm_name, "storm gale tempest weather"),
    kind(Kind::hove_to, ship, amount("hull", "What is left of her hull, from 0 to 1")),
    kind(Kind::aid_at_sea, ship, other_ship, "rescue"),
    kind(Kind::rich_voyage, ship, port, gold("profit", "Her captain's best yet")),
    kind(Kind::promotion, ship, amount("rank", "Her captain's new rank")),
    kind(Kind::captain_retired, ship, former, "retirement"),
    kind(Kind::voyage_ordered, ship, port),
    kind(Kind::mutiny, ship, Cause::hunger, Cause::hardship),
    kind(Kind::mutiny_quelled, ship),
    kind(Kind::captain_deposed, ship, former, "mutiny"),
    kind(Kind::desertion, ship, port, maybe(other_port), Cause::none, Cause::haven_fell, Cause::ruin),
    kind(Kind::turned_pirate, ship, port, maybe(former), Cause::own_choice, Cause::seized, Cause::mutiny, Cause::haven_fell, "piracy"),
    kind(Kind::battle, ship, other_ship, "fight fighting combat attack"),
    kind(Kind::broke_off, ship, other_ship, "retreat"),
    kind(Kind::plunder, ship, other_ship, cargo, gold("taken", "What the ship took from the other", 1, -1), "plundered plundering piracy robbery robbed loot"),
    kind(Kind::prize_taken, ship, other_ship, former, "capture captured piracy"),
    kind(Kind::prize_recovered, ship, other_ship, former, "capture captured recapture"),
    kind(Kind::raid, ship, port, food, gold("taken", "What the ship took from the port", 1), "raided raiding piracy"),
    kind(Kind::blockade, ship, port, "blockaded"),
    kind(Kind::bounty_posted, port, ship, gold("bounty", "What the port offered for the ship")),
    kind(Kind::bounty_paid, ship, other_ship, gold("bounty", "What the ship was paid for the other", 1)),
    kind(Kind::privateer_commissioned, ship, port),
    kind(Kind::privateer_stood_down, ship, port),
    kind(Kind::rebellion, port, subject("chance_event", "The name of the chance event, or of the rebels, if either was the cause"), Cause::rebels, Cause::hunger, Cause::chance, Cause::graft, Cause::disorder, Cause::hardship, "rebel revolt uprising rising riot insurrection"),
    kind(Kind::rebellion_quelled, port, "rebel revolt uprising riot insurrection"),
    kind(Kind::overthrow, port, former, gold("hoard", "The former ruler's, which was seized"), Cause::graft, Cause::hardship, "overthrown deposed coup revolution"),
    kind(Kind::succession, port, former),
    kind(Kind::scandal, port, gold("hoard", "What the ruler had put by"), "corruption graft"),
    kind(Kind::tax_raised, port, rate),
    kind(Kind::tax_cut, port, rate),
    kind(Kind::tariff_set, port, rate),
    kind(Kind::exports_held, port, good),
    kind(Kind::garrison_raised, port),
    kind(Kind::hull_ordered, port),
    kind(Kind::festival, port, cost),
    kind(Kind::public_works, port, cost),
    kind(Kind::development, port, cost),
    kind(Kind::workshop_built, port, good, cost),
    kind(Kind::workshop_demolished, port, good),
    kind(Kind::workshop_switched, port, good, cost, subject("old_good", "What it made before")),
    kind(Kind::workshop_repaired, port, good, cost),
    kind(Kind::haven_fell, port, former),
    kind(Kind::siege, ship, port, "besieged"),
    kind(Kind::haven_redeemed, port, maybe(ship), former, Cause::none, Cause::pardon, "liberation liberated"),
    kind(Kind::alliance, port, other_port, "ally treaty"),
    kind(Kind::alliance_ended, port, other_port),
    kind(Kind::rivalry, port, other_port),
    kind(Kind::embargo, port, other_port),
    kind(Kind::embargo_lifted, port, other_port),
    kind(Kind::betrayal, port, other_port),
    kind(Kind::turned_away, port, other_port, ship),
    kind(Kind::aid_convoy, port, other_port, ship, food, "relief"),
    kind(Kind::contract_posted, port, good, purse),
    kind(Kind::contract_closed, port, good, Cause::purse_spent, Cause::stocked, Cause::expired),
    kind(Kind::visitation_began, port, subject("visitor", "The name that the player gave, if any")),
    kind(Kind::miracle, port, amount("witnesses", "Islanders who saw it"), Cause::rain, Cause::food, "wonder"),
    kind(Kind::visitation_ended, port, amount("believers", "Islanders who hold the prevailing creed"), Cause::none, Cause::care, Cause::ritual, Cause::favouritism),
    kind(Kind::word_of_miracle, port, other_port, ship, Cause::care, Cause::ritual, Cause::favouritism),
    kind(Kind::stores_bought, ship, port, paid),
    kind(Kind::guns_bought, ship, port, paid),
    kind(Kind::yard_paid, ship, port, paid),
    kind(Kind::crew_paid, ship, port, paid),
    kind(Kind::reward_paid, ship, port, good, received),
    kind(Kind::loan_taken, ship, port, received),
    kind(Kind::loan_repaid, ship, port, paid),
    kind(Kind::stake_reclaimed, ship, cargo, gold("reclaimed", "What was taken back from the ship", -1)),
    kind(Kind::pardoned, ship, port, gold("surrendered", "What the ship gave up to the port", -1), "pardon amnesty"),
    kind(Kind::work_built, port, work, level, cost, "building construction"),
    kind(Kind::work_lost, port, work, level, Cause::poverty, Cause::misrule, Cause::outlawry, Cause::raid, Cause::disorder, Cause::war, "decay neglect"),
    kind(Kind::port_ruined, port, amount("people", "Those who were left"), Cause::poverty, Cause::misrule, Cause::raid, Cause::disorder, Cause::war, "ruin abandoned"),
    kind(Kind::port_resettled, port, other_port, ship, former, amount("days", "How long it lay in ruins"), "ruin settler"),
    kind(Kind::supply_agreed, port, other_port, ship, amount("days", "How long the deal stands"), "treaty deal"),
    kind(Kind::realm_founded, port, realm, maybe(other_realm), Cause::none, Cause::rebels, Cause::vassalage, Cause::liberation, "league nation"),
    kind(Kind::charter_taken, realm, form, "league"),
    kind(Kind::realm_ended, port, realm, maybe(other_realm), Cause::united, Cause::haven_fell, Cause::ruin, Cause::dwindled, Cause::conquest, "union nation"),
    kind(Kind::port_joined, port, realm, Cause::own_choice, Cause::united, Cause::rebels, "allegiance"),
    kind(Kind::port_seceded, port, realm, maybe(other_realm), Cause::own_choice, Cause::rebels, Cause::silence, Cause::haven_fell,
         Cause::ruin, Cause::capital_lost, Cause::dwindled, Cause::liberation, Cause::independence, "secession independence"),
    kind(Kind::port_written_off, port, realm, Cause::none, Cause::silence),
    kind(Kind::claim_made, port, realm),
    kind(Kind::ruler_raised, realm, former, amount("age", "At which the former ruler died"), Cause::death, Cause::vote, "coronation death"),
    kind(Kind::succession_disputed, realm, "pretender"),
    kind(Kind::government_changed, realm, maybe(former), form, Cause::vote, Cause::reform, Cause::revolution, Cause::conquest, "constitution"),
    kind(Kind::dispatch_lost, port, other_port, ship, maybe(other_ship), maybe(realm), gold("enclosed", "What went with it"),
         Cause::plunder, Cause::foundered, Cause::seized, Cause::expired, "mail tribute"),
    kind(Kind::treasure_landed, port, other_port, ship, realm, gold("treasure", "Tribute and loans"), "tribute"),
    kind(Kind::budget_set, realm),
    kind(Kind::loan_raised, realm, gold("loan", "What it asked for"), "debt"),
    kind(Kind::bankruptcy, realm, gold("debt", "What it owed"), "default debt"),
    kind(Kind::workshop_enlarged, port, good, level, cost, subject("owner", "The town, merchants or crown")),
    kind(Kind::election_called, realm, amount("days", "Until the poll")),
    kind(Kind::election_held, realm, subject("party", "The winner"), amount("share", "Of the count, from 0 to 1"), "vote"),
    kind(Kind::party_appointed, realm, subject("party", "The party that now rules")),
    kind(Kind::reform_enacted, realm, subject("law", "The step now in force"), "law"),
    kind(Kind::focus_set, port, realm, subject("focus", "Its name")),
    kind(Kind::decision_taken, realm, subject("decision", "Its name")),
    kind(Kind::realm_event, realm, chance_event, amount("days", "Days that it lasts"), Cause::chance),
    kind(Kind::option_chosen, realm, subject("option", "The answer to an event")),
    kind(Kind::movement_formed, port, maybe(realm), movement),
    kind(Kind::movement_suppressed, realm, movement, "suppression"),
    kind(Kind::port_seized, port, maybe(realm), rebels, "rebel"),
    kind(Kind::port_retaken, port, maybe(realm), rebels, "rebel"),
    kind(Kind::crime_wave, port, subject("crime", "Its name")),
    kind(Kind::technology_learned, realm, subject("technology", "Its name"), Cause::none, Cause::contagion, "research"),
    kind(Kind::invention_made, realm, subject("invention", "Its name"), Cause::none, Cause::contagion),
    kind(Kind::learning_lost, realm, subject("technology", "Its name"), amount("literacy", "The realm's, from 0 to 1")),
    kind(Kind::pact_made, realm, maybe(other_realm), Cause::alliance, Cause::access, Cause::subsidy, Cause::sphere, "treaty alliance sphere"),
    kind(Kind::pact_ended, realm, maybe(other_realm), Cause::alliance, Cause::access, Cause::subsidy, Cause::sphere, Cause::vassalage),
    kind(Kind::call_refused, realm, maybe(other_realm), maybe(war), Cause::none, Cause::alliance),
    kind(Kind::pretext_found, realm, maybe(other_realm), goal, "fabrication"),
    kind(Kind::plot_discovered, realm, maybe(other_realm), goal, "fabrication"),
    kind(Kind::war_declared, war, realm, other_realm, maybe(port), goal, Cause::claim, Cause::pretext, Cause::broken_truce, Cause::crisis),
    kind(Kind::war_joined, war, realm, maybe(other_realm), Cause::alliance, Cause::vassalage, Cause::sphere, Cause::intervention, "intervention"),
    kind(Kind::war_goal_added, war, realm, maybe(port), goal),
    kind(Kind::peace_refused, realm, maybe(other_realm), maybe(war)),
    kind(Kind::war_left, war, realm, "peace"),
    kind(Kind::war_ended, war, maybe(realm), maybe(other_realm), amount("days", "How long it lasted"), subject("victor", "The attackers or the defenders, if either"),
         Cause::victory, Cause::white_peace, Cause::lapsed, "peace treaty"),
    kind(Kind::terms_imposed, realm, maybe(other_realm), maybe(war), maybe(port), subject("demand", "What the goal does"), "peace treaty"),
    kind(Kind::port_ceded, port, realm, maybe(other_realm), "conquest cession annexed"),
    kind(Kind::mobilised, realm, "levy mobilisation"),
    kind(Kind::demobilised, realm),
    kind(Kind::marque_issued, realm),
    kind(Kind::company_raised, port, maybe(realm), subject("company", "Its kind"), "recruit"),
    kind(Kind::leader_raised, realm, former, "admiral general"),
    kind(Kind::leader_lost, former, maybe(realm), maybe(port), Cause::death, Cause::battle, Cause::repulsed, "admiral general"),
    kind(Kind::squadron_sailed, realm, port, other_port, ship, maybe(war), amount("ships", "In the squadron"), subject("task", "What it is to do at the other port"), "fleet navy"),
    kind(Kind::sea_battle, war, port, maybe(realm), maybe(other_realm), amount("ships", "Sunk or taken, on both sides"), "fleet navy"),
    kind(Kind::ship_captured, ship, other_ship, former, maybe(realm), maybe(other_realm), maybe(war), "prize capture"),
    kind(Kind::troops_landed, port, ship, maybe(realm), maybe(war), men, "landing invasion"),
    kind(Kind::troops_drowned, ship, maybe(realm), men),
    kind(Kind::land_battle, port, maybe(realm), maybe(other_realm), maybe(war), amount("dead", "On both sides"), subject("victor", "Rebels, if they won"),
         Cause::victory, Cause::repulsed, Cause::rebels),
    kind(Kind::siege_laid, port, maybe(realm), maybe(war), amount("fort", "The level of its fort"), "besieged"),
    kind(Kind::port_occupied, port, maybe(realm), maybe(other_realm), maybe(war), "occupation"),
    kind(Kind::port_relieved, port, maybe(realm), maybe(other_realm), maybe(war), Cause::none, Cause::peace, "occupation"),
    kind(Kind::power_rose, realm, "great"),
    kind(Kind::power_fell, realm, "great"),
    kind(Kind::influence_used, realm, maybe(other_realm), subject("action", "What the other realm's embassy did"), "embassy"),
    kind(Kind::invested_abroad, port, realm, maybe(other_realm), good, gold("investment", "What the other realm sent"), "investment"),
    kind(Kind::crisis_began, crisis, port, realm, other_realm, Cause::none, Cause::claim, "ultimatum"),
    kind(Kind::crisis_backed, crisis, realm, maybe(other_realm)),
    kind(Kind::crisis_ended, crisis, port, maybe(realm), maybe(other_realm), Cause::conceded, Cause::backed_down, Cause::war, Cause::lapsed),
    kind(Kind::settlers_landed, port, ship, realm, amount("people", "Settlers"), "colony"),
    kind(Kind::colony_founded, port, ship, realm, Cause::none, Cause::ruin, "protectorate"),
    kind(Kind::colony_raised, port, maybe(realm), subject("tenure", "Colony or state")),
    kind(Kind::marque_taken, ship, port, maybe(realm)),
    kind(Kind::rules_changed, amount("rules", "How many"), subject("changes", "The first few, in words"), "host"),
    kind(Kind::sea_stirred, maybe(port), subject("deeds", "What the host did, in words"), "host"),
    kind(Kind::announcement, subject("text", "As the host wrote it"), "host"),
    kind(Kind::laid_up, ship, port),
    kind(Kind::hull_bought, ship, other_ship, port, paid),
    kind(Kind::hull_sold, ship, port, received),
    kind(Kind::refitted, ship, port, paid, amount("level", "That she now has"), subject("improvement", "Sails, guns or sheathing")),
    kind(Kind::flag_shifted, ship, other_ship, port, gold("purse", "What her captain brought aboard", 1, -1)),
    kind(Kind::prize_kept, ship, other_ship, former, gold("aboard", "What the prize still had"), "capture captured"),
    kind(Kind::consort_lost, ship, gold("aboard", "What she had")),
    kind(Kind::route_set, ship, maybe(port)),
    kind(Kind::purse_settled, ship, other_ship, port, gold("purse", "What the other ship handed over", 1, -1)),
    kind(Kind::deposited, ship, port, paid, "bank"),
    kind(Kind::withdrawn, ship, port, received, "bank"),
    kind(Kind::borrowed, ship, port, received, "bank"),
    kind(Kind::bank_repaid, ship, port, paid),
    kind(Kind::loan_called, port, gold("loan", "What was owed"), "bank"),
    kind(Kind::bank_failed, port, amount("share", "Of each player's deposit, what was lost"), gold("lost", "By all the players")),
    kind(Kind::insured, ship, maybe(other_ship), port, paid, amount("days", "For which the cover lasts"), "insurance"),
    kind(Kind::claim_paid, port, gold("claim", "What was put to the owner's account"), "insurance"),
    kind(Kind::warehouse_bought, ship, port, paid, amount("room", "What it now holds")),
    kind(Kind::goods_stored, ship, port, good, cargo, "warehouse"),
    kind(Kind::goods_loaded, ship, port, good, cargo, "warehouse"),
    kind(Kind::shares_bought, ship, port, good, paid, amount("shares", "Hundredths of the workshop")),
    kind(Kind::shares_sold, ship, port, good, received, amount("shares", "Hundredths of the workshop")),
    kind(Kind::shares_lost, port, good),
    kind(Kind::office_taken, port, maybe(ship), maybe(realm), maybe(former), paid, appointment, "throne"),
    kind(Kind::office_lost, port, maybe(realm), former, appointment, Cause::none, Cause::own_choice, "throne abdication"),
};
// clang-format on

static_assert(std::ranges::equal(declarations, sim::every<Kind>, {}, &Declaration::kind),
              "each kind of event needs a line here, in the order of EventKind");

}  // namespace
}  // namespace declared

const Declaration& declaration_of(sim::EventKind kind) {
    return declared::declarations.at(static_cast<std::size_t>(kind));
}

std::vector<sim::Party> parties_of(const sim::Event& event) {
    std::vector<sim::Party> parties;
    const auto add = [&](sim::Part part, const auto& actor) {
        if (!actor || !actor->id) return;
        parties.push_back({part, subject_of(actor->id), actor->name});
        if (actor->keeper.id) parties.back().keeper = actor->keeper;
    };
    add(sim::Part::port, event.port);
    add(sim::Part::other_port, event.other_port);
    add(sim::Part::ship, event.ship);
    add(sim::Part::other_ship, event.other_ship);
    parties.insert(parties.end(), event.others.begin(), event.others.end());
    return parties;
}

double purse_change(const sim::Event& event, sim::Part part) {
    const Sense& gold = declaration_of(event.kind).gold;
    if (part == sim::Part::ship) return gold.to_ship * event.gold;
    return part == sim::Part::other_ship ? gold.to_other_ship * event.gold : 0;
}

}  // namespace spindrift::protocol
