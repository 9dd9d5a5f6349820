// Where a client is to find a world.
#pragma once

#include <string>

namespace spindrift::clients {

struct Target {
    bool secure = false;
    std::string host;  // a name or an address, without brackets
    std::string port;
    std::string authority;  // the two as they were written, which is what Host must say
    std::string base;       // the path to the page, with its last slash
};

// Takes the page's URL or the socket's. Throws BadInput.
Target parse_target(const std::string& url);

}  // namespace spindrift::clients
