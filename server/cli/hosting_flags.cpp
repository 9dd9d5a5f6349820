#include "server/cli/hosting_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "protocol/records/bad_input.hpp"
#include "server/cli/world_flags.hpp"
#include "server/webhooks/post.hpp"

namespace spindrift::cli {
namespace {

constexpr std::size_t most_webhooks = 16;
constexpr double seconds_in_a_day = 24 * 60 * 60;

// It has to survive a header.
std::string fit_token(const std::string& text) {
    const auto visible = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (!text.empty() && text.size() <= host::longest_token && std::ranges::all_of(text, visible))
        return text;
    throw protocol::BadInput(
        fmt::format("must be 1 to {} ASCII letters, digits or signs, with no spaces", host::longest_token));
}

// A token is ASCII, so of UTF-16 only the zero bytes need go.
std::string token_in_file(const std::string& path) {
    std::string text = read_document(path, 1).text;
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) std::erase(text.erase(0, 2), '\0');
    if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    constexpr std::string_view blank = " \t\r\n";
    text.erase(text.find_last_not_of(blank) + 1).erase(0, text.find_first_not_of(blank));
    try {
        return fit_token(text);
    } catch (const protocol::BadInput& error) {
        throw protocol::BadInput(fmt::format("{} must hold the token alone, which {}", path, error.what()));
    }
}

double parse_seconds(const std::string& text) {
    constexpr std::string_view units = "smhd";
    constexpr std::array<double, 4> seconds{1, 60, 60 * 60, seconds_in_a_day};
    const std::size_t unit = text.empty() ? std::string_view::npos : units.find(text.back());
    const double scale = unit == std::string_view::npos ? 1 : seconds.at(unit);
    try {
        return scale * parse_number(unit == std::string_view::npos ? text : text.substr(0, text.size() - 1),
                                    1 / scale, 365 * seconds_in_a_day / scale);
    } catch (const protocol::BadInput&) {
        throw protocol::BadInput("must be from a second to a year, such as 90s, 30m, 6h or 1d, not " +
                                 protocol::in_quotes(text));
    }
}

// A variable can be given only once, so it may hold several, with spaces between.
void take_webhooks(std::vector<webhooks::Target>& targets, const std::string& text) {
    std::istringstream items(text);
    const std::size_t before = targets.size();
    for (std::string item; items >> item;) {
        const webhooks::Target target = webhooks::parse_target(item);
        for (const webhooks::Target& other : targets) {
            if (other.url == target.url && other.source == target.source)
                throw protocol::BadInput("one is given twice; keep one");
        }
        targets.push_back(target);
    }
    if (targets.size() == before) throw protocol::BadInput("must not be empty");
    if (targets.size() > most_webhooks)
        throw protocol::BadInput(fmt::format("at most {} are allowed", most_webhooks));
}

std::string fit_public_url(const std::string& text) {
    if (!webhooks::host_of_url(text) || text.size() >= webhooks::longest_sender_url ||
        text.find_first_of("?#<>") != std::string::npos) {
        throw protocol::BadInput(
            fmt::format("must be a URL of under {} bytes with no query, such as https://sea.example/, not {}",
                        webhooks::longest_sender_url, protocol::in_quotes(text)));
    }
    return text.ends_with('/') ? text : text + "/";
}

}  // namespace

void add_token_flags(std::vector<Flag>& flags, std::string& token) {
    flags.push_back({"--admin-token", "TOKEN",
                     "The admin's secret; without it one is made, and a link printed", "",
                     [&token](const std::string& text) { token = fit_token(text); }});
    flags.push_back(
        {"--admin-token-file", "FILE", "A file that holds it", "", [&token](const std::string& path) {
             if (!token.empty()) throw protocol::BadInput("give this or --admin-token, not both");
             token = token_in_file(path);
         }});
}

void add_season_flags(std::vector<Flag>& flags, host::HostOptions& options) {
    constexpr std::uint64_t most_mib = 1U << 30U;
    flags.insert(
        flags.end(),
        {switch_flag("--keep-clock", "Resume at the speed and pause that the clock last had",
                     options.keeps_clock),
         text_flag("--backup-dir", "FOLDER", "Where to keep scheduled backups", options.backups.folder),
         {"--backup-every", "TIME", "The time between them, such as 30m, 6h or 1d", "6h",
          [&options](const std::string& text) {
              options.backups.every_seconds = parse_seconds(text);
              if (options.backups.folder.empty()) throw protocol::BadInput("needs --backup-dir too");
          }},
         whole_flag("--backup-keep", "How many are kept", options.backups.keep, 1, 10'000),
         whole_flag("--keep-days",
                    "Prune events of importance under 70 once they are this many of the world's days old",
                    options.history_limits.keep_days, 1, UINT32_MAX),
         whole_flag("--max-world-mib", "Prune the oldest history to keep the world file this small",
                    options.history_limits.most_mib, 16, most_mib),
         whole_flag("--disk-warning-mib", "Warn when the disk has less room than this",
                    options.disk_warning_mib, 0, most_mib),
         number_flag("--player-mib-per-day", "What one player's orders may add to the world file in 24 hours",
                     options.player_mib_per_day, 0.01, most_mib),
         {"--webhook", "URL", "Where to post great events; may be repeated, or begin as slack+daily=URL", "",
          [&options](const std::string& text) { take_webhooks(options.webhooks, text); }, true},
         number_flag("--webhook-every", "The least seconds between one webhook's messages",
                     options.webhook_pace.every_seconds, 0.05, seconds_in_a_day),
         number_flag("--webhook-timeout", "Seconds for which its answer is awaited",
                     options.webhook_pace.timeout_seconds, 0.1, 300),
         {"--public-url", "URL", "Where people find the viewer, for links in the feed and in webhooks", "",
          [&options](const std::string& text) { options.public_url = fit_public_url(text); }}});
}

}  // namespace spindrift::cli
