// One address that is told the news, by a thread of its own. Its cursor moves only once a message has been
// taken, so after a crash the last may come again, and none is lost.
#pragma once

#include <mutex>
#include <thread>

#include "server/net/metrics.hpp"
#include "server/store/store.hpp"
#include "server/webhooks/forms.hpp"

namespace spindrift::webhooks {

struct Target {
    std::string url;  // a secret
    WebhookForm form{};
    const Source* source = nullptr;
};

// "URL", or "discord+daily=URL" with a form, a source or both. Throws BadInput, which does not repeat the
// URL.
Target parse_target(const std::string& text);

struct Pace {
    double every_seconds = 10;
    double timeout_seconds = 10;
};

struct WebhookStatus {
    int number = 0;  // from 1, in the order of the flags
    WebhookForm form{};
    std::string_view source;
    std::int64_t cursor = 0;
    std::string failure;
    bool given_up = false;
};

class Webhook {
public:
    struct Setting {
        int number = 0;
        Target target;
        Pace pace;
        std::string world_path;
        std::string cursor_key;  // tells it from any other in the world file
        std::function<Sender()> sender;
    };

    // One that the world file does not know begins at the present.
    Webhook(Setting setting, store::Store& store, net::Metrics& metrics);

    // For any thread.
    [[nodiscard]] WebhookStatus status() const;
    // Apart, so that several can stop at the same time.
    void ask_to_stop() { thread_.request_stop(); }
    void wait_to_stop() { thread_.join(); }

private:
    void run(const std::stop_token& stop);
    // Each returns the seconds to wait.
    double deliver_next(const std::stop_token& stop);
    double fail(const std::string& why);
    void move_cursor(Cursor cursor);

    Setting setting_;
    store::Store& store_;
    store::Reader reader_;
    prometheus::Counter& messages_;
    prometheus::Counter& failures_;
    Cursor cursor_;
    double back_off_seconds_ = 0;
    mutable std::mutex mutex_;
    WebhookStatus status_;  // written only by its own thread
    std::jthread thread_;
};

}  // namespace spindrift::webhooks
