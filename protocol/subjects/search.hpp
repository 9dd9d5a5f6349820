#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {

struct MatchView {
    sim::Subject subject;
    Glance glance;
    SPINDRIFT_VIEW(Match)
    FIELD(kind) { return subject.kind; }
    FIELD(id) { return subject.id; }
    FIELD(name) { return glance.name; }
    FIELDS_OF() { return PointView{glance.motion.position}; }
    FIELD(sort, "Such as \"haven\" or \"merchant brig\"") { return std::string_view(glance.sort); }
    FIELD(keeper, "Its ruler or captain, if it has one") { return if_any<PersonView>(glance.keeper); }
};

// Subjects whose name, or whose ruler's or captain's, holds the text in any case. The best come first.
std::vector<MatchView> search_names(const sim::World& world, std::string_view text, std::size_t limit);

}  // namespace spindrift::protocol
