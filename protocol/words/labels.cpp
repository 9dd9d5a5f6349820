#include "protocol/words/labels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::protocol {

std::string_view label_of(sim::Flow flow) {
    using enum sim::Flow;
    static constexpr auto labels = glossary<sim::Flow>({
        {founding, "Held at the founding"},
        {scenario, "The host's doing"},
        {made, "Made"},
        {used_in_recipes, "Worked up"},
        {consumed, "Eaten"},
        {spoiled, "Spoiled"},
        {births, "Births"},
        {starvation, "Starvation"},
        {sickness, "Sickness"},
        {income, "Income"},
        {ship_upkeep, "Upkeep of ships"},
        {workshop_upkeep, "Upkeep of workshops"},
        {extravagance, "Frittered away"},
        {works, "Works"},
        {festivals, "Festivals"},
        {militia, "Militia"},
        {shipbuilding, "New hulls"},
        {repairs, "Repairs"},
        {rations, "Rations"},
        {powder, "Powder"},
        {lost_at_sea, "Lost at sea"},
        {looted, "Looted"},
        {stakes, "Players’ stakes"},
        {wages, "Wages"},
        {miracles, "Miracles"},
        {offerings, "Offerings"},
        {works_upkeep, "Upkeep of works"},
        {imports, "Imports"},
        {exports, "Exports"},
        {provisions, "Victuals for crews"},
        {aid, "Aid"},
        {raids, "Lost to raids"},
        {fenced, "Fenced loot"},
        {purses, "Captains’ purses"},
        {graft, "Graft"},
        {bounties, "Bounties"},
        {contracts, "Contracts"},
        {affairs, "Affairs of state"},
        {pay, "Paid to its people"},
        {spending, "Spent by its people"},
        {poor_taxes, "Taxes on the poor"},
        {middle_taxes, "Taxes on the middling"},
        {rich_taxes, "Taxes on the rich"},
        {tariffs, "The crown’s tariffs"},
        {profits, "Workshops’ profits"},
        {schools, "Schools"},
        {administration, "Administration"},
        {relief, "Relief"},
        {arms, "Arms"},
        {subsidies, "Subsidies"},
        {stockpile, "The crown’s stockpile"},
        {grants, "Grants and writs"},
        {tribute, "Tribute"},
        {remittances, "Remittances"},
        {court, "The court"},
        {loans, "Loans"},
        {interest, "Interest"},
        {battle, "Killed in war"},
        {navy, "The navy"},
        {army, "The army"},
        {abroad, "Other realms"},
    });
    return labels[flow];
}

std::string_view label_of(sim::Influence influence) {
    using enum sim::Influence;
    static constexpr auto labels = glossary<sim::Influence>({
        {base, "To begin with"},          {prosperity, "Prosperity"},
        {skill, "Ruler’s skill"},         {generosity, "Ruler’s generosity"},
        {firmness, "Ruler’s firmness"},   {integrity, "Ruler’s integrity"},
        {lawlessness, "Lawlessness"},     {approval, "Recent policy"},
        {agenda, "Ruler’s agenda"},       {famine, "Famine"},
        {crowding, "Crowding"},           {graft, "Graft"},
        {circuses, "Ale and luxuries"},   {poverty, "Poverty"},
        {danger, "Dangerous waters"},     {tax, "Tax"},
        {grievance, "Old grievances"},    {modifiers, "Modifiers"},
        {needs, "Needs of its classes"},  {unemployment, "Unemployment"},
        {crown_tax, "The crown’s taxes"}, {politics, "Politics"},
        {foreign_rule, "Rule from afar"}, {agitation, "Agitation"},
    });
    return labels[influence];
}

std::string_view label_of(sim::AccountHeading heading) {
    using enum sim::AccountHeading;
    static constexpr auto labels = glossary<sim::AccountHeading>({
        {cargo_sold, "Cargo sold"},
        {rewards, "Contracts’ rewards"},
        {spoils, "Plunder and bounties"},
        {interest, "Interest"},
        {dividends, "Dividends"},
        {pay, "Pay of office"},
        {insurance, "Insurance claims"},
        {hulls_sold, "Hulls sold"},
        {borrowed, "Borrowed"},
        {cargo_bought, "Cargo bought"},
        {stores, "Stores and guns"},
        {repairs, "Repairs"},
        {crews, "Crews’ wages and shares"},
        {repaid, "Debts repaid"},
        {robbed, "Taken by boarders"},
        {lost_with_ships, "Lost with ships"},
        {bank_failures, "Lost in failed banks"},
    });
    return labels[heading];
}

std::string describe(const sim::Realm& realm, const sim::Outcome& outcome) {
    using enum sim::Change;
    const auto by = [&](const std::string& size) { return (outcome.amount < 0 ? " −" : " +") + size; };
    const double size = sim::magnitude(outcome.amount);
    if (outcome.change == gold)
        return "Gold" + by(whole_text(size * static_cast<double>(realm.provinces.size())));
    if (outcome.change == prestige) return "Prestige" + by(whole_text(size));
    if (outcome.change == research) return "Research points" + by(whole_text(size));
    if (outcome.change == government) return "A new government: " + spaced(outcome.name);
    if (outcome.change == modifier) return "For " + span_of_days(size) + ": " + spaced(outcome.name);
    std::string words =
        joined({spaced(name_of(outcome.change)), spaced(outcome.name)}, " to ") + by(percent(size));
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
    if (!outcome.stratum) return words;
    return words + " among the " +
           (outcome.stratum == sim::Stratum::middle ? "middling" : spaced(name_of(*outcome.stratum)));
}

std::string_view label_of(sim::Office office) {
    using enum sim::Office;
    static constexpr auto labels = glossary<sim::Office>({
        {captain, "Captain"},
        {pirate_captain, "Pirate captain"},
        {privateer_captain, "Privateer captain"},
        {magistrate, "Magistrate"},
        {pirate_lord, "Pirate lord"},
        {sovereign, "Ruler"},
        {navy_captain, "Naval captain"},
        {admiral, "Admiral"},
        {general, "General"},
    });
    return labels[office];
}

std::string_view label_of(sim::Agenda agenda) {
    using enum sim::Agenda;
    static constexpr auto labels = glossary<sim::Agenda>({
        {grow, "Wants to fill the island with people."},
        {industry, "Wants a busy workshop on every site."},
        {wealth, "Wants a full treasury."},
        {fortify, "Wants the armoury stocked."},
        {splendor, "Wants luxuries in every house."},
        {order, "Wants order in the streets."},
    });
    return labels[agenda];
}

std::string_view label_of(sim::WarAgenda agenda) {
    using enum sim::WarAgenda;
    static constexpr auto labels = glossary<sim::WarAgenda>({
        {plunder, "Wants prizes, and soon."},
        {armada, "Wants a fleet of raiders."},
        {fortress, "Wants walls that no navy can breach."},
        {hoard, "Wants gold, and keeps it."},
    });
    return labels[agenda];
}

namespace {

std::string_view wording_of(sim::Stat stat) {
    using enum sim::Stat;
    static constexpr auto wordings = glossary<sim::Stat>({
        {food_crops, "Food crops {}%"},
        {other_raws, "Other raw goods {}%"},
        {output, "Output {}%"},
        {income, "Income {}%"},
        {workshop_upkeep, "Workshop upkeep {}%"},
        {luxury_use, "Use of luxuries {}%"},
        {aid_readiness, "Readiness to send aid {}%"},
        {food_demand, "Food wanted {}%"},
        {ale_demand, "Ale wanted {}%"},
        {clothing_demand, "Clothing wanted {}%"},
        {weapons_demand, "Weapons wanted {}%"},
        {luxuries_demand, "Luxuries wanted {}%"},
        {materials_demand, "Materials wanted {}%"},
        {deaths_per_day, "Deaths {}% a day"},
        {loyalty_per_day, "Loyalty {} a day"},
        {grievance_per_day, "Grievance {} a day"},
        {lawlessness, "Lawlessness {}"},
        {prosperity, "Prosperity {}"},
        {fishing, "Catches {}%"},
        {food_keeping, "Time that food keeps {}%"},
        {workshop_output, "Workshop output {}%"},
        {building_cost, "Cost of works {}%"},
        {births, "Births {}%"},
        {ship_speed, "Ships’ speed {}%"},
        {ship_guns, "Ships’ fighting strength {}%"},
        {seaworthiness, "Seaworthiness {}%"},
        {thrift, "Time that victuals last {}%"},
        {repair_speed, "Pace of repairs {}%"},
        {tax_yield, "Yield of taxes {}%"},
        {administration, "Administration {}%"},
        {reach, "Reach of government {}%"},
        {education, "Teaching {}%"},
        {research, "Research {}%"},
        {prestige_per_day, "Prestige {} in 100 days"},
        {renown, "Renown {}"},
        {interest, "Interest {}%"},
        {credit, "Credit {}%"},
        {suppression, "Means of suppression {}%"},
        {focuses, "Focuses {}"},
        {crime_fighting, "Fighting of crime {}%"},
        {assimilation, "Assimilation {}%"},
        {conversion, "Conversion {}%"},
        {promotion, "Promotion {}%"},
        {consciousness, "Consciousness {}"},
        {militancy, "Militancy {}"},
        {separatism, "Resentment of rule from afar {}%"},
        {rebel_organisation, "Organising of rebels {}%"},
        {poor_vote, "Vote of the poor {}%"},
        {middle_vote, "Vote of the middling {}%"},
        {foreign_vote, "Vote of other peoples {}%"},
        {ruling_party_support, "Vote for the ruling party {}%"},
        {reform_desire, "Hunger for reform {}%"},
        {wages, "Wages {}%"},
        {relief, "Cost of relief {}%"},
        {charter, "Progress to a charter {}%"},
        {crown_ventures, "Crown’s right to run workshops {}"},
        {private_ventures, "Merchants’ right to build workshops {}"},
        {most_tax, "Highest tax {}%"},
        {most_tariff, "Highest tariff {}%"},
        {harbour_levels, "Levels of harbour for the crown to build {}"},
        {fort_levels, "Levels of fort for the crown to build {}"},
        {dockyard_levels, "Levels of dockyard for the crown to build {}"},
        {tactics, "Companies’ tactics {}%"},
        {hardihood, "Harshness of the wild isles that it can settle {}"},
    });
    return wordings[stat];
}

}  // namespace

std::string describe(const sim::Effect& effect) {
    using enum sim::Stat;
    constexpr std::array counts{focuses,        crown_ventures, private_ventures,
                                harbour_levels, fort_levels,    dockyard_levels};
    const double points =
        (std::ranges::count(counts, effect.stat) > 0 ? 1 : 100) * sim::magnitude(effect.amount);
    const std::string size = points < 1 ? fmt::format("{:.1f}", points) : whole_text(points);
    return fmt::format(fmt::runtime(wording_of(effect.stat)), (effect.amount < 0 ? "−" : "+") + size);
}

std::string describe_special(const sim::Rules& rules, const sim::Modifier& modifier) {
    if (modifier.name == sim::garrison_modifier && rules.policy.garrison_weapons > 0)
        return fmt::format("Weapons wanted: at least {}", whole_text(rules.policy.garrison_weapons));
    if (modifier.name == sim::festival_modifier && rules.voyages.festival_pull > 0)
        return "Draws ships with luxuries to sell";
    return {};
}

std::string describe(const sim::Rules& rules, const sim::Port& port, sim::Work work) {
    const auto& building = rules.building;
    const double level = level_of(port, work);
    if (level == 0) return {};
    switch (work) {
        case sim::Work::land:
            return fmt::format("Room for {} people", whole_text(port.capacity));
        case sim::Work::granary:
            return fmt::format("Stores {} more food", percent(building.granary_store * level));
        case sim::Work::fishery:
            return fmt::format("Up to {} food a day", whole_text(building.fishery_catch * level));
        case sim::Work::harbour:
            return fmt::format("Income +{}", percent(building.harbour_dues * level));
        case sim::Work::dockyard:
            return fmt::format("Repairs and shipbuilding +{}", percent(dockyard_pace(rules, port) - 1));
        case sim::Work::fort:
            break;
    }
    return fmt::format("Shore guns +{}", percent(fortification(rules, port) - 1));
}

std::string_view rank_name(int rank) {
    static constexpr std::array<std::string_view, sim::rank_count> names{"novice",  "journeyman", "navigator",
                                                                         "veteran", "commander",  "master"};
    return names[static_cast<std::size_t>(std::clamp(rank, 0, sim::rank_count - 1))];
}

std::string_view workshop_name(sim::Good good) {
    switch (good) {
        case sim::Good::clothing:
            return "weaving shed";
        case sim::Good::weapons:
            return "gun foundry";
        case sim::Good::luxuries:
            return "goldsmith’s shop";
        case sim::Good::ships:
            return "shipyard";
        default:
            return "workshop";
    }
}

}  // namespace spindrift::protocol
