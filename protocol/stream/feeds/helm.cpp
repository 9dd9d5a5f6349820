#include "protocol/views/helm/helm.hpp"

#include "protocol/stream/feed.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::protocol {
namespace {

void helm_row(RowWriter& row, std::string_view name, std::string_view value) {
    row.text("name", name);
    row.text("value", value, FieldType::json);
}

void sample_helm(RowWriter& row, Scene& scene, const Channel& channel) {
    const sim::Player* player = find_player(scene.world(), sim::PlayerId{channel.subject});
    if (player == nullptr) return;
    std::int64_t order = 0;
    for (const auto& [name, value] : helm_members(scene.world(), *player))
        helm_row(row.begin(order++), name, value.text());
}

}  // namespace

const Feed feeds::helm{"helm", Cadence::every_second,
                       [](RowWriter& row, const sim::World&) { helm_row(row, {}, {}); }, sample_helm};

}  // namespace spindrift::protocol
