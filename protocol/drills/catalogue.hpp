// What can be chosen for a drill, with words for each.
#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/glossary.hpp"
#include "sim/drills/opposition.hpp"

namespace spindrift::protocol {
namespace drill_words {

using namespace sim::drills;

struct Words {
    std::string_view title;
    std::string_view summary;
};

// clang-format off
inline constexpr auto modes = glossary<DrillMode, Words>({
    {DrillMode::scenario, {"One fight", "It ends by itself, with one report."}},
    {DrillMode::sparring, {"Sparring", "One opponent after another, with both ships made whole each time, until you stop."}},
    {DrillMode::waves, {"Waves", "More and better pirates each time, until you lose one."}},
});

inline constexpr auto scenarios = glossary<DrillScenario, Words>({
    {DrillScenario::lone_privateer, {"A lone privateer", "You fly the black flag, and she wants the price on your head."}},
    {DrillScenario::lone_pirate, {"One pirate", "A single raider, of the tier that you choose."}},
    {DrillScenario::pirate_pair, {"A pair of pirates", "Two raiders of one tier, who come on together."}},
    {DrillScenario::pirate_pack, {"A pack", "Three or four raiders, who take heart from each other."}},
    {DrillScenario::navy_patrol, {"A navy patrol", "You fly the black flag, and two commissioned ships have seen it."}},
    {DrillScenario::ambush, {"An ambush", "Two or three raiders astern, already within gun range."}},
    {DrillScenario::as_they_come, {"As they come", "Copies of the nearest enemy in the live sea and her consorts, as they are now."}},
    {DrillScenario::duel, {"A duel", "A ship like your own, with no favour to either flag, until one of you is beaten."}},
    {DrillScenario::squadron_action, {"A squadron action", "Under a letter of marque, you lead two consorts against a line of three. All are of your class."}},
});

inline constexpr auto doctrines = glossary<Doctrine, Words>({
    {Doctrine::lays_alongside, {"Lays alongside", "Closes, works to windward and fights broadside to broadside, until her nerve goes."}},
    {Doctrine::makes_passes, {"Makes passes", "Runs in, fires, hauls off out of range and comes again."}},
    {Doctrine::weighs_the_odds, {"Weighs the odds", "Does just what she would at sea, so she may shadow you or run."}},
});

inline constexpr auto twists = glossary<Twist, Words>({
    {Twist::master_gunners, {"Master gunners", "Every captain is now a master of gunnery."}},
    {Twist::no_quarter, {"No quarter", "None of them will break off any more."}},
    {Twist::flagship, {"A flagship", "A fully armed galleon takes the place of one brig."}},
    {Twist::from_astern, {"From astern", "Two of the six open astern, within gun range."}},
});
// clang-format on

}  // namespace drill_words

template <class Enum>
struct DrillChoiceView {
    drill_words::Words words;
    Enum choice{};
    SPINDRIFT_VIEW()
    FIELD(name) { return choice; }
    FIELD(title) { return words.title; }
    FIELD(summary) { return words.summary; }
};

template <class Enum>
std::vector<DrillChoiceView<Enum>> drill_choices(const auto& words) {
    return each(sim::every<Enum>, [&](Enum choice) { return DrillChoiceView<Enum>{words[choice], choice}; });
}

struct TwistView {
    sim::drills::Twist twist{};
    SPINDRIFT_VIEW()
    FIELDS_OF() { return DrillChoiceView<sim::drills::Twist>{drill_words::twists[twist], twist}; }
    FIELD(wave, "The first that has it") { return wave_of(twist); }
};

struct DrillHullView {
    const sim::Rules& rules;
    sim::HullClass hull{};
    SPINDRIFT_VIEW()
    FIELD(name) { return hull; }
    FIELD(guns) { return static_cast<std::uint32_t>(rules.hulls[hull].guns); }
};

struct DrillCatalogueView {
    const sim::Rules& rules;
    SPINDRIFT_VIEW(DrillCatalogue)
    FIELD(modes) { return drill_choices<sim::drills::DrillMode>(drill_words::modes); }
    FIELD(scenarios) { return drill_choices<sim::drills::DrillScenario>(drill_words::scenarios); }
    FIELD(doctrines) { return drill_choices<sim::drills::Doctrine>(drill_words::doctrines); }
    FIELD(twists) { return each<TwistView>(sim::every<sim::drills::Twist>); }
    FIELD(hulls) { return each<DrillHullView>(sim::every<sim::HullClass>, rules); }
    FIELD(highest_tier) { return sim::drills::highest_tier; }
};

}  // namespace spindrift::protocol
