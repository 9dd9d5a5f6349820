// Which sites' pages may use this server, and the CORS headers that tell a browser so.
#pragma once

#include <string>
#include <vector>

#include "server/net/transport.hpp"

namespace spindrift::net {

// The sites that may frame a page, as a Content-Security-Policy lists them. Throws BadInput.
std::string frame_ancestors(const std::vector<std::string>& origins);

class Origins {
public:
    // Warns of an entry that no page could match.
    explicit Origins(const std::vector<std::string>& allowed);

    // Throws a Problem for a page of any other site.
    void check(const HttpRequest& request) const;
    // For every response, since a page that may act must be able to read what came of it.
    [[nodiscard]] Headers headers_for(const HttpRequest& request) const;

    [[nodiscard]] static bool is_preflight(const HttpRequest& request);
    [[nodiscard]] HttpResponse answer_preflight(const HttpRequest& request) const;

private:
    [[nodiscard]] bool allows(const std::string& origin, const std::string& host) const;

    std::vector<std::string> allowed_;
};

}  // namespace spindrift::net
