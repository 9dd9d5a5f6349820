// Text that stays text in a document.
#pragma once

#include <string>
#include <string_view>

namespace spindrift::protocol {

// For an element's content or a quoted attribute.
std::string as_html(std::string_view text);
// For one line, which it may begin. Nothing in it becomes emphasis, a list, a link or HTML.
std::string as_markdown(std::string_view text);

}  // namespace spindrift::protocol
