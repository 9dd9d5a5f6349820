// A checkpoint is one zstd frame with a checksum. Inside are a magic word, a table of the types that wrote
// it with every name, and the values with no names. A later release matches the table against its own types.
#pragma once

#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

class DamagedCheckpoint : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Checkpoint {
    std::string bytes;
    std::string digest;
};

Checkpoint save_checkpoint(Value value);

// Fields that the checkpoint lacks keep what `target` has, or their defaults inside containers. Returns the
// names of stored fields that had nowhere to go. Throws DamagedCheckpoint.
std::set<std::string> load_checkpoint(MutableValue target, std::string_view bytes);

// The same two, without the compression.
std::string pack(Value value);
std::set<std::string> unpack(MutableValue target, std::string_view packed);

// SHA-256 of every value, in hex. For a world, `digest(value_of(world.state))`.
std::string digest(Value value);

inline constexpr std::string_view checkpoint_magic = "spindrift1";

}  // namespace spindrift::protocol
