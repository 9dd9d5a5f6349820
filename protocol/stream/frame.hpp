// A frame is one WebSocket message: a head, then the messages of the viewer's channels. Messages are encoded
// once by the Streamer and copied here as they are.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/stream/channel.hpp"

namespace spindrift::protocol {

enum class Form : std::uint8_t { binary, json };

inline constexpr int frames_per_second = 10;

enum class MessageKind : std::uint8_t { delta, keyframe, closing };

// Opens a message. The binary form has room for only the low byte of `seq`, which is enough to see a gap.
void append_message_head(std::string& message, Form form, MessageKind kind, ChannelKey key,
                         std::uint64_t seq);

// Replaces the contents of `frame`, keeping its capacity. Ships are reckoned on to `tick`, so a frame is
// worth sending whenever the tick has moved, even with no message in it.
void begin_frame(std::string& frame, Form form, std::uint64_t number, std::int64_t tick);

// An empty message adds nothing.
void append_message(std::string& frame, Form form, std::string_view message);

// Tells the viewer to forget a channel that it no longer watches.
void append_closing(std::string& frame, Form form, ChannelKey key);

void end_frame(std::string& frame, Form form);

}  // namespace spindrift::protocol
