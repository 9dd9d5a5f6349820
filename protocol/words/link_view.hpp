#pragma once

#include "protocol/records/view.hpp"
#include "protocol/words/prose.hpp"

namespace spindrift::protocol {

// The kinds of subject, and then what only the annals know.
SPINDRIFT_ENUM(LinkKind, port, ship, storm, realm, war, crisis, person, episode)
static_assert(enum_names(LinkKind{}).starts_with(enum_names(sim::SubjectKind{})));

struct LinkView {
    NameSpan span;
    SPINDRIFT_VIEW(Link, "Where a name is in a text")
    FIELD(kind) {
        if (span.has_subject()) return static_cast<LinkKind>(span.subject.kind);
        return span.episode ? LinkKind::episode : LinkKind::person;
    }
    FIELD(id) { return span.has_subject() ? span.subject.id : span.episode.value_or(span.person.value); }
    FIELD(start, "In Unicode code points from 0") { return span.start; }
    FIELD(end, "Just past the name") { return span.end; }
    FIELD(person, "Whose name it is, if a person's. `kind` and `id` may then be what she commands or rules") {
        return omitted_unless(static_cast<bool>(span.person), span.person.value);
    }
};

}  // namespace spindrift::protocol
