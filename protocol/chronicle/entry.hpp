#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/core/fields.hpp"

namespace spindrift::protocol {

// No lesser event can be great. The world file has an index of those that reach it.
inline constexpr int great_importance = 70;

SPINDRIFT_ENUM(EpisodeKind, famine, plague, career, haven, reign, revolution, war, storm)

struct EpisodeTag {
    std::uint32_t id = 0;
    EpisodeKind kind{};
    std::string name;
    std::string so_far;
};

// An event as the chronicle keeps it and the news tells it.
struct Entry {
    std::int64_t seq = 0;  // from 1, never reused
    std::int64_t tick = 0;
    std::string kind;
    int importance = 0;  // 0 to 100
    std::optional<std::uint32_t> port;
    std::optional<std::uint32_t> other_port;
    std::optional<std::uint32_t> ship;
    std::optional<std::uint32_t> other_ship;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::string text;
    std::string links = "[]";  // where the names are in the text, as JSON
    std::string data = "{}";   // the rest of the typed event, as a JSON object
    // The rest is the annals' judgement.
    bool great = false;
    std::optional<std::int64_t> cause_seq;
    std::optional<EpisodeTag> episode;
};

// Its EventView, on one line.
std::string entry_json(const Entry& entry);

inline constexpr const char* entry_csv_heading =
    "seq,tick,day,kind,importance,port,other_port,ship,other_ship,x,y,text,data";
std::string entry_csv(const Entry& entry);

}  // namespace spindrift::protocol
