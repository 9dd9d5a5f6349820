// One POST, by libcurl.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

namespace spindrift::webhooks {

// Nothing unless it is an http or https URL.
std::optional<std::string> host_of_url(const std::string& url);

struct Outcome {
    long status = 0;      // 0 if there was no answer
    std::string failure;  // empty on success; it never holds the URL, which is a secret
    double retry_after_seconds = 0;
};

// Follows no redirect, so it reaches only the address that it was given.
Outcome post_json(const std::string& url, const std::string& body, double timeout_seconds,
                  std::stop_token stop);

}  // namespace spindrift::webhooks
