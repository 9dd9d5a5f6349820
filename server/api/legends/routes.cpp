// Routes that read the annals: people, episodes, causes, records, the gazette and the atlas.
#include "server/api/legends/routes.hpp"

#include <fmt/core.h>

#include "protocol/records/spelling.hpp"
#include "server/api/legends/refs.hpp"
#include "server/legends/atlas.hpp"
#include "server/legends/episodes.hpp"
#include "server/legends/gazette.hpp"
#include "server/legends/people.hpp"
#include "server/legends/records.hpp"

namespace spindrift::host {
namespace {

namespace annals = protocol::annals;

constexpr std::size_t most_followed = 32;
constexpr std::size_t most_past_holders = 10;

SPINDRIFT_ENUM(EpisodeOrder, newest, weight)

template <sim::NamedEnum E>
std::optional<E> choice_asked_for(const Request& request, const std::string& field) {
    const std::optional<std::string> text = request.text(field);
    if (!text) return std::nullopt;
    const auto& names = sim::names_of<E>;
    return static_cast<E>(protocol::match_name(*text, {names.begin(), names.end()}, field, "name"));
}

template <sim::NamedEnum E>
Parameter takes_choice(std::string name, std::string_view meaning) {
    return takes::text(std::move(name), fmt::format("{}: one of {}", meaning, enum_names(E{})), 40);
}

template <class T>
T known(std::optional<T> found, std::string_view what, const Request& request) {
    if (found) return std::move(*found);
    throw net::Problem(net::Code::not_found,
                       fmt::format("id: the annals know of no {} {}", what, request.id));
}

protocol::Listing<annals::Person> list_people(store::Reader& reader, const Request& request) {
    legends::Archive archive(reader);
    return legends::list_people(
        archive, {request.text("q").value_or(""), choice_asked_for<sim::Office>(request, "office"),
                  request.whole("cursor"), request.limit()});
}

annals::LifeView show_person(store::Reader& reader, const Request& request) {
    legends::Archive archive(reader);
    return {known(legends::life_of(archive, request.id), "person", request)};
}

protocol::Listing<annals::Episode> list_episodes(store::Reader& reader, const Request& request) {
    legends::Archive archive(reader);
    return legends::list_episodes(
        archive, {.kind = choice_asked_for<protocol::EpisodeKind>(request, "kind"),
                  .running = request.flag("running"),
                  .subject = ref_asked_for(request, "subject"),
                  .name = request.text("q").value_or(""),
                  .by_weight = choice_asked_for<EpisodeOrder>(request, "sort") == EpisodeOrder::weight,
                  .skipped = request.whole("cursor").value_or(0),
                  .limit = request.limit()});
}

annals::EpisodeView show_episode(store::Reader& reader, const Request& request) {
    legends::Archive archive(reader);
    return {legends::full_story_of(archive, known(archive.episode(request.id), "episode", request))};
}

annals::Thread show_thread(store::Reader& reader, const Request& request) {
    legends::Archive archive(reader);
    return known(legends::thread_of(archive, request.id), "event", request);
}

protocol::Listing<annals::RecordView> list_records(store::Reader& reader, const Request& /*request*/) {
    legends::Archive archive(reader);
    protocol::Listing<annals::RecordView> records;
    for (const annals::RecordKind record : sim::every<annals::RecordKind>) {
        if (auto holders = legends::holders_of(archive, record, most_past_holders); !holders.empty())
            records.items.push_back({std::move(holders)});
    }
    return records;
}

annals::Gazette show_gazette(store::Reader& reader, const Request& request) {
    const legends::GazetteQuery query{request.whole("from_tick"), request.whole("to_tick"),
                                      refs_asked_for(request, "follow", most_followed)};
    if (query.to_tick && query.from_tick > query.to_tick)
        throw net::Problem(net::Code::bad_request, "from_tick: must not be later than to_tick");
    return legends::gazette_of(reader, query);
}

annals::Atlas show_atlas(store::Reader& reader, const Request& /*request*/) {
    legends::Archive archive(reader);
    return legends::atlas_of(archive);
}

}  // namespace

Routes legend_routes() {
    const Parameter name = takes::text("q", "All or part of a name, in any letter case", 400);
    return {
        {get("/people", "listPeople"),
         "Everyone who holds or has held an office, the newest first",
         list_people,
         {name, takes_choice<sim::Office>("office", "An office that she has held"), takes::limit(),
          takes::cursor()}},
        {get("/people/{id}", "getPerson"), "One person's life", show_person},
        {get("/episodes", "listEpisodes"),
         "Episodes that have earned a name",
         list_episodes,
         {name, takes_choice<protocol::EpisodeKind>("kind", "Only this kind"),
          takes::flag("running", "Only those that are running, or only those that are not"),
          takes::text("subject", "What they are of, or a port that they touched, such as port:3", 60),
          takes_choice<EpisodeOrder>("sort", "Which come first"), takes::limit(), takes::cursor()}},
        {get("/episodes/{id}", "getEpisode"), "One episode: its beginning, cause, course, toll and end",
         show_episode},
        {get("/events/{id}", "getEvent"), "The event with that `seq`, its causes and its consequences",
         show_thread},
        {get("/records", "listRecords"), "The sea's all-time records, and who held each before",
         list_records},
        {get("/gazette", "getGazette"),
         "The front page of a span of time",
         show_gazette,
         {takes::whole("from_tick", "Its first tick: a week before its last if left out"),
          takes::whole("to_tick", "Its last: the present if left out, or if later"),
          takes::text("follow", "Up to 32 whose news comes first, such as port:3,ship:9,person:4,realm:1",
                      1000)}},
        {get("/atlas", "getAtlas"), "Borders, towns and havens over the whole history", show_atlas},
    };
}

}  // namespace spindrift::host
