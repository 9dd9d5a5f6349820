// The viewer's files, which the build bundles into the binary.
#pragma once

#include <span>
#include <string_view>

namespace spindrift::net {

struct Asset {
    std::string_view path;  // "/" is the page
    std::string_view content_type;
    std::string_view etag;  // with its quotes
    std::string_view body;
    std::string_view gzip;   // empty where it would be no smaller
    bool immutable = false;  // its path changes whenever its contents do
};

std::span<const Asset> viewer_assets();

}  // namespace spindrift::net
