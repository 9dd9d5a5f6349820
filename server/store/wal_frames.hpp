// Reads a write-ahead log without playing it: https://sqlite.org/fileformat.html#the_write_ahead_log
#pragma once

#include <array>
#include <cstdint>
#include <fstream>
#include <string>

namespace spindrift::store {

class WalFrames {
public:
    explicit WalFrames(const std::string& path);

    // As SQLite does, it stops at the first frame that is torn, or left over from before the last fold.
    bool next();

    // Empty if there is no log.
    [[nodiscard]] const std::string& header() const { return header_; }
    [[nodiscard]] std::uint32_t page_number() const;
    [[nodiscard]] std::string_view page() const;

private:
    std::string read(std::size_t count);
    void add_to_sums(std::string_view bytes);
    [[nodiscard]] bool sums_are_at(std::string_view bytes, std::size_t at) const;

    std::ifstream file_;
    std::string header_;
    std::string frame_;
    std::array<std::uint32_t, 2> sums_{};
    bool is_sound_ = false;
};

}  // namespace spindrift::store
