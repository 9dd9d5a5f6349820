#include "server/api/chronicle/atom.hpp"

#include <fmt/core.h>

#include "server/api/host/host.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

constexpr int entries_in_feed = 50;
constexpr std::string_view atom_type = "application/atom+xml";

std::string as_xml(std::string_view text) {
    std::string xml;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        // XML has no way to write these.
        if (rest.starts_with("\xef\xbf\xbe") || rest.starts_with("\xef\xbf\xbf")) {
            xml += "\ufffd";
            at += 2;
        } else if (std::string_view("<>&\"").find(text[at]) != std::string_view::npos) {
            xml += fmt::format("&#{};", static_cast<int>(text[at]));
        } else {
            xml += text[at];
        }
    }
    return xml;
}

void write_feed(store::Reader& reader, const Request& request) {
    Host& host = *request.host;
    const protocol::About about = host.about();
    const std::string id = "urn:spindrift:" + host.runner(net::live_runner)->world_id();
    const std::string site = as_xml(host.options().public_url.empty() ? "../../" : host.options().public_url);
    const auto entries =
        reader.events({.distinction = store::Distinction::great, .limit = entries_in_feed}).items;
    std::string xml = fmt::format(
        R"(<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{0}</id><title>{1}</title><subtitle>{2}</subtitle><author><name>{1}</name></author><updated>{3}</updated>
<link href="{4}"/><link rel="self" href="{4}api/v1/feed.atom"/>
)",
        id, as_xml(about.name.empty() ? "Spindrift" : about.name), as_xml(about.description),
        reader.time_of(entries.empty() ? 0 : entries.front().seq), site);
    for (const protocol::Entry& entry : entries) {
        xml += fmt::format(
            R"(<entry><id>{0}:{1}</id><title>{2}</title><updated>{3}</updated><category term="{4}"/>)"
            R"(<link href="{5}#moment={6}"/><summary>Day {7}: {2}</summary></entry>)"
            "\n",
            id, entry.seq, as_xml(entry.text), reader.time_of(entry.seq), as_xml(entry.kind), site,
            entry.tick, entry.tick / sim::ticks_per_day);
    }
    request.answer_as(std::string(atom_type) + "; charset=utf-8", xml + "</feed>\n");
}

}  // namespace

Handler atom_feed() {
    Handler handler({.query = write_feed}, {});
    handler.media_type = atom_type;
    return handler;
}

}  // namespace spindrift::host
