// The script of a drill, with its latest reports.
#pragma once

#include <functional>

#include "protocol/drills/status.hpp"
#include "server/runtime/script.hpp"

namespace spindrift::host {

class DrillScript final : public Script {
public:
    // Told each wave that a run from the first wave reaches. It is a drill's only way out.
    using OnWave = std::function<void(std::uint32_t)>;

    DrillScript(const sim::drills::DrillSetup& setup, sim::drills::DrillGround ground, sim::World& arena,
                OnWave on_wave);

    void step(sim::World& arena) override;
    std::string why_held(const sim::World& arena) override;
    void vet(const protocol::Intent& intent) const override;

    void quit();
    // How the drill stands, with the reports that it still has after the first `reports_seen`.
    [[nodiscard]] protocol::DrillStatusView status(const sim::World& arena, std::size_t reports_seen) const;

private:
    void file_reports();

    sim::drills::Drill drill_;
    OnWave on_wave_;
    std::uint32_t wave_told_ = 0;
    std::vector<sim::drills::DrillReport> reports_;
    std::size_t reports_made_ = 0;
};

}  // namespace spindrift::host
