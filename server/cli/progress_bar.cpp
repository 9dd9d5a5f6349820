#include "server/cli/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace spindrift::cli {

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (drawn_ != began_) std::cerr << "\r\x1b[K";
}

void ProgressBar::show(double share_done) {
    const auto now = std::chrono::steady_clock::now();
    if (!on_terminal_ || share_done <= 0 || now - drawn_ < std::chrono::milliseconds(100)) return;
    drawn_ = now;
    constexpr int width = 30;
    const double share = std::min(share_done, 1.0);
    const double seconds_left = std::chrono::duration<double>(now - began_).count() * (1 - share) / share;
    std::cerr << fmt::format("\r{} [{:<{}}] {:3.0f}%, {:.0f} s left\x1b[K", label_,
                             std::string(static_cast<std::size_t>(share * width), '#'), width, share * 100,
                             seconds_left);
}

}  // namespace spindrift::cli
