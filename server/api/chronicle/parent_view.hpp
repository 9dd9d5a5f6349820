#pragma once

#include "protocol/records/view.hpp"
#include "server/store/parent.hpp"

namespace spindrift::host {

struct ParentView {
    const store::Parent& parent;
    SPINDRIFT_VIEW(Parent, "Where a branch left another world, and what was changed there")
    FIELD(world, "That world's id") { return parent.world; }
    FIELD(file, "The name that its file had") { return parent.file; }
    FIELD(tick) { return parent.tick; }
    FIELD(settings, "The rules that were changed, each as RULE=VALUE") { return parent.settings; }
    FIELD(had_scenario) { return parent.had_scenario; }
    FIELD(dice_seed, "Null unless the dice were reseeded") { return parent.dice_seed; }
};

}  // namespace spindrift::host
