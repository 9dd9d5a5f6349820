#include "server/runs/aims.hpp"

#include <algorithm>
#include <array>

namespace spindrift::runs {

namespace {

using enum Shown;
constexpr auto meanings = std::to_array<Meaning>({
    {"population_share", "People, of carrying capacity", percent, "75% or more",
     [](double value) { return value >= 0.75; }},
    {"famine_share", "Ports in famine", percent, "0.5% to 7%",
     [](double value) { return value >= 0.005 && value <= 0.07; }},
    {"declared_famine_share", "Ports under a declared famine", percent, "under 8%",
     [](double value) { return value < 0.08; }},
    {"shipless_share", "Lawful ports with no hull", percent, "under 3%",
     [](double value) { return value < 0.03; }},
    {"pinned_price_share", "Prices pinned at a clamp", percent, "under 35%",
     [](double value) { return value < 0.35; }},
    {"pirate_cv", "Variation of the pirate count", ratio, "0.6 or less",
     [](double value) { return value <= 0.6; }},
    {"days_without_pirates", "Days with no pirates", whole},
    {"pirate_free_share", "Days with no pirates, of all days", percent, "5% or less",
     [](double value) { return value <= 0.05; }},
    {"rebellion_rate", "Rebellions per 60 islands per 100 days", tenths, "5 to 60",
     [](double value) { return value >= 5 && value <= 60; }},
    {"plunder_rate", "Plunders per 60 islands per 100 days", tenths, "15 or more",
     [](double value) { return value >= 15; }},
    {"burned_gold_share", "Income that buys nothing", percent, "under 20%",
     [](double value) { return value < 0.2; }},
    {"doubled_share", "Ports whose people doubled", percent, "6% or more",
     [](double value) { return value >= 0.06; }},
    {"halved_share", "Ports whose people halved", percent, "6% or more",
     [](double value) { return value >= 0.06; }},
    {"expired_contract_share", "Contracts that expired", percent, "under 40%",
     [](double value) { return value < 0.4; }},
    {"worst_good_pinned_share", "Prices pinned, for the worst good", percent, "under 40%",
     [](double value) { return value < 0.4; }},
    {"unexplained_famine_share", "Famines with no cause named", percent, "under 15%",
     [](double value) { return value < 0.15; }},
    {"haven_relapse_share", "Falls within 30 days of redemption", percent, "under 10%",
     [](double value) { return value < 0.1; }},
    {"median_haven_days", "Days that the median haven lasts", tenths, "25 or more",
     [](double value) { return value >= 25; }},
    {"voyage_profit", "Gold cleared by a merchant's voyage", tenths},
    {"pirate_share", "Pirates, of all ships", percent},
    {"most_pirate_share", "Pirates, of all ships, at their height", percent, "under 15%",
     [](double value) { return value < 0.15; }},
    {"realms_least", "Realms, at their fewest", whole, "5 or more", [](double value) { return value >= 5; }},
    {"realms_most", "Realms, at their most", whole, "30 or fewer", [](double value) { return value <= 30; }},
    {"largest_realm_share", "People in the largest realm, at its most", percent, "18% to 55%",
     [](double value) { return value >= 0.18 && value <= 0.55; }},
    {"realms_born", "Realms founded", whole, "6 or more", [](double value) { return value >= 6; }},
    {"realms_ended", "Realms ended", whole, "6 or more", [](double value) { return value >= 6; }},
    {"leader_changes", "Times that another realm came first", whole, "3 or more",
     [](double value) { return value >= 3; }},
    {"governments_changed.vote", "Governments changed by vote", whole, "1 or more",
     [](double value) { return value >= 1; }},
    {"governments_changed.reform", "Governments changed by reform", whole, "1 or more",
     [](double value) { return value >= 1; }},
    {"governments_changed.revolution", "Governments changed by revolution", whole, "1 or more",
     [](double value) { return value >= 1; }},
    {"idle_gold_share", "Gold idle in treasuries and banks", percent, "under 35%",
     [](double value) { return value < 0.35; }},
    {"war_day_share", "Days with a war somewhere", percent, "50% to 95%",
     [](double value) { return value >= 0.5 && value <= 0.95; }},
    {"realm_war_share", "A realm's days at war", percent, "10% to 40%",
     [](double value) { return value >= 0.1 && value <= 0.4; }},
    {"median_war_days", "Days that the median war lasts", tenths, "10 to 90",
     [](double value) { return value >= 10 && value <= 90; }},
    {"longest_war_days", "Days of the longest war", whole, "under 400",
     [](double value) { return value < 400; }},
    {"attacker_win_share", "Wars won by the attacker", percent, "35% to 75%",
     [](double value) { return value >= 0.35 && value <= 0.75; }},
    {"ports_changing_flag", "Ports that change flag in 100 days", percent, "2% to 15%",
     [](double value) { return value >= 0.02 && value <= 0.15; }},
    {"colonies_founded", "Colonies founded", whole, "6 or more", [](double value) { return value >= 6; }},
    {"crises", "Crises", whole, "6 or more", [](double value) { return value >= 6; }},
    {"wars", "Wars declared", whole},
    {"people", "People in all ports"},
    {"gold", "Gold in all treasuries"},
    {"prosperity", "A port's prosperity, from 0 to 1"},
    {"loyalty", "A port's loyalty, from 0 to 1"},
    {"lawlessness", "A port's lawlessness, from 0 to 1"},
    {"merchants", "Merchants afloat"},
    {"pirates", "Pirates afloat"},
    {"privateers", "Privateers afloat"},
    {"havens", "Ports under a pirate lord"},
});

}  // namespace

const Meaning* meaning_of(std::string_view measure) {
    const auto* const found = std::ranges::find(meanings, measure, &Meaning::measure);
    return found == meanings.end() ? nullptr : found;
}

}  // namespace spindrift::runs
