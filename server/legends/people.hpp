#pragma once

#include "server/legends/archive.hpp"

namespace spindrift::legends {

struct PeopleQuery {
    std::string name;                   // any part of one that she has had
    std::optional<sim::Office> office;  // that she has held
    std::optional<std::int64_t> before_id;
    std::size_t limit = 100;
};

// The newest first.
protocol::Listing<annals::Person> list_people(Archive& archive, const PeopleQuery& query);

std::optional<annals::Life> life_of(Archive& archive, std::uint32_t id);

}  // namespace spindrift::legends
