// The script of a rewind: it lives the world file's history again, and stops where that ends.
#pragma once

#include <memory>

#include "protocol/chronicle/redaction.hpp"
#include "server/net/token_bucket.hpp"
#include "server/runtime/script.hpp"
#include "server/store/history.hpp"

namespace spindrift::host {

class Rewind final : public Script {
public:
    // Gives `world` the last checkpoint before `tick`, from which its runner will hurry there. Throws
    // BadInput if the history has no such tick.
    Rewind(const std::string& world_path, sim::Tick tick, sim::World& world);

    void step(sim::World& world) override;
    std::string why_held(const sim::World& world) override;
    [[nodiscard]] bool hurries(const sim::World& world) const override;
    void judge(protocol::Entry& entry) override;
    void vet(const protocol::Intent& intent) const override;

    [[nodiscard]] const store::CheckpointRecord& checkpoint() const { return checkpoint_; }
    // The checkpoint's own tick, if an older release wrote it.
    [[nodiscard]] sim::Tick goal() const { return goal_; }

private:
    void look_for_more_history();

    store::Database database_;
    protocol::Redactions redactions_;
    store::CheckpointRecord checkpoint_;
    std::optional<store::Replay> replay_;
    sim::Tick goal_;
    sim::Tick last_tick_;
    net::Steady::time_point looked_at_;
    std::string dead_end_;
};

}  // namespace spindrift::host
