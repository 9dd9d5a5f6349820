#include "server/runtime/player_names.hpp"

#include <fmt/core.h>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/unicode.hpp"
#include "server/net/problem.hpp"
#include "sim/state/player.hpp"

namespace spindrift::host {

using net::Code;
using net::Problem;

void require_distinct_name(const sim::Muster& muster, const protocol::Redactions& redactions,
                           std::string_view name, sim::PlayerId whose) {
    if (protocol::shows_nothing(name))
        throw Problem(Code::refused, "name: must have a character that can be seen", "bad_name");
    if (protocol::look_alike(name, "admin"))
        throw Problem(Code::refused, "name: could be taken for the admin's: choose another", "name_taken");
    for (const std::string& redacted : redactions.names) {
        if (protocol::look_alike(name, redacted))
            throw Problem(Code::refused, "name: is banned from this sea", "banned");
    }
    for (const sim::Player& player : muster.players) {
        if (player.id == whose || !protocol::look_alike(name, player.name)) continue;
        throw Problem(Code::refused,
                      fmt::format("name: could be taken for that of another captain, {}: choose another, or "
                                  "return with your token",
                                  protocol::in_quotes(player.name)),
                      "name_taken");
    }
}

}  // namespace spindrift::host
