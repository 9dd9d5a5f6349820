#include "server/paging/huge_pages.hpp"

#include <linux/mman.h>
#include <sys/mman.h>

#include <set>
#include <vector>

namespace spindrift::paging {
namespace {

constexpr std::size_t least_ports = 2000;
constexpr std::uintptr_t huge_page = 2 << 20;
// Hundreds of books share a page, so a few of them find it.
constexpr std::size_t book_stride = 16;

std::set<std::uintptr_t> pages_of(const sim::World& world) {
    std::set<std::uintptr_t> pages;
    const auto note = [&]<class Record>(const std::vector<Record>& records) {
        const auto start = reinterpret_cast<std::uintptr_t>(records.data());
        const std::uintptr_t end = start + (records.size() * sizeof(Record));
        for (std::uintptr_t at = start; at < end; at += huge_page - (at % huge_page))
            pages.insert(at - (at % huge_page));
    };
    const auto note_with_books = [&](const auto& holders) {
        note(holders);
        for (std::size_t place = 0; place < holders.size(); place += book_stride) note(holders[place].book);
    };
    note_with_books(world.state.ports);
    note_with_books(world.state.ships);
    note(world.state.islands);
    note(world.state.motions);
    note(world.state.helms);
    note(world.derived.traffic.first);
    note(world.derived.coasts.starts);
    note(world.derived.coasts.islands);
    return pages;
}

}  // namespace

void ask_for_huge_pages(const sim::World& world, Move move) {
    if (world.state.ports.size() < least_ports) return;
    for (const std::uintptr_t page : pages_of(world)) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing reads through it
        madvise(reinterpret_cast<void*>(page), huge_page, move == Move::now ? MADV_COLLAPSE : MADV_HUGEPAGE);
    }
}

}  // namespace spindrift::paging
