// A player's dealings at a quay, of which the chronicle keeps one entry for each kind and good, however many
// orders she gave.
#pragma once

#include <string_view>

#include "protocol/chronicle/entry.hpp"

namespace spindrift::protocol {

bool is_dealing(std::string_view kind);

// Whether both are one kind of dealing, in one good, by one ship at one port.
bool is_same_dealing(const Entry& one, const Entry& other);

// The later, with the figures of both. Its `data` names the entry that it replaces.
Entry folded_together(const Entry& earlier, const Entry& later);

}  // namespace spindrift::protocol
