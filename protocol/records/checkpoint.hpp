// A checkpoint is one zstd frame with a checksum. Inside are a magic word, a table of the types that wrote
// it with every name, and the values with no names. A later release matches the table against its own types.
#pragma once

#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/records/sha256.hpp"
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

using Sink = std::function<void(std::string_view)>;

Checkpoint save_checkpoint(Value value);
// Gives `frame` its bytes as they are made, and returns its digest. With a hash made beforehand, this and
// `digest` take no lock but malloc's, so the child of a fork may call them.
std::string save_checkpoint(Value value, Sha256& hash, const Sink& frame);

// Fields that the checkpoint lacks keep what `target` has, or their defaults inside containers. Returns the
// names of stored fields that had nowhere to go. Throws DamagedCheckpoint.
std::set<std::string> load_checkpoint(MutableValue target, std::string_view bytes);

// Saving and loading without the compression.
std::string pack(Value value);
std::set<std::string> unpack(MutableValue target, std::string_view packed);

// SHA-256 of every value, in hex. For a world, `digest(value_of(world.state))`.
std::string digest(Value value);
std::string digest(Value value, Sha256& hash);

inline constexpr std::string_view checkpoint_magic = "spindrift1";

}  // namespace spindrift::protocol
