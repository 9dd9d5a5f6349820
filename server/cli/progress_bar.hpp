#pragma once

#include <chrono>
#include <string>

namespace spindrift::cli {

// Drawn on stderr if that is a terminal, and rubbed out at the end.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share_done);

private:
    std::string label_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point drawn_ = began_;
};

}  // namespace spindrift::cli
