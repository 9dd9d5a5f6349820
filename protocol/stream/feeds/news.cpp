#include "protocol/chronicle/event_view.hpp"
#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {
namespace {

void story_row(RowWriter& row, const Entry& entry) {
    row.tick("tick", entry.tick);
    row.text("kind", entry.kind);
    row.number("importance", entry.importance);
    row.text("text", entry.text);
    row.text("links", entry.links.empty() ? "[]" : entry.links, FieldType::json);
    row.number("x", entry.x);
    row.number("y", entry.y);
    row.id("port", sim::PortId{entry.port.value_or(sim::PortId::none)});
    row.id("other_port", sim::PortId{entry.other_port.value_or(sim::PortId::none)});
    row.id("ship", sim::ShipId{entry.ship.value_or(sim::ShipId::none)});
    row.id("other_ship", sim::ShipId{entry.other_ship.value_or(sim::ShipId::none)});
    row.flag("great", entry.great);
    row.flag("has_cause", entry.cause_seq.has_value());
    row.text("episode", to_json_text(if_any<EpisodeTagView>(entry.episode)), FieldType::json);
}

void sample_news(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    for (const Newsdesk::Story& story : scene.newsdesk.page())
        story_row(row.begin(story.entry.seq), story.entry);
}

void about_row(RowWriter& row, const About& about) {
    row.text("name", about.name);
    row.text("description", about.description);
}

void sample_about(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    const About& about = scene.billboard.about;
    if (!about.name.empty() || !about.description.empty()) about_row(row.begin(0), about);
}

void announcement_row(RowWriter& row, const Announcement& announcement) {
    row.tick("tick", announcement.tick);
    row.text("text", announcement.text);
}

void sample_announcements(RowWriter& row, Scene& scene, const Channel& /*channel*/) {
    for (const Announcement& announcement : scene.billboard.announcements)
        announcement_row(row.begin(announcement.seq), announcement);
}

}  // namespace

const Feed feeds::news{"news", Cadence::every_second,
                       [](RowWriter& row, const sim::World&) { story_row(row, {}); }, sample_news};

const Feed feeds::about{"about", Cadence::every_second,
                        [](RowWriter& row, const sim::World&) { about_row(row, {}); }, sample_about};

const Feed feeds::announcements{"announcements", Cadence::every_second,
                                [](RowWriter& row, const sim::World&) { announcement_row(row, {}); },
                                sample_announcements};

}  // namespace spindrift::protocol
