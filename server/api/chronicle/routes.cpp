// Routes that read the chronicle and the daily figures.
#include "server/api/chronicle/routes.hpp"
#include "server/api/chronicle/parent_view.hpp"

#include "protocol/views/history.hpp"
#include "server/api/chronicle/atom.hpp"
#include "server/api/legends/refs.hpp"
#include "server/legends/episodes.hpp"
#include "server/net/text.hpp"
#include "server/store/reader.hpp"

namespace spindrift::host {
namespace {

using protocol::EventView;
using protocol::Listing;

struct TimelineView {
    store::Timeline timeline;
    std::vector<protocol::annals::Age> ages;
    std::vector<protocol::annals::Episode> episodes;
    SPINDRIFT_VIEW(Timeline)
    FIELD(first_tick) { return timeline.first_tick; }
    FIELD(last_tick) { return timeline.last_tick; }
    FIELD(exact_from_tick, "Older releases wrote what came before") { return timeline.exact_from_tick; }
    FIELD(older_checkpoints, "The ticks of that time that can still be shown") {
        return timeline.older_checkpoints;
    }
    FIELD(marks,
          "Events spread over the whole span, oldest first: great ones, or else of importance 70 or more") {
        return protocol::each<EventView>(timeline.marks);
    }
    FIELD(ages) { return ages; }
    FIELD(episodes, "The weightiest of each stretch, wars among them, oldest first") { return episodes; }
    FIELD(parent, "Null unless this world is a branch") {
        return protocol::if_any<ParentView>(timeline.parent);
    }
};

struct SeriesView {
    store::Series series;
    SPINDRIFT_VIEW(Series, "A column for each figure, oldest first and sparser with age")
    FIELD(day) { return series.columns.front(); }
    FIELDS_OF() {
        const auto shown = [](double figure) {
            return std::isfinite(figure) ? protocol::rounded(figure, 3) : 0;
        };
        protocol::Keyed<std::vector<double>> figures;
        for (std::size_t index = 1; index < series.names.size(); ++index)
            figures.add(series.names[index], protocol::each(series.columns[index], shown));
        return figures;
    }
};

Listing<EventView> list_events(store::Reader& reader, const Request& request) {
    const std::string kinds = request.text("kind").value_or("");
    const auto each_kind = net::split_list(kinds);
    const auto after = request.whole("after");
    const auto cursor = request.whole("cursor");
    const std::optional<protocol::annals::Ref> subject = ref_asked_for(request, "subject");
    const auto id_if = [&](protocol::LinkKind kind) {
        return subject && subject->kind == kind ? std::optional(subject->id) : std::nullopt;
    };
    const store::EventPage page = reader.events({
        .kinds = {each_kind.begin(), each_kind.end()},
        .port = request.id_in("port"),
        .ship = request.id_in("ship"),
        .subject = subject ? subject->subject() : std::nullopt,
        .words = request.text("q").value_or(""),
        .person = id_if(protocol::LinkKind::person),
        .episode = id_if(protocol::LinkKind::episode),
        .distinction =
            request.flag("great").value_or(false) ? store::Distinction::great : store::Distinction::none,
        .least_importance = static_cast<int>(request.whole("min_importance").value_or(0)),
        .from_tick = request.whole("from_tick"),
        .to_tick = request.whole("to_tick"),
        .before_seq = after ? std::nullopt : cursor,
        .after_seq = after && cursor ? cursor : after,
        .limit = static_cast<int>(request.limit()),
    });
    return {protocol::each<EventView>(page.items), page.next};
}

Listing<protocol::EventKindView> list_event_kinds(Host& /*host*/, Request& /*request*/) {
    return protocol::event_kinds();
}

SeriesView show_series(store::Reader& reader, const Request& request) {
    std::optional<sim::Subject> subject;
    for (const sim::SubjectKind kind : {sim::SubjectKind::port, sim::SubjectKind::realm}) {
        const auto id = request.id_in(std::string(name_of(kind)));
        if (id && subject) throw net::Problem(net::Code::bad_request, "give a port or a realm, not both");
        if (id) subject = {kind, *id};
    }
    return {reader.series(
        {.subject = subject, .from_day = request.whole("from_day"), .to_day = request.whole("to_day")})};
}

TimelineView show_timeline(store::Reader& reader, const Request& /*request*/) {
    store::Timeline timeline = reader.timeline();
    legends::Archive archive(reader);
    auto episodes = legends::landmark_episodes(archive, timeline.first_tick);
    return {std::move(timeline), archive.ages(), std::move(episodes)};
}

}  // namespace

Routes chronicle_routes() {
    return {
        {get("/events", "listEvents"),
         "The chronicle, newest first",
         list_events,
         {takes::text("kind", "Any of these kinds, with commas between", 2000),
          takes::id("port", "Events in which this port had a part"),
          takes::id("ship", "Events in which this ship had a part"),
          takes::text("subject",
                      "Events in which this subject, person or episode had a part, such as storm:3", 60),
          takes::text(
              "q",
              "Words that must all be in the text, or name the sort of event, such as rebellion or sinking",
              200),
          takes::flag("great", "If true, only those that stood out against this sea's own past"),
          takes::whole("min_importance", "The least importance", 0, 100),
          takes::whole("from_tick", "The earliest tick"), takes::whole("to_tick", "The latest tick"),
          takes::whole("after", "Only events after the one with this `seq`, and oldest first"),
          takes::limit(), takes::cursor()}},
        {get("/feed.atom", "getFeed"), "The latest great events, as an Atom feed", atom_feed()},
        {get("/event-kinds", "listEventKinds"), "Every kind of event", list_event_kinds},
        {get("/series", "getSeries"),
         "Daily figures",
         show_series,
         {takes::id("port", "One port, rather than the whole sea"), takes::id("realm", "One realm, likewise"),
          takes::whole("from_day", "The first day"), takes::whole("to_day", "The last day")}},
        {get("/timeline", "getTimeline"), "The history that can be rewound to, and its great events",
         show_timeline},
    };
}

}  // namespace spindrift::host
