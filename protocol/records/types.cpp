// The one unit that turns field lists into descriptions. To save, send or patch another record by itself,
// add its line.
#include "protocol/records/describe.hpp"
#include "sim/pipeline/census.hpp"
#include "sim/state/event.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/state.hpp"

namespace spindrift::protocol {

template const Type& type_of<bool>();
template const Type& type_of<double>();
template const Type& type_of<decltype(sim::Island::coast)>();
template const Type& type_of<std::uint32_t>();
template const Type& type_of<sim::Tick>();
template const Type& type_of<sim::Activity>();
template const Type& type_of<sim::Census>();
template const Type& type_of<sim::Decision>();
template const Type& type_of<sim::Event>();
template const Type& type_of<sim::Health>();
template const Type& type_of<sim::Intent>();
template const Type& type_of<sim::LanePlan>();
template const Type& type_of<sim::Opinion>();
template const Type& type_of<sim::Port>();
template const Type& type_of<sim::PortId>();
template const Type& type_of<sim::Ship>();
template const Type& type_of<sim::ShipId>();
template const Type& type_of<sim::State>();
template const Type& type_of<sim::Vec2>();
template const Type& type_of<sim::Visitation>();
template const Type& type_of<sim::Weather>();
template const Type& type_of<sim::ashore::Countryside>();
template const Type& type_of<std::vector<sim::ChanceEvent>>();

}  // namespace spindrift::protocol
