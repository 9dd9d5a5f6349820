#include "server/net/log.hpp"

#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

// C0 and C1 controls and DEL, which could forge a line or drive a terminal, as JSON would escape them.
std::string escape_controls(std::string_view text) {
    std::string escaped;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto byte = static_cast<unsigned char>(text[index]);
        const auto next = static_cast<unsigned char>(index + 1 < text.size() ? text[index + 1] : 0);
        if (byte < 0x20 || byte == 0x7f) {
            escaped += fmt::format("\\u{:04x}", byte);
        } else if (byte == 0xc2 && next >= 0x80 && next <= 0x9f) {
            escaped += fmt::format("\\u{:04x}", next);
            ++index;
        } else {
            escaped += text[index];
        }
    }
    return escaped;
}

class SafeMessage : public spdlog::custom_flag_formatter {
public:
    explicit SafeMessage(bool json) : json_(json) {}

    void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override {
        const std::string message(entry.payload.data(), entry.payload.size());
        const std::string safe = escape_controls(json_ ? json_string(message) : message);
        line.append(safe.data(), safe.data() + safe.size());
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<SafeMessage>(json_);
    }

private:
    bool json_;
};

}  // namespace

void start_log(const std::string& format, const std::string& level) {
    const bool json = format == "json";
    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<SafeMessage>('*', json).set_pattern(
        json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})"
             : "%Y-%m-%dT%H:%M:%S.%eZ %l %*");

    constexpr std::size_t waiting_entries = 1024;
    spdlog::init_thread_pool(waiting_entries, 1);
    const auto logger = spdlog::create_async_nb<spdlog::sinks::stderr_sink_mt>("server");
    logger->set_formatter(std::move(formatter));
    logger->set_level(spdlog::level::from_str(level));
    spdlog::set_default_logger(logger);
}

void log_info(std::string_view message) {
    spdlog::info(message);
}

void log_warning(std::string_view message) {
    spdlog::warn(message);
}

void log_error(std::string_view message) {
    spdlog::error(message);
}

}  // namespace spindrift::net
