#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

namespace spindrift {

inline std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

}  // namespace spindrift
