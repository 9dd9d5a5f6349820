// What the authority and its relays say to each other, as MessagePack. Under SUBJECT.v1:
//
//   demand             relay to authority   what its viewers watch, again every half second
//   call               relay to authority   a request
//   answer.RELAY       authority to relay   the reply
//   channel.STAGE.KEY  authority to relays  one channel's part in a frame
//   frame.STAGE        authority to relays  the end of that frame
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/net/authority.hpp"

namespace spindrift::relay {

using RelayId = std::uint64_t;

inline const std::string demand_subject = "demand";
inline const std::string call_subject = "call";
std::string answer_subject(RelayId relay);
std::string channel_subject(net::RunnerId runner, protocol::ChannelKey key);
std::string frame_subject(net::RunnerId runner);

struct Lease {
    RelayId relay = 0;
    std::vector<net::Demand> demands;
};

struct RelayedCall {
    RelayId relay = 0;
    std::uint64_t number = 0;
    net::Call call;
};

struct RelayedAnswer {
    std::uint64_t number = 0;
    net::Answer answer;
};

struct ChannelPart {
    net::RunnerId runner = 0;
    std::uint64_t serial = 0;
    protocol::ChannelUpdate update;
};

struct FrameEnd {
    net::Frame frame;             // without its updates
    std::vector<RelayId> relays;  // whose demands it met
    std::string trouble;
};

// These exist for the five messages above. `decode` throws if the bytes are something else.
template <class Message>
std::string encode(const Message& message);
template <class Message>
Message decode(std::string_view bytes);

}  // namespace spindrift::relay
