// Encodes each watched channel of one world once a frame. It belongs to the thread that owns the world.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "protocol/chronicle/entry.hpp"
#include "protocol/stream/frame.hpp"

namespace spindrift::sim {
struct World;
}  // namespace spindrift::sim

namespace spindrift::protocol {

struct Billboard;
struct Redactions;

template <class T>
struct ByForm {
    std::array<T, 2> values{};

    T& operator[](Form form) { return values[static_cast<std::size_t>(form)]; }
    const T& operator[](Form form) const { return values[static_cast<std::size_t>(form)]; }
};

struct ChannelDemand {
    ChannelKey key = 0;
    ByForm<bool> delta;     // someone is following in this form
    ByForm<bool> keyframe;  // someone is joining, or fell behind
};

// A viewer who holds `seq - 1` takes the delta; one who holds nothing takes the keyframe. Both then hold
// `seq`.
struct ChannelUpdate {
    ChannelKey key = 0;
    std::uint64_t seq = 0;  // rises by one with each delta, and never goes back within one Streamer
    bool changed = false;   // if false, `seq` is as it was and there is no delta
    ByForm<std::string> delta;
    ByForm<std::string> keyframe;
};

// The welcome's `world`, as JSON text: the size of the sea and the layout of every table in the stream.
std::string describe_world(const sim::World& world);

// What encoding may cost. Each of three kinds of work has `seconds` of each frame: the tables that are sent
// every second, those sent every frame, and keyframes. Work that does not fit waits, and the oldest goes
// first.
struct FrameBudget {
    double seconds = 1;
    std::function<double()> clock = [] { return 0.0; };
};

class Streamer {
public:
    explicit Streamer(FrameBudget budget = {});
    ~Streamer();
    Streamer(Streamer&&) noexcept;
    Streamer& operator=(Streamer&&) noexcept;

    // Call before draining `world.events`. It keeps what the chart draws, such as gunfire and sinkings.
    void witness(const sim::World& world);

    // Offers a chronicle entry to the news, once it is safe to serve. Only the weightiest are sent.
    void report(const Entry& entry);
    // Takes the names out of what has been reported.
    void withhold(const Redactions& redactions);
    [[nodiscard]] Billboard& billboard() const;

    // Call ten times a second, paused or not, with every channel that anyone watches: the rest are forgotten.
    // Gives an update for each channel that changed or whose keyframe was asked for. A key that names nothing
    // is an empty channel. The first update of a channel has no delta, so ask for its keyframe,
    // and go on asking until it comes.
    std::vector<ChannelUpdate> encode(const sim::World& world, std::span<const ChannelDemand> demands);

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace spindrift::protocol
