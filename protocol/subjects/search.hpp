#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {

struct MatchView {
    LinkKind kind{};
    std::uint32_t id = 0;
    std::string name;
    sim::Vec2 position;
    std::string sort;
    std::optional<sim::Keeper> keeper;
    std::string detail;
    SPINDRIFT_VIEW(Match)
    FIELD(kind) { return kind; }
    FIELD(id) { return id; }
    FIELD(name) { return std::string_view(name); }
    FIELDS_OF() { return PointView{position}; }
    FIELD(sort, "Such as \"haven\", \"merchant brig\" or \"lost ship\"") { return std::string_view(sort); }
    FIELD(keeper, "Its ruler or captain, if it has one. A person is her own") {
        return if_any<PersonView>(keeper);
    }
    FIELD(detail, "A line that tells it from a namesake; it may be empty") {
        return std::string_view(detail);
    }
};

// What a name must hold, in its `search_form`, to match the text.
std::string needle_of(std::string_view text);

// Subjects whose name, or whose ruler's or captain's, holds the text in any case. The best come first.
std::vector<MatchView> search_names(const sim::World& world, std::string_view text, std::size_t limit);

}  // namespace spindrift::protocol
