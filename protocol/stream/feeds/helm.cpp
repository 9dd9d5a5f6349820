#include "protocol/views/helm/helm.hpp"

#include "protocol/stream/feeds/members.hpp"

namespace spindrift::protocol {
namespace {

void sample_helm(RowWriter& row, Scene& scene, const Channel& channel) {
    const sim::Player* player = find_player(scene.world(), sim::PlayerId{channel.subject});
    if (player != nullptr) write_members(row, value_of(HelmView{scene.world(), *player}));
}

}  // namespace

const Feed feeds::helm{"helm", Cadence::every_second, declare_members, sample_helm};

}  // namespace spindrift::protocol
