#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/prose.hpp"

namespace spindrift::protocol {

struct LinkView {
    NameSpan span;
    SPINDRIFT_VIEW(Link, "Where a name is in a text")
    FIELD(kind) { return span.subject.kind; }
    FIELD(id) { return span.subject.id; }
    FIELD(start, "In Unicode code points from 0") { return span.start; }
    FIELD(end, "Just past the name") { return span.end; }
};

}  // namespace spindrift::protocol
