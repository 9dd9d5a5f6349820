// A large sea does not fit in the cache, and the hardware cannot foresee what will be read next. These ask
// for it early, and change nothing.
#pragma once

#include <cstddef>
#include <vector>

namespace spindrift::sim {

inline void fetch_line(const void* address) {
    __builtin_prefetch(address);
    // Or GCC takes a function that only prefetches to have no effect, and drops the call.
    asm volatile("");
}

void fetch(const auto&... fields) {
    (fetch_line(&fields), ...);
}

inline void fetch_bytes(const void* start, std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t offset = 0; offset < bytes; offset += cache_line)
        fetch_line(static_cast<const char*>(start) + offset);
}

template <class Record>
void fetch_all(const std::vector<Record>& records) {
    fetch_bytes(records.data(), records.size() * sizeof(Record));
}

}  // namespace spindrift::sim
