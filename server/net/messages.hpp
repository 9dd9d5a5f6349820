// What the front end itself tells a client, over HTTP or the socket.
#pragma once

#include "protocol/stream/description.hpp"
#include "server/net/authority.hpp"

namespace spindrift::net {

inline constexpr int protocol_version = 1;

struct ClockView {
    const ClockReading& clock;
    SPINDRIFT_VIEW(Clock)
    FIELD(tick) { return clock.tick; }
    FIELD(day) { return protocol::rounded(clock.day, 3); }
    FIELD(speed) { return clock.speed; }
    FIELD(achieved_speed, "Over the last two seconds") { return protocol::rounded(clock.achieved_speed, 3); }
    FIELD(paused) { return clock.paused; }
    FIELD(held, "Why the world cannot go on, if it cannot") {
        return protocol::only_if(!clock.held.empty(), clock.held);
    }
    FIELD(viewers, "Relays' viewers included") { return clock.viewers; }
    FIELD(by, "Who last changed the clock") { return protocol::only_if(!clock.by.empty(), clock.by); }
};

struct WelcomeView {
    const Welcome& welcome;
    const ClockReading& clock;
    SPINDRIFT_VIEW(Welcome, "The socket's first message, and the first in each rewind or drill")
    FIELD(protocol) { return protocol_version; }
    FIELD(version) { return welcome.version; }
    FIELD(world_id) { return welcome.world_id; }
    FIELD(clock) { return ClockView{clock}; }
    FIELD(world) { return protocol::Stored<protocol::DescriptionView>{welcome.world}; }
};

struct SideEndedView {
    std::string_view why;
    SPINDRIFT_VIEW(SideEnded, "The socket's rewind or drill is gone")
    FIELD(message) { return why; }
};

struct CauseView {
    const Problem& problem;
    SPINDRIFT_VIEW()
    FIELD(code) { return known(problem.code); }
    FIELD(reason, "With `refused`, the rule that refused it") {
        return protocol::omitted_unless(problem.code == Code::refused, problem.reason);
    }
};

struct ProblemView {
    const Problem& problem;
    SPINDRIFT_VIEW(Problem, "Why not, as RFC 9457 problem details")
    FIELD(type) { return "about:blank"; }
    FIELD(title) { return http_title(problem.code); }
    FIELD(status) { return http_status(problem.code); }
    FIELDS_OF() { return CauseView{problem}; }
    FIELD(detail) { return problem.message; }
};

struct ErrorView {
    const Problem& problem;
    SPINDRIFT_VIEW(SocketError, "Why not, on the socket")
    FIELDS_OF() { return CauseView{problem}; }
    FIELD(message) { return problem.message; }
};

struct ProbeView {
    std::string_view status;
    SPINDRIFT_VIEW(Probe)
    FIELD(status) { return status; }
};

}  // namespace spindrift::net
