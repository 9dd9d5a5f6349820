// All that the network knows of a world. The host is an Authority, and so is a relay's link to one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/stream/streamer.hpp"
#include "server/net/problem.hpp"

namespace spindrift::net {

// A runner runs one world, with its clock and audience.
using RunnerId = std::uint32_t;
inline constexpr RunnerId live_runner = 0;

// What a connection has been granted. The connection keeps it and sends it with each call, so the authority
// needs no record of who is connected.
struct Session {
    std::string token;
    std::string name;
    bool proven = false;  // the token has been accepted on this connection before
    RunnerId runner = live_runner;
    std::vector<protocol::ChannelKey> private_channels;  // sent whatever the view, in the live sea
    std::vector<protocol::ChannelKey> side_channels;     // and these in any other
    std::string player_hash;                             // of the token that the private channels came with
};

struct Call {
    std::string method;  // HTTP's, or empty for the socket
    std::string target;  // the path and query, or the socket request's type
    std::string body;
    std::string idempotency_key;
    std::string client;  // the user's address
    Session session;
};

struct Answer {
    std::string json = "{}";  // an object, unless it has a media type
    std::string media_type;
    std::optional<Problem> problem;
    std::optional<Session> session;  // replaces the connection's
};

// Called at most once, on any thread.
using Reply = std::function<void(Answer)>;

struct ClockReading {
    std::int64_t tick = 0;
    double day = 0;
    double speed = 1;
    double achieved_speed = 0;
    bool paused = false;
    std::string held;  // why the world cannot go on, if it cannot
    std::string by;    // who last changed the clock
    std::uint64_t viewers = 0;
    std::uint64_t changes = 0;  // rises whenever viewers should be told at once
};

struct Welcome {
    std::string version;
    std::string world_id;
    std::string world;  // from protocol::describe_world
};

struct Frame {
    RunnerId runner = live_runner;
    std::uint64_t epoch = 0;   // differs once the runner has been started afresh
    std::uint64_t serial = 0;  // rises by one, so that a lost frame shows
    std::uint64_t number = 0;  // tenths of a second from the runner's start to when this was due
    ClockReading clock;
    std::shared_ptr<const Welcome> welcome;  // at least whenever it is in demand
    std::vector<protocol::ChannelUpdate> updates;
    std::string farewell;  // why the runner has ended, if this is its last
    // How the hashes of the latest tokens to be replaced begin. Their private channels are granted no more.
    std::vector<std::string> revoked;
};

// Everything that an audience wants of a runner. It stands until it is replaced, so a lost one costs only
// time.
struct Demand {
    RunnerId runner = live_runner;
    std::uint64_t viewers = 0;
    bool welcome = false;
    std::vector<protocol::ChannelDemand> channels;
};

// Gives one demand that satisfies them all.
Demand merge_demands(const std::vector<const Demand*>& demands);

class Audience {
public:
    virtual ~Audience() = default;

    // Called on the authority's thread, which must not be kept waiting.
    virtual void show(std::shared_ptr<const Frame> frame) = 0;
};

// For any thread, and none of it waits.
class Authority {
public:
    virtual ~Authority() = default;

    virtual void ask(Call call, Reply reply) = 0;

    // The audience is shown each frame of that runner from now on, and must outlive the authority's work.
    virtual void demand(Audience& audience, Demand demand) = 0;

    // Why the world is not being served as it should be, or nothing.
    [[nodiscard]] virtual std::string trouble() const = 0;
};

}  // namespace spindrift::net
