// The names of the stream's channels. Nothing here knows the simulation, so a relay can use it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace spindrift::protocol {

struct SubjectType;

// The numbers are on the wire. Those left out, and any after, are taken by the kinds of subject.
enum class ChannelKind : std::uint8_t {
    hot = 0,
    cold = 1,
    overview = 2,
    overlay = 3,
    links = 4,
    weather = 5,
    news = 6,
    visitation = 11,
    helm = 12,
    lanes = 13,
};

struct ChannelType {
    std::string name;
    const SubjectType* subject = nullptr;  // if it streams a subject's page or beliefs
};

// Every kind of channel, by its number.
const std::vector<ChannelType>& channel_types();

// The sea is tiled at several levels. A wider view gets larger tiles and coarser positions.
struct Level {
    double tile_size;
    double quantum;      // the most that a streamed position is ever out by, on either axis
    double widest_view;  // the longest side of the sea that this level is used to show
};

inline constexpr std::array<Level, 4> levels{{
    {2048, 1, 4096},
    {8192, 4, 24576},
    {32768, 16, 49152},
    {65536, 32, 1e9},
}};
inline constexpr std::uint8_t overview_level = levels.size() - 1;
inline constexpr std::uint8_t most_tiles_across = 128;

// The column or row of the tiles that hold a coordinate. Whatever strays off the chart belongs to its edge.
constexpr std::uint8_t tile_line(double coordinate, std::uint8_t level) {
    const double line = coordinate / levels[level].tile_size;
    if (line < 0) return 0;
    return line < most_tiles_across ? static_cast<std::uint8_t>(line) : most_tiles_across - 1;
}

struct Tile {
    std::uint8_t level = 0;
    std::uint8_t column = 0;
    std::uint8_t row = 0;
};

using ChannelKey = std::uint64_t;

struct Channel {
    ChannelKind kind{};
    Tile tile{};
    std::uint32_t subject = 0;  // an overlay, a kind of link, a player, or a subject's id

    [[nodiscard]] const ChannelType& type() const {
        return channel_types().at(static_cast<std::size_t>(kind));
    }

    [[nodiscard]] constexpr ChannelKey key() const {
        return ChannelKey{subject} << 24 | ChannelKey{tile.row} << 17 | ChannelKey{tile.column} << 10 |
               ChannelKey{tile.level} << 8 | static_cast<ChannelKey>(kind);
    }

    static constexpr Channel of(ChannelKey key) {
        const auto bits = [key](int from, ChannelKey mask) {
            return static_cast<std::uint8_t>(key >> from & mask);
        };
        return {static_cast<ChannelKind>(bits(0, 255)),
                {bits(8, 3), bits(10, 127), bits(17, 127)},
                static_cast<std::uint32_t>(key >> 24)};
    }
};

// No view names this one: the host grants it to the connection that shows the player's token.
constexpr ChannelKey helm_channel(std::uint32_t player) {
    return Channel{.kind = ChannelKind::helm, .subject = player}.key();
}

// "kind/level/column/row/subject", as the JSON form and logs give it.
std::string channel_name(ChannelKey key);

}  // namespace spindrift::protocol
