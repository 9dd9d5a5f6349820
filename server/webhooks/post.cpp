#include "server/webhooks/post.hpp"

#include <curl/curl.h>

#include <cstdlib>
#include <memory>

namespace spindrift::webhooks {
namespace {

std::string part_of(CURLU* url, CURLUPart part) {
    char* found = nullptr;
    if (curl_url_get(url, part, &found, 0) != CURLUE_OK) return "";
    const std::unique_ptr<char, void (*)(void*)> owner(found, curl_free);
    return found;
}

std::size_t discard(char* /*bytes*/, std::size_t size, std::size_t count, void* /*context*/) {
    return size * count;
}

int is_stopping(void* stop, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                curl_off_t /*sent*/) {
    return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

}  // namespace

std::optional<std::string> host_of_url(const std::string& url) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
    if (!parsed || curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK)
        return std::nullopt;
    const std::string scheme = part_of(parsed.get(), CURLUPART_SCHEME);
    if (scheme != "http" && scheme != "https") return std::nullopt;
    return part_of(parsed.get(), CURLUPART_HOST);
}

Outcome post_json(const std::string& url, const std::string& body, double timeout_seconds,
                  std::stop_token stop) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, void (*)(CURL*)> handle(started == CURLE_OK ? curl_easy_init() : nullptr,
                                                        curl_easy_cleanup);
    if (!handle) return {.failure = "libcurl could not be started"};
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
        curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
        curl_slist_free_all);

    CURL* const curl = handle.get();
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Spindrift");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout_seconds * 1000));
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_stopping);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop);
    // libcurl does not read this itself, and the other commands do.
    if (const char* const authorities = std::getenv("SSL_CERT_FILE"))
        curl_easy_setopt(curl, CURLOPT_CAINFO, authorities);
    if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK)
        return {.failure = curl_easy_strerror(code)};

    Outcome outcome;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &outcome.status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
    outcome.retry_after_seconds = static_cast<double>(retry_after);
    if (outcome.status / 100 != 2) outcome.failure = "it answered " + std::to_string(outcome.status);
    return outcome;
}

}  // namespace spindrift::webhooks
