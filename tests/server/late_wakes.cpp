// For LD_PRELOAD. While a file named `asleep` is in the working folder, no timed wait ends. The tick thread
// waits so between beats, and the network's does not.
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

extern "C" int pthread_cond_clockwait(pthread_cond_t* cond, pthread_mutex_t* mutex, clockid_t clock_id,
                                      const timespec* abstime) {
    static const auto real =
        reinterpret_cast<decltype(&pthread_cond_clockwait)>(dlsym(RTLD_NEXT, "pthread_cond_clockwait"));
    const int result = real(cond, mutex, clock_id, abstime);
    while (access("asleep", F_OK) == 0) {
        pthread_mutex_unlock(mutex);
        usleep(10'000);
        pthread_mutex_lock(mutex);
    }
    return result;
}
