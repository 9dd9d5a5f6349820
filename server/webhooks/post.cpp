#include "server/webhooks/post.hpp"

#include <cstdlib>
#include <memory>

#include "server/webhooks/libcurl.hpp"

namespace spindrift::webhooks {
namespace {

std::string part_of(CURLU* url, CURLUPart part) {
    char* found = nullptr;
    if (curl().url_get(url, part, &found, 0) != CURLUE_OK) return "";
    const std::unique_ptr<char, void (*)(void*)> owner(found, curl().free);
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
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl().url(), curl().url_cleanup);
    if (!parsed || curl().url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK)
        return std::nullopt;
    const std::string scheme = part_of(parsed.get(), CURLUPART_SCHEME);
    if (scheme != "http" && scheme != "https") return std::nullopt;
    return part_of(parsed.get(), CURLUPART_HOST);
}

Outcome post_json(const std::string& url, const std::string& body, double timeout_seconds,
                  std::stop_token stop) {
    static const CURLcode started = curl().global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, void (*)(CURL*)> handle(started == CURLE_OK ? curl().easy_init() : nullptr,
                                                        curl().easy_cleanup);
    if (!handle) return {.failure = "libcurl could not be started"};
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
        curl().slist_append(curl().slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
        curl().slist_free_all);

    CURL* const easy = handle.get();
    curl().easy_setopt(easy, CURLOPT_URL, url.c_str());
    curl().easy_setopt(easy, CURLOPT_POSTFIELDS, body.c_str());
    curl().easy_setopt(easy, CURLOPT_HTTPHEADER, headers.get());
    curl().easy_setopt(easy, CURLOPT_USERAGENT, "Spindrift");
    curl().easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout_seconds * 1000));
    curl().easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl().easy_setopt(easy, CURLOPT_WRITEFUNCTION, discard);
    curl().easy_setopt(easy, CURLOPT_NOPROGRESS, 0L);
    curl().easy_setopt(easy, CURLOPT_XFERINFOFUNCTION, is_stopping);
    curl().easy_setopt(easy, CURLOPT_XFERINFODATA, &stop);
    // libcurl does not read this itself, and the other commands do.
    if (const char* const authorities = std::getenv("SSL_CERT_FILE"))
        curl().easy_setopt(easy, CURLOPT_CAINFO, authorities);
    if (const CURLcode code = curl().easy_perform(easy); code != CURLE_OK)
        return {.failure = curl().easy_strerror(code)};

    Outcome outcome;
    curl_off_t retry_after = 0;
    curl().easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &outcome.status);
    curl().easy_getinfo(easy, CURLINFO_RETRY_AFTER, &retry_after);
    outcome.retry_after_seconds = static_cast<double>(retry_after);
    if (outcome.status / 100 != 2) outcome.failure = "it answered " + std::to_string(outcome.status);
    return outcome;
}

}  // namespace spindrift::webhooks
