// How a drill stands.
#pragma once

#include "protocol/records/view.hpp"
#include "sim/drills/drill.hpp"
#include "sim/mechanics/combat/broadside.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(DrillPhase, fighting, between_rounds, over)

struct DrillSetupView {
    const sim::drills::DrillSetup& setup;
    SPINDRIFT_VIEW(DrillSetup)
    FIELDS_OF() { return setup; }
};

struct DrillReportView {
    const sim::drills::DrillReport& report;
    SPINDRIFT_VIEW(DrillReport)
    FIELDS_OF() { return report; }
};

struct FighterView {
    const sim::World& arena;
    const sim::Ship& ship;
    SPINDRIFT_VIEW(Fighter)
    FIELD(id) { return ship.handle.id.value; }
    FIELD(name) { return ship.name; }
    FIELD(hull_class) { return ship.hull_class; }
    FIELD(x) { return whole(arena.position(ship).x); }
    FIELD(y) { return whole(arena.position(ship).y); }
    FIELD(hull) { return rounded(ship.hull, 3); }
    FIELD(rig) { return rounded(ship.rig, 3); }
    FIELD(guns) { return rounded(guns(arena.rules, ship), 1); }
};

struct DrillStatusView {
    const sim::World& arena;
    const sim::drills::Drill& drill;
    std::size_t reports_made = 0;
    std::span<const sim::drills::DrillReport> unseen;

    [[nodiscard]] std::vector<FighterView> still_in(const std::vector<sim::ShipHandle>& ships) const {
        std::vector<FighterView> afloat;
        for (const sim::ShipHandle handle : ships) {
            if (const sim::Ship* ship = arena.find(handle)) afloat.push_back({arena, *ship});
        }
        return afloat;
    }

    SPINDRIFT_VIEW(DrillStatus)
    FIELD(phase) {
        if (drill.over()) return DrillPhase::over;
        return drill.between_rounds() ? DrillPhase::between_rounds : DrillPhase::fighting;
    }
    FIELD(setup) { return DrillSetupView{drill.heading().setup}; }
    FIELD(round, "The wave, or the bout") { return drill.heading().round; }
    FIELD(twists) { return drill.heading().twists; }
    FIELD(ship) { return if_any<FighterView>(arena.find(drill.lineup().own), arena); }
    FIELD(opponents) { return still_in(drill.lineup().opponents); }
    FIELD(consorts, "Of your own line, in a squadron action") { return still_in(drill.lineup().consorts); }
    FIELD(reports_made) { return reports_made; }
    FIELD(reports, "Those still kept, after the first `reports_seen`") {
        return each<DrillReportView>(unseen);
    }
};

}  // namespace spindrift::protocol
