#include "protocol/stream/frame.hpp"

#include "protocol/stream/varint.hpp"

namespace spindrift::protocol {
namespace {

void separate_message(std::string& frame, Form form) {
    if (form == Form::json && frame.back() != '[') frame += ',';
}

}  // namespace

void append_message_head(std::string& message, Form form, MessageKind kind, ChannelKey key,
                         std::uint64_t seq) {
    if (form == Form::binary) {
        message += static_cast<char>((key & 255) << 2 | static_cast<ChannelKey>(kind));
        append_unsigned(message, key >> 8);
        message += static_cast<char>(seq);
        return;
    }
    constexpr std::array kinds{"delta", "keyframe", "closing"};
    message +=
        R"({"channel":")" + channel_name(key) + R"(","kind":")" + kinds.at(static_cast<std::size_t>(kind));
    message += R"(","seq":)" + std::to_string(seq);
}

void begin_frame(std::string& frame, Form form, std::uint64_t number, std::int64_t tick) {
    frame.clear();
    if (form == Form::binary) {
        append_unsigned(frame, number);
        append_unsigned(frame, static_cast<std::uint64_t>(tick));
        return;
    }
    frame += R"({"type":"frame","number":)" + std::to_string(number);
    frame += R"(,"tick":)" + std::to_string(tick) + R"(,"messages":[)";
}

void append_message(std::string& frame, Form form, std::string_view message) {
    if (message.empty()) return;
    separate_message(frame, form);
    frame += message;
}

void append_closing(std::string& frame, Form form, ChannelKey key) {
    separate_message(frame, form);
    append_message_head(frame, form, MessageKind::closing, key, 0);
    if (form == Form::binary) {
        append_unsigned(frame, 0);
    } else {
        frame += R"(,"tables":{}})";
    }
}

void end_frame(std::string& frame, Form form) {
    if (form == Form::json) frame += "]}";
}

}  // namespace spindrift::protocol
