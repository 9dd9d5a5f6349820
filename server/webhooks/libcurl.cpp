#include "server/webhooks/libcurl.hpp"

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace spindrift::webhooks {

void* find_in_libcurl(const char* name) {
    void* const library = dlopen("libcurl.so.4", RTLD_NOW);
    void* const function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) throw std::runtime_error(std::string("webhooks need libcurl: ") + dlerror());
    return function;
}

const Libcurl& curl() {
    static const Libcurl functions;
    return functions;
}

}  // namespace spindrift::webhooks
