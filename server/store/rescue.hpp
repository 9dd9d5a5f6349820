// Saving a running world whose file has been taken from it.
#pragma once

#include <optional>
#include <string>

#include "server/store/batch.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {

// Writes a new file beside the old, or failing that among the temporary files, and logs how it went. It has
// the whole history, up to and with `unwritten`, if the old bytes can still be read. Returns its name.
std::optional<std::string> rescue(WritableFile& file, Batch unwritten, sim::World world);

}  // namespace spindrift::store
