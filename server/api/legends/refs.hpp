// Fields such as `subject=storm:3`. Each throws a Problem that names the field.
#pragma once

#include "protocol/annals/ref.hpp"
#include "server/api/host/request.hpp"

namespace spindrift::host {

std::optional<protocol::annals::Ref> ref_asked_for(const Request& request, const std::string& field);
// With commas between.
std::vector<protocol::annals::Ref> refs_asked_for(const Request& request, const std::string& field,
                                                  std::size_t most);

}  // namespace spindrift::host
