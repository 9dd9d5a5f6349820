#include "server/webhooks/forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "protocol/chronicle/event_view.hpp"
#include "protocol/legends/pages.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/figures.hpp"

namespace spindrift::webhooks {
namespace {

using protocol::Entry;

constexpr std::size_t flood = 100;  // notices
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
    FIELD(ended) {
        return protocol::each(bulletin.endings, [](const Ending& ending) {
            return protocol::annals::EpisodeView{ending.told};
        });
    }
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

std::string heading_of(const Chat& chat, const Sender& sender) {
    return as_plain_text(chat, sender.name.empty() ? "Spindrift" : sender.name, chat.most_bytes / 8);
}

std::string days_between(sim::Tick from, sim::Tick to) {
    const sim::Tick first = from / sim::ticks_per_day;
    const sim::Tick last = to / sim::ticks_per_day;
    return first == last ? fmt::format(", day {}", first) : fmt::format(", days {} to {}", first, last);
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

// An entry or an ending, as a chat is told it.
struct Notice {
    sim::Tick tick = 0;
    int importance = 0;
    std::string text;
    Cursor cursor;  // once it and those before it have been told
};

std::string text_of(const Entry& entry) {
    const auto& episode = entry.episode;
    if (!episode) return entry.text;
    return fmt::format("{} ({}{}{})", entry.text, episode->name, episode->so_far.empty() ? "" : ": ",
                       episode->so_far);
}

std::string text_of(const protocol::annals::Story& story) {
    return protocol::joined({story.episode.name + ": the last chapter.",
                             protocol::annals::tell_toll(story).text,
                             protocol::annals::tell_end(story).text});
}

std::vector<Notice> notices_in(const Bulletin& bulletin) {
    std::vector<Notice> notices;
    Cursor cursor = bulletin.from;
    auto ending = bulletin.endings.begin();
    const auto add_endings_before = [&](sim::Tick tick) {
        for (; ending != bulletin.endings.end() && ending->closure.first < tick; ++ending) {
            cursor.closure = ending->closure;
            notices.push_back(
                {cursor.closure.first, protocol::great_importance, text_of(ending->told.story), cursor});
        }
    };
    for (const Entry& entry : bulletin.entries) {
        add_endings_before(entry.tick);
        cursor.seq = entry.seq;
        notices.push_back({entry.tick, entry.importance, text_of(entry), cursor});
    }
    add_endings_before(INT64_MAX);
    return notices;
}

Message compose_chat(const Chat& chat, const Sender& sender, const Bulletin& bulletin) {
    const auto& gazette = bulletin.gazette;
    const std::vector<Notice> notices = notices_in(bulletin);
    const bool is_digest = notices.size() > flood;
    std::string text = heading_of(chat, sender);
    if (gazette) {
        text += days_between(gazette->from_tick, gazette->to_tick);
    } else if (is_digest) {
        text += days_between(notices.front().tick, notices.back().tick);
    }
    const std::string link = sender.url.empty() ? "" : "\n" + sender.url;
    std::size_t room = chat.most_bytes - text.size() - link.size() - room_for_count;
    const auto message = [&](Cursor cursor) {
        return Message{chat.wrap(text + link).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                       cursor};
    };
    if (gazette) {
        text += lines_of(chat, *gazette, room);
        return message(bulletin.to);
    }

    std::vector<const Notice*> order = protocol::each(notices, [](const Notice& notice) { return &notice; });
    if (is_digest) std::ranges::stable_sort(order, std::greater(), &Notice::importance);
    std::map<const Notice*, std::string> lines;
    for (const Notice* notice : order) {
        std::string line = fmt::format("\nDay {}: {}", notice->tick / sim::ticks_per_day,
                                       as_plain_text(chat, notice->text, chat.most_bytes * 2 / 3));
        if (line.size() > room) break;
        room -= line.size();
        lines.emplace(notice, std::move(line));
    }
    for (const auto& [notice, line] : lines) text += line;
    if (is_digest && lines.size() < order.size())
        text += fmt::format("\nAnd {} more.", order.size() - lines.size());
    return message(is_digest ? bulletin.to : lines.rbegin()->first->cursor);
}

}  // namespace

Message compose(WebhookForm form, const Sender& sender, const Source& source, const Bulletin& bulletin) {
    if (form != WebhookForm::json)
        return compose_chat(form == WebhookForm::discord ? discord : slack, sender, bulletin);
    return {protocol::to_json_text(BulletinView{sender, source, bulletin}), bulletin.to};
}

}  // namespace spindrift::webhooks
