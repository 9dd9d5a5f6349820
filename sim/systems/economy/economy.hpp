#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

void produce_raw_goods(World& world);
void produce_finished_goods(World& world);
// People eat, use up comforts, starve or multiply.
void feed_people(World& world);
void set_prices(World& world);
// Income, upkeep, graft and spoilage.
void keep_accounts(World& world);
void post_contracts(World& world);

}  // namespace spindrift::sim
