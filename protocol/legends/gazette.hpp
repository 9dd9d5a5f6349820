// The front page of a span of time.
#pragma once

#include "protocol/annals/records.hpp"
#include "protocol/legends/story.hpp"

namespace spindrift::protocol::annals {

struct Article {
    std::string headline;
    Prose body;
    sim::Tick tick = 0;
    sim::Vec2 position;
    std::optional<std::uint32_t> episode;
    std::optional<std::int64_t> event;
    std::optional<Ref> about;

    SPINDRIFT_VIEW(Story, "An article in a gazette")
    FIELD(headline) { return std::string_view(headline); }
    FIELD(body) { return ProseView{body}; }
    FIELD(tick, "A moment to rewind to") { return tick; }
    FIELDS_OF() { return PointView{position}; }
    FIELD(episode, "The id of the episode that it tells, if any") { return episode; }
    FIELD(event, "The `seq` of its chief event") { return event; }
    FIELD(about, "What is followed, for one of `followed`") { return about; }
};

struct PortChange {
    Place place;
    Plot from;
    Plot to;

    SPINDRIFT_VIEW(PortChange)
    FIELDS_OF() { return place; }
    FIELD(from) { return from; }
    FIELD(to) { return to; }
};

struct RiseOrFall {
    Ref who;
    Prose text;

    SPINDRIFT_VIEW(RiseOrFall)
    FIELD(who) { return who; }
    FIELD(text) { return ProseView{text}; }
};

struct PriceMove {
    sim::Good good{};
    double from = 0;
    double to = 0;

    SPINDRIFT_VIEW(PriceMove, "The sea's mean price of a good")
    FIELD(good) { return good; }
    FIELD(from) { return rounded(from, 2); }
    FIELD(to) { return rounded(to, 2); }
};

struct Markets {
    Prose summary;
    std::int64_t from_day = 0;
    std::int64_t to_day = 0;
    std::vector<PriceMove> prices;

    SPINDRIFT_VIEW(Markets,
                   "Between the first and the last daily sample of the span that the world still has")
    FIELD(summary) { return ProseView{summary}; }
    FIELD(from_day) { return from_day; }
    FIELD(to_day) { return to_day; }
    FIELD(prices) { return prices; }
};

struct Gazette {
    sim::Tick from_tick = 0;
    sim::Tick to_tick = 0;
    std::string title;
    Prose summary;
    std::vector<Article> followed;
    std::vector<Article> articles;  // the lead first
    std::vector<PortChange> changes;
    std::vector<RiseOrFall> rose;
    std::vector<RiseOrFall> fell;
    std::vector<Prose> records;
    std::optional<Markets> markets;
    // For a map of its own.
    sim::Vec2 sea_size;
    std::vector<PlottedPort> ports;
    std::vector<Banner> realms;  // that stood at either end

    SPINDRIFT_VIEW(Gazette, "The front page of a span of time, as it would have read at its end")
    FIELD(from_tick) { return from_tick; }
    FIELD(to_tick) { return to_tick; }
    FIELD(title) { return std::string_view(title); }
    FIELD(summary) { return ProseView{summary}; }
    FIELD(followed, "The chief news of each that is followed and had any") { return followed; }
    FIELD(lead, "Null if there was no news") {
        return articles.empty() ? std::nullopt : std::optional(articles.front());
    }
    FIELD(stories) { return std::span<const Article>(articles).subspan(articles.empty() ? 0 : 1); }
    FIELD(changes, "Islands whose realm or state is not what it was") { return changes; }
    FIELD(realms, "Those that held a port at either end") { return realms; }
    FIELD(rose) { return rose; }
    FIELD(fell) { return fell; }
    FIELD(records, "Those that changed hands") { return each<ProseView>(records); }
    FIELD(markets, "Null if the span has fewer than two samples") { return markets; }
};

}  // namespace spindrift::protocol::annals
