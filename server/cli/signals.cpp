#include "server/cli/signals.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <initializer_list>

#include "server/net/hangup.hpp"
#include "server/store/files.hpp"

namespace spindrift::cli {
namespace {

std::atomic<bool> stop_signalled = false;

void on_stop_signals(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, handler);
    if (net::heeds_hangup()) std::signal(SIGHUP, handler);
}

}  // namespace

void note_stop_signals() {
    on_stop_signals([](int) { stop_signalled = true; });
}

bool stop_was_signalled() {
    return stop_signalled;
}

void tidy_up_on_stop_signals() {
    on_stop_signals([](int number) {
        const int error_before = errno;
        store::remove_partial_file();
        std::signal(number, SIG_DFL);
        std::raise(number);
        errno = error_before;
    });
}

}  // namespace spindrift::cli
