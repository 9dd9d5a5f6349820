#include "protocol/files/moved_fields.hpp"

#include <algorithm>

#include "protocol/records/checkpoint.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/types.hpp"

namespace spindrift::protocol {
namespace {

// Just enough of the state, as it was until revision 3, to reach the defences that a pirate lord kept.
struct FormerMagistrate {
    static constexpr std::string_view kind = sim::Magistrate::kind;
    SPINDRIFT_NO_FIELDS
};

struct FormerLord {
    static constexpr std::string_view kind = sim::PirateLord::kind;
    double strength = 0;
    sim::Tick besieged_until = 0;
    SPINDRIFT_FIELDS(strength, besieged_until)
};

struct FormerPort {
    std::variant<FormerMagistrate, FormerLord> ruler;
    SPINDRIFT_FIELDS(ruler)
};

struct FormerState {
    std::vector<FormerPort> ports;
    SPINDRIFT_FIELDS(ports)
};

}  // namespace

std::set<std::string> load_world_state(sim::State& state, std::string_view bytes) {
    std::set<std::string> dropped = load_checkpoint(mutable_value_of(state), bytes);
    if (dropped.erase("besieged_until") == 0) return dropped;
    dropped.erase("strength");
    FormerState former;
    load_checkpoint(mutable_value_of(former), bytes);
    for (std::size_t index = 0; index < std::min(former.ports.size(), state.ports.size()); ++index) {
        if (const auto* lord = std::get_if<FormerLord>(&former.ports[index].ruler))
            state.ports[index].defences = {lord->strength, lord->besieged_until};
    }
    return dropped;
}

}  // namespace spindrift::protocol
