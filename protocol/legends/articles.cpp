#include "protocol/legends/articles.hpp"

#include <algorithm>
#include <map>

#include "protocol/annals/phrases.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/legends/stories.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/telling.hpp"

namespace spindrift::protocol::annals {
namespace {

constexpr std::size_t most_counts_in_a_summary = 5;
constexpr double least_price_move = 0.02;

struct HeadlineWords {
    sim::EventKind kind{};
    sim::Cause cause{};  // none suits any
    std::string_view wordings;
};

constexpr auto headline_words = [] {
    using Kind = sim::EventKind;
    using sim::Cause;
    constexpr Cause any = Cause::none;
    return std::to_array<HeadlineWords>({
#include "protocol/legends/headlines.def"
    });
}();

struct CountWords {
    sim::EventKind kind{};
    std::string_view one;
    std::string_view many;
};

// The weightiest first.
constexpr auto count_words = std::to_array<CountWords>({
    {sim::EventKind::war_declared, "declaration of war", "declarations of war"},
    {sim::EventKind::realm_founded, "new realm", "new realms"},
    {sim::EventKind::haven_fell, "new haven", "new havens"},
    {sim::EventKind::rebellion, "rising", "risings"},
    {sim::EventKind::famine, "outbreak of famine", "outbreaks of famine"},
    {sim::EventKind::raid, "raid", "raids"},
    {sim::EventKind::plunder, "robbery at sea", "robberies at sea"},
    {sim::EventKind::ship_lost, "ship lost", "ships lost"},
});

std::string short_headline(const sim::Event& event) {
    const Slots slots = slots_of(event, "gold");
    for (const HeadlineWords& words : headline_words) {
        if (words.kind != event.kind || (words.cause != sim::Cause::none && words.cause != event.cause))
            continue;
        if (Prose prose = say(slots, words.wordings, lot_of(event)); !prose.text.empty()) return prose.text;
    }
    return say(slots, "news from {realm}|news from {port}|news of {ship}|news of the sea").text;
}

// A single day's gazette need not give the day.
Prose dated(const sim::Event& event, Span span, std::string_view wordings, std::uint64_t lot) {
    return say_in_passing(event, span.is_one_day() ? "{clause}." : wordings, lot);
}

Prose tell_from_its_beginning(const Story& story, const sim::Event& highlight) {
    const Episode& episode = story.episode;
    Prose body = tell_beginning(story);
    add_sentence(body, tell_cause(story));
    if (highlight.tick != episode.began_tick && highlight.tick != episode.ended_tick)
        add_sentence(body, say_in_passing(highlight,
                                          "on day {day}, {clause}.|its biggest news came on day {day}, "
                                          "{when}.|later, on day {day}, {clause}.",
                                          story.lot + 2));
    add_sentence(body, tell_toll(story));
    add_sentence(body, tell_end(story));
    return body;
}

// The news comes first, and then what it is part of.
Prose tell_as_it_runs(const Story& story, Span span, const Toll& toll, const sim::Event& highlight) {
    const Episode& episode = story.episode;
    const bool is_the_end = highlight.tick == episode.ended_tick && !ends_in_quiet(episode.strand.kind);
    Prose body = dated(highlight, span, "on day {day}, {clause}.|{clause}. That was on day {day}.",
                       is_the_end ? 0 : story.lot);
    Slots slots;
    set_ref(slots, "episode", episode.ref());
    slots.set("day", day_text(episode.began_tick));
    slots.set("length", length_text(episode.began_tick, highlight.tick));
    // Nothing is said that the headline or the name has said already.
    std::string_view wordings =
        "{episode} began on day {day}.|by then {episode} had run for {length}.|it is part of a story that "
        "goes "
        "back to day {day}.";
    if (episode.name.ends_with("Day " + day_text(episode.began_tick)))
        wordings = "the story was by then {length} old.";
    if (is_the_end) wordings = "so ended {episode}.|that was the end of {episode}.";
    if (is_the_end && episode.strand.kind == EpisodeKind::war) wordings = "it had begun on day {day}.";
    add_sentence(body, say(slots, wordings, story.lot));
    add_sentence(body, episode.ended_tick || span.is_one_day()
                           ? tell_toll(story)
                           : tell_toll(story, toll, "in these days alone"));
    if (!is_the_end) add_sentence(body, tell_end(story));
    return body;
}

const Banner* banner_of(const std::vector<Banner>& realms, std::optional<std::uint32_t> id) {
    const auto found = std::ranges::find(realms, id, &Banner::id);
    return found == realms.end() ? nullptr : &*found;
}

void set_realm(Slots& slots, std::string_view slot, const Banner* realm) {
    if (realm == nullptr) return slots.set(slot, "");
    set_ref(slots, slot, {LinkKind::realm, realm->id, realm->name});
}

Prose tell_standing(const Gazette& gazette) {
    std::map<std::uint32_t, double> held;
    sim::EnumArray<PlotState, double> states;
    for (const PlottedPort& port : gazette.ports) {
        ++states[port.plot.state];
        if (port.plot.realm) ++held[*port.plot.realm];
    }
    std::vector<Prose> parts;
    for (const std::string& part : {counted(states[PlotState::town], "lawful port", "lawful ports"),
                                    counted(states[PlotState::haven], "pirate haven", "pirate havens"),
                                    counted(states[PlotState::ruin], "ruin", "ruins")}) {
        if (!part.empty()) parts.push_back({part});
    }
    Slots slots;
    slots.set("ports", listed(parts).text);
    Prose text = say(slots, "at the close it had {ports}.");
    if (held.empty()) return text;
    const auto first = std::ranges::max_element(held, {}, [](const auto& realm) { return realm.second; });
    set_realm(slots, "first", banner_of(gazette.realms, first->first));
    slots.set("realms", whole_text(static_cast<double>(held.size())));
    slots.set("held", whole_text(first->second));
    add_sentence(text,
                 say(slots, held.size() == 1
                                ? "its one realm, {first}, held {held}."
                                : "of its {realms} realms none held more ports than {first}, with {held}."));
    return text;
}

}  // namespace

std::string title_of(Span span) {
    const std::string first = day_text(span.from);
    const std::string last = day_text(span.to);
    return first == last ? "Day " + first : "Days " + first + " to " + last;
}

Article article_on(const Entry& entry, const std::optional<sim::Event>& cause, Span span, std::size_t place) {
    const sim::Event event = event_of(entry);
    Article article{
        short_headline(event),
        dated(event, span, "on day {day}, {clause}.|{clause}. That was on day {day}.|day {day}: {clause}.",
              place),
        entry.tick, event.position};
    article.event = entry.seq;
    // That a storm had gathered goes without saying.
    if (cause && cause->kind != sim::EventKind::storm)
        add_sentence(article.body, tell_what_led_to(event.tick, *cause, place));
    return article;
}

Article article_on(const Story& story, Span span, const Toll& toll, const Entry& highlight) {
    const Episode& episode = story.episode;
    const sim::Event event = event_of(highlight);
    const bool begins = span.holds(episode.began_tick);
    return {
        episode.name +
            std::string(episode.ended_tick && !begins ? draw(": the end|: the last chapter", story.lot) : ""),
        begins ? tell_from_its_beginning(story, event) : tell_as_it_runs(story, span, toll, event),
        event.tick,
        event.position,
        episode.id,
        highlight.seq};
}

Prose tell_summary(const Gazette& gazette, const KindCounts& counts, sim::Tick counted_from) {
    std::vector<Prose> parts;
    for (const CountWords& words : count_words) {
        if (counts[words.kind] > 0 && parts.size() < most_counts_in_a_summary)
            parts.push_back({counted(static_cast<double>(counts[words.kind]), words.one, words.many)});
    }
    Slots slots;
    slots.set("counts", listed(parts).text);
    slots.set("day", counted_from > gazette.from_tick ? day_text(counted_from) : "");
    Prose text = say(slots, counted_from > gazette.to_tick
                                ? "the sea has no full record of these days."
                                : "[from day {day}, where its full record begins, ]the sea saw {counts}.|"
                                  "[from day {day}, where its full record begins, ]the sea saw no new war, "
                                  "rising, famine or raid.");
    add_sentence(text, tell_standing(gazette));
    return text;
}

RiseOrFall tell_fortune(const Banner& realm, Span span, std::int64_t ports_before, std::int64_t ports_after,
                        std::size_t place) {
    Slots slots;
    set_realm(slots, "realm", &realm);
    slots.set("before", counted(static_cast<double>(ports_before), "port", "ports"));
    slots.set("after", counted(static_cast<double>(ports_after), "port", "ports"));
    slots.set("now", whole_text(static_cast<double>(ports_after)));
    const auto change = static_cast<double>(std::abs(ports_after - ports_before));
    slots.set("change", change == 1 ? "one port" : counted(change, "port", "ports"));
    slots.set("founded", span.holds(realm.from_tick) ? day_text(realm.from_tick) : "");
    slots.set("ended", realm.to_tick ? day_text(*realm.to_tick) : "");
    std::string_view wordings =
        "{realm} shrank from {before} to {now}.|{realm} was down by {change}, to {now}.";
    if (ports_after > ports_before)
        wordings = "{realm} grew from {before} to {now}.|{realm} gained {change}, and closed with {now}.";
    if (ports_before == 0)
        wordings =
            "{realm}[, new on day {founded},] came to hold {after}.|{realm} was founded on day {founded}, "
            "and held {after} at the close.";
    if (ports_after == 0) wordings = "{realm}, which had held {before}, came to an end[ on day {ended}].";
    return {{LinkKind::realm, realm.id, realm.name}, say(slots, wordings, place)};
}

Prose tell_markets(const std::vector<PriceMove>& prices) {
    const auto change = [](const PriceMove& move) { return (move.to / move.from) - 1; };
    Slots slots;
    const auto set_move = [&](std::string_view good, std::string_view by, const PriceMove& move,
                              double size) {
        slots.set(good, size >= least_price_move ? spaced(name_of(move.good)) : "");
        slots.set(by, percent(size));
    };
    if (prices.empty()) return {};
    const auto [cheaper, dearer] = std::ranges::minmax(prices, {}, change);
    set_move("dearer", "rise", dearer, change(dearer));
    set_move("cheaper", "fall", cheaper, -change(cheaper));
    return say(slots,
               "the price of {dearer} rose most, by {rise}, and that of {cheaper} fell most, by {fall}.|"
               "the price of {dearer} rose most, by {rise}, and none fell to speak of.|"
               "the price of {cheaper} fell most, by {fall}, and none rose to speak of.|prices were steady.");
}

Prose tell_change(const PortChange& change, const std::vector<Banner>& realms) {
    Slots slots;
    set_ref(slots, "port", {LinkKind::port, change.place.id, change.place.name});
    const bool changed_hands = change.from.realm != change.to.realm;
    set_realm(slots, "old", changed_hands ? banner_of(realms, change.from.realm) : nullptr);
    set_realm(slots, "new", changed_hands ? banner_of(realms, change.to.realm) : nullptr);
    if (change.from.state == change.to.state)
        return say(slots, "{port} passed from {old} to {new}.|{port} joined {new}.|{port} left {old}.");
    if (change.to.state == PlotState::haven)
        return say(slots, "{port}[, once of {old},] became a pirate haven.");
    if (change.to.state == PlotState::ruin) return say(slots, "{port}[, once of {old},] fell into ruin.");
    if (change.from.state == PlotState::ruin) return say(slots, "{port} rose from its ruins[, under {new}].");
    return say(slots, change.from.state == PlotState::haven ? "{port} returned to the law[, under {new}]."
                                                            : "{port} was settled[, under {new}].");
}

}  // namespace spindrift::protocol::annals
