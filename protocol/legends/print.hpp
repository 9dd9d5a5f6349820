// A gazette as a document. Whatever its names hold, they stay text.
#pragma once

#include "protocol/legends/gazette.hpp"

namespace spindrift::protocol::annals {

// `sea` is the world's name, or empty.
std::string gazette_markdown(const Gazette& gazette, std::string_view sea);
// One page, which needs no other file.
std::string gazette_html(const Gazette& gazette, std::string_view sea);

}  // namespace spindrift::protocol::annals
