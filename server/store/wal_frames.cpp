#include "server/store/wal_frames.hpp"

#include "server/store/database.hpp"

namespace spindrift::store {
namespace {

constexpr std::size_t wal_header_bytes = 32;
constexpr std::size_t page_size_at = 8;
constexpr std::size_t wal_salt_at = 16;
constexpr std::size_t wal_sums_at = 24;
constexpr std::size_t frame_header_bytes = 24;
constexpr std::size_t frame_salt_at = 8;
constexpr std::size_t frame_sums_at = 16;
constexpr std::size_t salt_bytes = 8;
constexpr std::uint32_t big_endian_magic = 0x377f0683;
constexpr std::uint32_t least_page_bytes = 512;
constexpr std::uint32_t most_page_bytes = 65536;

}  // namespace

WalFrames::WalFrames(const std::string& path)
    : file_(path, std::ios::binary), header_(read(wal_header_bytes)) {
    if (header_.empty()) return;
    add_to_sums(header_.substr(0, wal_sums_at));
    const std::uint32_t page_bytes = big_endian(header_, page_size_at);
    is_sound_ =
        sums_are_at(header_, wal_sums_at) && page_bytes >= least_page_bytes && page_bytes <= most_page_bytes;
}

bool WalFrames::next() {
    if (!is_sound_) return false;
    frame_ = read(frame_header_bytes + big_endian(header_, page_size_at));
    if (frame_.empty()) return false;
    add_to_sums(frame_.substr(0, frame_salt_at));
    add_to_sums(page());
    is_sound_ = frame_.substr(frame_salt_at, salt_bytes) == header_.substr(wal_salt_at, salt_bytes) &&
                sums_are_at(frame_, frame_sums_at);
    return is_sound_;
}

std::uint32_t WalFrames::page_number() const {
    return big_endian(frame_, 0);
}

std::string_view WalFrames::page() const {
    return std::string_view(frame_).substr(frame_header_bytes);
}

// Empty past the end.
std::string WalFrames::read(std::size_t count) {
    std::string bytes(count, '\0');
    return file_.read(bytes.data(), std::ssize(bytes)) ? bytes : "";
}

void WalFrames::add_to_sums(std::string_view bytes) {
    const bool is_big_endian = big_endian(header_, 0) == big_endian_magic;
    for (std::size_t word = 0; word < bytes.size() / 4; ++word) {
        const std::uint32_t value = big_endian(bytes, word * 4);
        sums_.at(word % 2) += (is_big_endian ? value : __builtin_bswap32(value)) + sums_.at(1 - (word % 2));
    }
}

bool WalFrames::sums_are_at(std::string_view bytes, std::size_t at) const {
    return sums_ == std::array{big_endian(bytes, at), big_endian(bytes, at + 4)};
}

}  // namespace spindrift::store
