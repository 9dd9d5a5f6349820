// The descriptions of a drill's records, which no checkpoint holds.
#include "protocol/records/describe.hpp"
#include "sim/drills/report.hpp"

namespace spindrift::protocol {

template const Type& type_of<sim::drills::DrillReport>();
template const Type& type_of<sim::drills::DrillSetup>();
template const Type& type_of<sim::drills::FightFigures>();

}  // namespace spindrift::protocol
