#pragma once

#include "protocol/legends/gazette.hpp"
#include "server/store/reader.hpp"

namespace spindrift::legends {

struct GazetteQuery {
    std::optional<sim::Tick> from_tick;  // a week before the end if none
    std::optional<sim::Tick> to_tick;    // the present if none, or if it is later
    std::vector<protocol::annals::Ref> followed;
};

protocol::annals::Gazette gazette_of(store::Reader& reader, const GazetteQuery& query);

}  // namespace spindrift::legends
