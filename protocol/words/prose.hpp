#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/subject.hpp"

namespace spindrift::protocol {

// A name within a text. `start` and `end` count Unicode code points.
struct NameSpan {
    sim::Subject subject;  // of no id if the name leads only to a person or an episode
    std::size_t start = 0;
    std::size_t end = 0;
    sim::PersonId person;
    std::optional<std::uint32_t> episode;

    [[nodiscard]] bool has_subject() const { return subject.id != sim::PortId::none; }
};

// Plain text that knows where its names are.
struct Prose {
    std::string text;
    std::vector<NameSpan> links;

    Prose& operator+=(const Prose& more);
};

inline constexpr sim::Subject no_subject{{}, sim::PortId::none};

// The whole of it is one link.
Prose linked(std::string name, NameSpan link);

}  // namespace spindrift::protocol
