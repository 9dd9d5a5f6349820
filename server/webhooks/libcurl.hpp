// libcurl, loaded at its first use. It brings some thirty libraries with it, whose memory and starting time a
// process with no webhook is spared.
#pragma once

#include <curl/curl.h>

namespace spindrift::webhooks {

// Throws std::runtime_error if the library is not installed, or lacks the function.
void* find_in_libcurl(const char* name);

#define SPINDRIFT_CURL(name) \
    decltype(&curl_##name) name = reinterpret_cast<decltype(&curl_##name)>(find_in_libcurl("curl_" #name))

struct Libcurl {
    SPINDRIFT_CURL(easy_cleanup);
    SPINDRIFT_CURL(easy_getinfo);
    SPINDRIFT_CURL(easy_init);
    SPINDRIFT_CURL(easy_perform);
    SPINDRIFT_CURL(easy_setopt);
    SPINDRIFT_CURL(easy_strerror);
    SPINDRIFT_CURL(free);
    SPINDRIFT_CURL(global_init);
    SPINDRIFT_CURL(slist_append);
    SPINDRIFT_CURL(slist_free_all);
    SPINDRIFT_CURL(url);
    SPINDRIFT_CURL(url_cleanup);
    SPINDRIFT_CURL(url_get);
    SPINDRIFT_CURL(url_set);
};

#undef SPINDRIFT_CURL

const Libcurl& curl();

}  // namespace spindrift::webhooks
