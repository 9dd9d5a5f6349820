#include "server/webhooks/forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "protocol/chronicle/event_view.hpp"
#include "protocol/records/json.hpp"

namespace spindrift::webhooks {
namespace {

using protocol::Entry;

constexpr std::size_t flood = 100;  // entries
constexpr std::size_t room_for_count = 40;
constexpr std::string_view zero_width_space = "\u200b";

struct BulletinView {
    const Sender& sender;
    const Source& source;
    const Bulletin& bulletin;
    SPINDRIFT_VIEW()
    FIELD(world_id) { return sender.world_id; }
    FIELD(name) { return sender.name; }
    FIELD(source) { return source.name; }
    FIELD(items) { return protocol::each<protocol::EventView>(bulletin.entries); }
    FIELD(gazette) { return protocol::Omitted{bulletin.gazette}; }
};

struct Chat {
    std::size_t most_bytes;  // the services count characters, of which there are never more
    std::string (*escape)(char);
    nlohmann::json (*wrap)(const std::string& text);
};

std::string escape_for_discord(char letter) {
    constexpr std::string_view markup = "\\*_~`|<>#-[]():@";
    return markup.find(letter) == std::string_view::npos ? std::string{letter} : std::string{'\\', letter};
}

std::string escape_for_slack(char letter) {
    if (letter == '&') return "&amp;";
    if (letter == '<') return "&lt;";
    return letter == '>' ? "&gt;" : std::string{letter};
}

constexpr Chat discord{2000, escape_for_discord, [](const std::string& text) -> nlohmann::json {
                           constexpr int suppress_embeds = 4;
                           return {{"content", text},
                                   {"allowed_mentions", {{"parse", nlohmann::json::array()}}},
                                   {"flags", suppress_embeds}};
                       }};

constexpr Chat slack{
    3000, escape_for_slack, [](const std::string& text) -> nlohmann::json {
        return {{"text", text}, {"mrkdwn", false}, {"unfurl_links", false}, {"unfurl_media", false}};
    }};

// Both services find mentions, addresses and emoji even in escaped text, unless something comes between.
std::string as_plain_text(const Chat& chat, std::string_view text, std::size_t most_bytes) {
    constexpr std::string_view joiners = "@#.:";
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool begins_character = (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U;
        if (begins_character && plain.size() > most_bytes) return plain + "…";
        plain += chat.escape(text[at]);
        const std::string_view next = text.substr(at + 1, 1);
        const bool is_in_number = text[at] == '.' && next >= "0" && next <= "9";
        if (joiners.find(text[at]) != std::string_view::npos && !next.empty() && next != " " && !is_in_number)
            plain += zero_width_space;
    }
    return plain;
}

std::string heading_of(const Chat& chat, const Sender& sender, const Bulletin& bulletin, bool is_digest) {
    std::string name =
        as_plain_text(chat, sender.name.empty() ? "Spindrift" : sender.name, chat.most_bytes / 8);
    if (!is_digest) return name;
    const auto& gazette = bulletin.gazette;
    const sim::Tick first =
        (gazette ? gazette->from_tick : bulletin.entries.front().tick) / sim::ticks_per_day;
    const sim::Tick last = (gazette ? gazette->to_tick : bulletin.entries.back().tick) / sim::ticks_per_day;
    return first == last ? fmt::format("{}, day {}", name, first)
                         : fmt::format("{}, days {} to {}", name, first, last);
}

// Its summary, and as many of its stories as fit.
std::string lines_of(const Chat& chat, const protocol::annals::Gazette& gazette, std::size_t room) {
    std::string text = "\n" + as_plain_text(chat, gazette.summary.text, chat.most_bytes / 4);
    for (const protocol::annals::Article& article : gazette.articles) {
        const std::string story =
            "\n\n" + as_plain_text(chat, article.headline + ". " + article.body.text, chat.most_bytes / 3);
        if (text.size() + story.size() <= room) text += story;
    }
    return text;
}

std::string line_of(const Chat& chat, const Entry& entry) {
    std::string text = entry.text;
    if (const auto& episode = entry.episode)
        text += fmt::format(" ({}{}{})", episode->name, episode->so_far.empty() ? "" : ": ", episode->so_far);
    return fmt::format("\nDay {}: {}", entry.tick / sim::ticks_per_day,
                       as_plain_text(chat, text, chat.most_bytes * 2 / 3));
}

Message compose_chat(const Chat& chat, const Sender& sender, const Bulletin& bulletin) {
    const bool is_digest = bulletin.gazette || bulletin.entries.size() > flood;
    std::string text = heading_of(chat, sender, bulletin, is_digest);
    const std::string link = sender.url.empty() ? "" : "\n" + sender.url;
    std::size_t room = chat.most_bytes - text.size() - link.size() - room_for_count;
    const auto message = [&](std::int64_t last_seq) {
        return Message{chat.wrap(text + link).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                       last_seq};
    };
    if (bulletin.gazette) {
        text += lines_of(chat, *bulletin.gazette, room);
        return message(bulletin.last_seq);
    }

    std::vector<const Entry*> order =
        protocol::each(bulletin.entries, [](const Entry& entry) { return &entry; });
    if (is_digest) std::ranges::stable_sort(order, std::greater(), &Entry::importance);
    std::map<std::int64_t, std::string> lines;
    for (const Entry* entry : order) {
        std::string line = line_of(chat, *entry);
        if (line.size() > room) break;
        room -= line.size();
        lines.emplace(entry->seq, std::move(line));
    }
    for (const auto& [seq, line] : lines) text += line;
    if (is_digest && lines.size() < order.size())
        text += fmt::format("\nAnd {} more.", order.size() - lines.size());
    return message(is_digest ? bulletin.last_seq : lines.rbegin()->first);
}

}  // namespace

Message compose(WebhookForm form, const Sender& sender, const Source& source, const Bulletin& bulletin) {
    if (form != WebhookForm::json)
        return compose_chat(form == WebhookForm::discord ? discord : slack, sender, bulletin);
    return {protocol::to_json_text(BulletinView{sender, source, bulletin}), bulletin.last_seq};
}

}  // namespace spindrift::webhooks
