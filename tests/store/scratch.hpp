#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace spindrift::store {

// A temporary folder, which goes with all that is in it.
class Scratch {
public:
    Scratch()
        : folder_(std::filesystem::canonical(std::filesystem::temp_directory_path()) / "spindrift-XXXXXX") {
        if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder_); }

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] std::string world() const { return folder_ + "/world.db"; }

private:
    std::string folder_;
};

}  // namespace spindrift::store
