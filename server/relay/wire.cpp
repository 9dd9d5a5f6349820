#include "server/relay/wire.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

// NOLINTBEGIN(misc-use-internal-linkage): the library finds these by the namespace of their argument

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& wire, const std::optional<T>& value) { wire = value ? json(*value) : json(); }
    static void from_json(const json& wire, std::optional<T>& value) {
        if (!wire.is_null()) value = wire.get<T>();
    }
};

template <class T>
struct nlohmann::adl_serializer<std::shared_ptr<const T>> {
    static void to_json(json& wire, const std::shared_ptr<const T>& value) {
        wire = value ? json(*value) : json();
    }
    static void from_json(const json& wire, std::shared_ptr<const T>& value) {
        if (!wire.is_null()) value = std::make_shared<const T>(wire.get<T>());
    }
};

template <class T>
struct nlohmann::adl_serializer<spindrift::protocol::ByForm<T>> {
    static void to_json(json& wire, const spindrift::protocol::ByForm<T>& value) { wire = value.values; }
    static void from_json(const json& wire, spindrift::protocol::ByForm<T>& value) {
        wire.get_to(value.values);
    }
};

// Fields go by name and a missing one takes its default, so the two ends need not be upgraded together.
#define SPINDRIFT_ON_WIRE NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

namespace spindrift::protocol {
SPINDRIFT_ON_WIRE(ChannelDemand, key, delta, keyframe)
SPINDRIFT_ON_WIRE(ChannelUpdate, key, seq, changed, delta, keyframe)
}  // namespace spindrift::protocol

namespace spindrift::net {
SPINDRIFT_ON_WIRE(Problem, code, message, reason)
SPINDRIFT_ON_WIRE(Session, token, name, proven, runner, private_channels, side_channels, player_hash)
SPINDRIFT_ON_WIRE(Call, method, target, body, idempotency_key, client, session)
SPINDRIFT_ON_WIRE(Answer, json, media_type, problem, session)
SPINDRIFT_ON_WIRE(ClockReading, tick, day, speed, achieved_speed, paused, held, by, viewers, changes)
SPINDRIFT_ON_WIRE(Welcome, version, world_id, world)
SPINDRIFT_ON_WIRE(Frame, runner, epoch, serial, number, clock, welcome, farewell, revoked)
SPINDRIFT_ON_WIRE(Demand, runner, viewers, welcome, channels)
}  // namespace spindrift::net

namespace spindrift::relay {

SPINDRIFT_ON_WIRE(Lease, relay, demands)
SPINDRIFT_ON_WIRE(RelayedCall, relay, number, call)
SPINDRIFT_ON_WIRE(RelayedAnswer, number, answer)
SPINDRIFT_ON_WIRE(ChannelPart, runner, serial, update)
SPINDRIFT_ON_WIRE(FrameEnd, frame, relays, trouble)

// NOLINTEND(misc-use-internal-linkage)

std::string answer_subject(RelayId relay) {
    return fmt::format("answer.{}", relay);
}

std::string channel_subject(net::RunnerId runner, protocol::ChannelKey key) {
    return fmt::format("channel.{}.{}", runner, key);
}

std::string frame_subject(net::RunnerId runner) {
    return fmt::format("frame.{}", runner);
}

template <class Message>
std::string encode(const Message& message) {
    std::string bytes;
    nlohmann::json::to_msgpack(message, bytes);
    return bytes;
}

template <class Message>
Message decode(std::string_view bytes) {
    return nlohmann::json::from_msgpack(bytes).get<Message>();
}

template std::string encode(const Lease&);
template std::string encode(const RelayedCall&);
template std::string encode(const RelayedAnswer&);
template std::string encode(const ChannelPart&);
template std::string encode(const FrameEnd&);
template Lease decode(std::string_view);
template RelayedCall decode(std::string_view);
template RelayedAnswer decode(std::string_view);
template ChannelPart decode(std::string_view);
template FrameEnd decode(std::string_view);

}  // namespace spindrift::relay
