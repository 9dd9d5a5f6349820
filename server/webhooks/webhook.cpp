#include "server/webhooks/webhook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <sstream>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"
#include "server/net/log.hpp"
#include "server/net/text.hpp"
#include "server/webhooks/post.hpp"

namespace spindrift::webhooks {
namespace {

constexpr std::string_view cursor_kind = "webhook cursor";
constexpr double seconds_between_looks = 0.5;
constexpr double longest_back_off = 600;
constexpr double longest_retry_after = 24 * 60 * 60;

WebhookForm form_for(std::string_view host) {
    const auto is_under = [&](std::string_view domain) {
        return host == domain || host.ends_with("." + std::string(domain));
    };
    if (is_under("discord.com") || is_under("discordapp.com")) return WebhookForm::discord;
    return is_under("slack.com") ? WebhookForm::slack : WebhookForm::json;
}

}  // namespace

Target parse_target(const std::string& text) {
    const std::size_t equals = text.find('=');
    const bool has_words = equals < text.find_first_of(":/");
    Target target{.url = text.substr(has_words ? equals + 1 : 0), .source = sources().data()};
    const auto host = host_of_url(target.url);
    if (!host)
        throw protocol::BadInput(
            "must be an http:// or https:// URL, perhaps after words such as discord+daily=");
    target.form = form_for(*host);

    const auto& forms = sim::names_of<WebhookForm>;
    std::vector<std::string_view> words(forms.begin(), forms.end());
    for (const Source& source : sources()) words.push_back(source.name);
    for (const std::string_view word :
         net::split_list(std::string_view(text).substr(0, has_words ? equals : 0), '+')) {
        const std::size_t index = protocol::match_name(word, words, "", "name");
        if (index < forms.size()) {
            target.form = static_cast<WebhookForm>(index);
        } else {
            target.source = &sources()[index - forms.size()];
        }
    }
    return target;
}

Webhook::Webhook(Setting setting, store::Store& store, net::Metrics& metrics)
    : setting_(std::move(setting)),
      store_(store),
      reader_(setting_.world_path, false),
      messages_(metrics.counter("spindrift_webhook_messages_total", "Messages that a webhook took",
                                {{"webhook", std::to_string(setting_.number)}})),
      failures_(metrics.counter("spindrift_webhook_failures_total", "Messages that it did not",
                                {{"webhook", std::to_string(setting_.number)}})),
      status_{setting_.number, setting_.target.form, setting_.target.source->name} {
    const auto& records = store.host_records();
    const auto kept = std::ranges::find_if(records, [&](const store::HostRecord& record) {
        return record.kind == cursor_kind && record.key == setting_.cursor_key;
    });
    const store::Position head = reader_.head();
    cursor_ = {head.event_seq, {head.tick, 0}};
    if (kept != records.end()) {
        std::istringstream(*kept->value) >> cursor_.seq >> cursor_.closure.first >> cursor_.closure.second;
        status_.cursor = cursor_.seq;
    } else {
        move_cursor(cursor_);
    }
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

WebhookStatus Webhook::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

void Webhook::run(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stop.stop_requested() && !status_.given_up) {
        double seconds = 0;
        try {
            seconds = deliver_next(stop);
        } catch (const std::exception& error) {
            seconds = fail(std::string("the chronicle cannot be read: ") + error.what());
        }
        stopped.wait_for(lock, stop, std::chrono::duration<double>(seconds), [] { return false; });
    }
}

double Webhook::deliver_next(const std::stop_token& stop) {
    const auto& [url, form, source] = setting_.target;
    const Pace& pace = setting_.pace;
    const std::optional<Bulletin> bulletin = source->after(reader_, cursor_);
    if (!bulletin) return std::min(seconds_between_looks, pace.every_seconds);
    const Message message = compose(form, setting_.sender(), *source, *bulletin);
    const Outcome outcome = post_json(url, message.body, pace.timeout_seconds, stop);
    if (outcome.failure.empty()) {
        if (back_off_seconds_ > 0)
            net::log_info(fmt::format("webhook {} takes messages again", setting_.number));
        back_off_seconds_ = 0;
        messages_.Increment();
        move_cursor(message.cursor);
        return pace.every_seconds;
    }
    if (stop.stop_requested()) return 0;
    // This is how both services say that a webhook has been deleted, and they block those who go on.
    if (form != WebhookForm::json && (outcome.status == 404 || outcome.status == 410)) {
        fail(outcome.failure + ", so it is not tried again until the server restarts");
        const std::lock_guard lock(mutex_);
        status_.given_up = true;
        return 0;
    }
    return std::max(fail(outcome.failure), std::min(outcome.retry_after_seconds, longest_retry_after));
}

double Webhook::fail(const std::string& why) {
    failures_.Increment();
    if (why != status_.failure) net::log_warning(fmt::format("webhook {} failed: {}", setting_.number, why));
    const std::lock_guard lock(mutex_);
    status_.failure = why;
    back_off_seconds_ =
        std::max(setting_.pace.every_seconds, std::min(2 * back_off_seconds_, longest_back_off));
    return back_off_seconds_;
}

void Webhook::move_cursor(Cursor cursor) {
    cursor_ = cursor;
    const std::string kept = fmt::format("{} {} {}", cursor.seq, cursor.closure.first, cursor.closure.second);
    store_.keep({.records = {{std::string(cursor_kind), setting_.cursor_key, kept}}});
    const std::lock_guard lock(mutex_);
    status_.cursor = cursor.seq;
    status_.failure.clear();
}

}  // namespace spindrift::webhooks
