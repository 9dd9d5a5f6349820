// What is still to be written to one viewer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/net/transport.hpp"

namespace spindrift::net {

class Outbox {
public:
    struct Kind {
        bool text = true;
        bool frame = false;
        bool expendable = false;  // a keyframe would make up for its loss
    };

    explicit Outbox(WebSocket& socket) : socket_(socket) {}

    void send(std::string_view bytes, Kind kind);
    void on_written();

    [[nodiscard]] bool idle() const { return !writing_; }
    // Too much is waiting for more frames to be worth sending.
    [[nodiscard]] bool behind() const;
    // Too much is waiting for the viewer to be kept at all.
    [[nodiscard]] bool overflowing() const;

    // Drops the newest frames, back to the last that must arrive.
    void shed_frames();

private:
    struct Letter {
        std::string bytes;
        Kind kind;
    };

    WebSocket& socket_;
    bool writing_ = false;
    std::string current_;
    std::vector<Letter> waiting_;
    std::size_t waiting_bytes_ = 0;
};

}  // namespace spindrift::net
