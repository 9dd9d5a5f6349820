// Random numbers have no state to save or disturb: each roll is keyed by seed, purpose, entity and tick.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sim/core/time.hpp"

namespace spindrift::sim {

// The SplitMix64 finaliser.
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    return hash;
}

// What a roll is for, named where it is made, so that one system's rolls never shift another's.
struct Purpose {
    std::uint64_t hash;
    consteval Purpose(const char* name) : hash(hash_text(name)) {}
};

// Roll in separate statements: compilers differ on the order in which they evaluate arguments and operands.
class Dice {
public:
    constexpr Dice(std::uint64_t seed, Purpose purpose, std::uint64_t entity, Tick tick)
        : key_(mix(mix(mix(seed ^ purpose.hash) + entity) + static_cast<std::uint64_t>(tick))) {}

    constexpr std::uint64_t bits() { return mix(key_ += 0x9e3779b97f4a7c15U); }
    // In [0, 1).
    constexpr double share() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * share(); }
    constexpr bool chance(double odds) { return share() < odds; }
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }

    template <class List>
    constexpr const auto& pick(const List& list) {
        return list[below(list.size())];
    }

private:
    std::uint64_t key_;
};

}  // namespace spindrift::sim
