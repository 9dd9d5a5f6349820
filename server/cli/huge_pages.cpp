// A large sea's ships, ports and grids span more pages than the processor can keep track of. So large blocks
// ask for huge pages, which most systems give only when asked.
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

// The sanitizers need their own allocator.
#ifdef NDEBUG

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    constexpr std::size_t huge_page = 2 << 20;
    void* block = nullptr;
    if (bytes < huge_page) {
        block = std::malloc(std::max<std::size_t>(bytes, 1));
    } else if (posix_memalign(&block, huge_page, bytes) == 0) {
        // Only advice: where it is refused, the block serves as well on small pages.
        madvise(block, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}

#endif
