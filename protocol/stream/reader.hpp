// Reads binary frames, for the load test and other native clients. It does not know the simulation.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace spindrift::protocol {

// A frame that is cut short, skips a channel's number or removes a row that was never sent.
struct BadFrame : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct FrameHead {
    std::uint64_t number = 0;
    std::int64_t tick = 0;
    int keyframes = 0;
    int deltas = 0;
};

class FrameReader {
public:
    // Checks the framing and each channel's numbering only.
    FrameReader();
    // Also decodes every row. `description` is the welcome's `world`, as JSON text.
    explicit FrameReader(std::string_view description);
    ~FrameReader();
    FrameReader(FrameReader&&) noexcept;
    FrameReader& operator=(FrameReader&&) noexcept;

    // Throws BadFrame.
    FrameHead read(std::string_view frame);

    // How many rows of a table, such as "ships" or "ports", are held over all channels.
    [[nodiscard]] std::size_t count_rows(std::string_view table) const;

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace spindrift::protocol
