#include "protocol/words/prose.hpp"

#include <fmt/core.h>

namespace spindrift::protocol {

std::string links_json(const Prose& prose) {
    std::string items;
    for (const NameSpan& link : prose.links) {
        items += fmt::format(R"({}{{"kind":"{}","id":{},"start":{},"end":{}}})", items.empty() ? "" : ",",
                             name_of(link.subject.kind), link.subject.id, link.start, link.end);
    }
    return "[" + items + "]";
}

}  // namespace spindrift::protocol
