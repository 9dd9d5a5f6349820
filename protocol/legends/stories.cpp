#include "protocol/legends/stories.hpp"

#include <fmt/core.h>

#include "protocol/annals/phrases.hpp"
#include "protocol/legends/lives.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"

namespace spindrift::protocol::annals {
namespace {

constexpr std::size_t most_tallies_in_a_story = 4;
constexpr std::size_t most_causes_told = 2;

struct StoryWords {
    std::string_view doer;  // of its toll; empty if that is its subject
    std::string_view beginning;
    std::string_view quiet_end;
};

// clang-format off
constexpr auto story_words = glossary<EpisodeKind, StoryWords>({
    {EpisodeKind::famine, {"the famine",
        "it began on day {day}, {when}.|the first sign came on day {day}: {clause}.|{port} was the first to go hungry, on day {day}.",
        "it had stopped spreading by day {day}.|no new outbreak followed, and the last news of it is from day {day}."}},
    {EpisodeKind::plague, {"the sickness",
        "it broke out at {port} on day {day}.|{port} had it first, on day {day}.|the first cases were at {port}, on day {day}.",
        "{port} was the last port to take it, on day {day}.|it went no further than {port}, which it reached on day {day}."}},
    {EpisodeKind::career, {}},
    {EpisodeKind::haven, {"its pirates", "on day {day}, {clause}.|it dates from day {day}, {when}."}},
    {EpisodeKind::reign, {}},
    {EpisodeKind::revolution, {"the rebels",
        "the trouble started on day {day}, {when}.|on day {day}, {clause}.|the spark came on day {day}: {clause}.",
        "the last of it came on day {day}, {when}.|nothing more is heard of it after day {day}, {when}."}},
    {EpisodeKind::war, {"the war", "on day {day}, {clause}.|it opened on day {day}, {when}."}},
    {EpisodeKind::storm, {"the storm", "its first harm was done on day {day}, {when}.|on day {day}, {clause}.",
        "it did its last harm on day {day}."}},
});
// clang-format on

std::string_view blamed_on(sim::Cause cause) {
    using enum sim::Cause;
    // clang-format off
    constexpr auto phrases = std::to_array<std::pair<sim::Cause, std::string_view>>({
        {blockade, "blockade"}, {no_ships, "a want of ships"}, {poverty, "an empty treasury"},
        {chance, "blight or sickness"}, {raid, "raiders"}, {outlawry, "outlawry"}, {disorder, "disorder"},
        {plunder, "pirates stopping the food ships"}, {embargo, "closed harbours"},
        {stale_news, "stale news of the markets"}, {no_seller, "nobody having food to sell"},
        {too_few_hulls, "too few hulls"}, {lean_season, "the lean season"}, {late_cargo, "cargoes that came late"},
        {shortage, "plain shortage"}, {hunger, "hunger"}, {graft, "graft"}, {hardship, "hardship"},
        {rebels, "agitation"}});
    // clang-format on
    const auto found = std::ranges::find(phrases, cause, [](const auto& phrase) { return phrase.first; });
    return found == phrases.end() ? "causes unknown" : found->second;
}

Prose tell_causes_by_count(const Story& story) {
    const bool is_famine = story.episode.strand.kind == EpisodeKind::famine;
    const std::int64_t all = story.episode.toll[is_famine ? Tally::famines : Tally::risings];
    Slots slots;
    slots.set("all", counted(static_cast<double>(all), is_famine ? "outbreak" : "rising",
                             is_famine ? "outbreaks" : "risings"));
    const auto& [commonest, times] = story.causes.front();
    slots.set("commonest", std::string(blamed_on(commonest)));
    if (times == all) return say(slots, "the whole of it is laid to {commonest}.");
    std::vector<Prose> shares;
    for (const auto& [cause, count] : story.causes) {
        if (shares.size() == most_causes_told) break;
        shares.push_back(
            {fmt::format("{} {} {}", count, shares.empty() ? "came of" : "of", blamed_on(cause))});
    }
    if (story.causes.size() > shares.size()) shares.push_back({"the rest of other troubles"});
    slots.set("shares", listed(shares).text);
    slots.set("times",
              story.causes.size() < 2 || story.causes[1].second < times ? std::to_string(times) : "");
    return say(slots, "of its {all}, {shares}.|the chief cause was {commonest}, behind {times} of its {all}.",
               story.lot);
}

// What a sentence can leave to the figures: a haven's own doings, and what the count of ports implies.
Toll worth_telling(Toll toll) {
    using enum Tally;
    for (const Tally tally : {sieges, raiders_launched, famines, famines_ended, crossings}) toll[tally] = 0;
    return toll;
}

}  // namespace

Prose tell_beginning(const Story& story) {
    const Episode& episode = story.episode;
    if (story.term) return tell_opening(*story.term);
    const bool is_first_known = story.first && story.first->tick == episode.began_tick;
    Slots slots = slots_in_passing(episode.began_tick, is_first_known ? story.first : std::nullopt);
    Prose prose = say(slots, story_words[episode.strand.kind].beginning, story.lot);
    if (!prose.text.empty()) return prose;
    set_ref(slots, "episode", episode.ref());
    return say(slots, "{episode} is first heard of on day {day}.");
}

Prose tell_what_led_to(sim::Tick tick, const sim::Event& cause, std::uint64_t lot) {
    if (cause.kind == sim::EventKind::storm)
        return say_in_passing(cause, "the storm had gathered on day {day}.");
    if (day_text(cause.tick) == day_text(tick)) return say_in_passing(cause, "earlier that day, {clause}.");
    return say_in_passing(cause,
                          "it goes back to day {day}, {when}.|the seed was sown on day {day}, {when}.|"
                          "it had its roots in day {day}, {when}.",
                          lot);
}

Prose tell_cause(const Story& story) {
    if (!story.causes.empty()) return tell_causes_by_count(story);
    if (!story.first || story.first->tick != story.episode.began_tick) return {};
    const sim::Event& first = *story.first;
    if (story.cause) return tell_what_led_to(first.tick, *story.cause, story.lot);
    std::string_view wordings;
    if (first.kind == sim::EventKind::haven_fell) {
        wordings =
            "the town had been both lawless and poor for days.|poverty and lawlessness had opened the door.|"
            "order and prosperity had both been failing there.";
    } else if (first.kind == sim::EventKind::war_declared && first.cause == sim::Cause::claim) {
        wordings = "the quarrel was over a claim to {port}.|at stake was a claim to {port}.";
    } else if (first.kind == sim::EventKind::chance_event && first.cause == sim::Cause::chance) {
        wordings =
            "no ship brought it there, but ships carried it on.|it arose in the town itself, and spread by "
            "sea.";
    }
    return say_in_passing(first, wordings, story.lot);
}

Prose tell_end(const Story& story) {
    const Episode& episode = story.episode;
    if (!episode.ended_tick) return {};
    if (story.term) return tell_closing(*story.term, true);
    std::string_view wordings = story_words[episode.strand.kind].quiet_end;
    if (wordings.empty()) wordings = "the end came on day {day}, {when}.|on day {day}, {clause}.";
    if (has_run_its_course(episode.strand.kind, episode.toll))
        wordings =
            "the stricken ports all had food again by day {day}.|it was over on day {day}, when {port} had "
            "bread again.";
    const Slots slots = slots_in_passing(*episode.ended_tick, story.ending);
    Prose prose = say(slots, wordings, story.lot);
    return prose.text.empty() ? say(slots, "it was over by day {day}.") : prose;
}

Prose tell_toll(const Story& story, const Toll& toll, std::string_view when) {
    const Strand& strand = story.episode.strand;
    Slots slots;
    if (const std::string_view doer = story_words[strand.kind].doer; !doer.empty()) {
        slots.set("doer", std::string(doer));
    } else if (strand.subject) {
        slots.set_person("doer", surname_of(strand.subject->name), sim::PersonId{strand.subject->id});
    }
    slots.set("doer", "it");
    slots.set("when", std::string(when));
    slots.set("deeds", toll_in_words(worth_telling(toll), most_tallies_in_a_story));
    return say(slots, "{when} {doer} {deeds}.");
}

Prose tell_toll(const Story& story) {
    const Episode& episode = story.episode;
    if (!episode.ended_tick) {
        return tell_toll(story, episode.toll, draw("by the last count,|at the latest reckoning,", story.lot));
    }
    // The event that ends a war gives its length.
    if (episode.strand.kind == EpisodeKind::war)
        return tell_toll(story, episode.toll, draw("all told,|from first to last,", story.lot));
    const std::string length = length_text(episode.began_tick, *episode.ended_tick);
    return tell_toll(story, episode.toll,
                     std::string(draw("in |in the space of |over ", story.lot)) + length);
}

}  // namespace spindrift::protocol::annals
