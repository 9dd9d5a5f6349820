#include <fmt/core.h>

#include "protocol/drills/setup.hpp"
#include "protocol/words/glossary.hpp"
#include "sim/drills/opposition.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim::drills;

// Written into JSON as they are, so they hold no quotation marks.
struct Words {
    std::string_view title;
    std::string_view summary;
};

// clang-format off
constexpr auto modes = glossary<DrillMode, Words>({
    {DrillMode::scenario, {"One fight", "It ends by itself, with one report."}},
    {DrillMode::sparring, {"Sparring", "One opponent after another, with both ships made whole each time, until you stop."}},
    {DrillMode::waves, {"Waves", "More and better pirates each time, until you lose one."}},
});

constexpr auto scenarios = glossary<DrillScenario, Words>({
    {DrillScenario::lone_privateer, {"A lone privateer", "You fly the black flag, and she wants the price on your head."}},
    {DrillScenario::lone_pirate, {"One pirate", "A single raider, of the tier that you choose."}},
    {DrillScenario::pirate_pair, {"A pair of pirates", "Two raiders of one tier, who come on together."}},
    {DrillScenario::pirate_pack, {"A pack", "Three or four raiders, who take heart from each other."}},
    {DrillScenario::navy_patrol, {"A navy patrol", "You fly the black flag, and two commissioned ships have seen it."}},
    {DrillScenario::ambush, {"An ambush", "Two or three raiders astern, already within gun range."}},
    {DrillScenario::as_they_come, {"As they come", "Copies of the nearest enemy in the live sea and her consorts, as they are now."}},
});

constexpr auto doctrines = glossary<Doctrine, Words>({
    {Doctrine::lays_alongside, {"Lays alongside", "Closes to pistol shot and stays there, until her nerve goes."}},
    {Doctrine::makes_passes, {"Makes passes", "Runs in, fires, hauls off out of range and comes again."}},
    {Doctrine::weighs_the_odds, {"Weighs the odds", "Does just what she would at sea, so she may shadow you or run."}},
});

constexpr auto twists = glossary<Twist, Words>({
    {Twist::master_gunners, {"Master gunners", "Every captain is now a master of gunnery."}},
    {Twist::no_quarter, {"No quarter", "None of them will break off any more."}},
    {Twist::flagship, {"A flagship", "A fully armed galleon takes the place of one brig."}},
    {Twist::from_astern, {"From astern", "Two of the six open astern, within gun range."}},
});
// clang-format on

template <class Enum, class Table, class More>
std::string list(const Table& table, More more) {
    std::string items;
    for (const Enum value : sim::every<Enum>) {
        const Words& words = table[value];
        items += fmt::format(R"({}{{"name":"{}","title":"{}","summary":"{}"{}}})", items.empty() ? "" : ",",
                             sim::name_of(value), words.title, words.summary, more(value));
    }
    return items;
}

}  // namespace

std::string drill_catalogue_json(const sim::Rules& rules) {
    const auto no_more = [](auto) { return ""; };
    const auto its_wave = [](Twist twist) { return fmt::format(R"(,"wave":{})", wave_of(twist)); };
    std::string hulls;
    for (const sim::HullClass hull : sim::every<sim::HullClass>) {
        hulls += fmt::format(R"({}{{"name":"{}","guns":{}}})", hulls.empty() ? "" : ",", sim::name_of(hull),
                             static_cast<std::uint32_t>(rules.hulls[hull].guns));
    }
    return fmt::format(
        R"({{"modes":[{}],"scenarios":[{}],"doctrines":[{}],"twists":[{}],"hulls":[{}],"highest_tier":{}}})",
        list<DrillMode>(modes, no_more), list<DrillScenario>(scenarios, no_more),
        list<Doctrine>(doctrines, no_more), list<Twist>(twists, its_wave), hulls, highest_tier);
}

}  // namespace spindrift::protocol
