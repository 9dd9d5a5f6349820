#include "server/clients/sail/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <iostream>

#include "protocol/records/bad_input.hpp"
#include "server/clients/sail/line.hpp"

namespace spindrift::sail {
namespace {

constexpr std::size_t longest_line = 4096;
// A CRLF makes a blank line, which is passed over like any other.
constexpr std::string_view line_ends = "\r\n";

bool is_person() {
    return isatty(STDIN_FILENO) == 1;
}

bool has_input() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0;
}

}  // namespace

void say(std::string_view text) {
    std::string shown(text);
    std::erase_if(shown, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; });
    std::cout << shown << '\n' << std::flush;
}

std::optional<std::string> Keyboard::read(Line& line) {
    if (is_person()) std::cout << "> " << std::flush;
    while (!ended_ && unread_.find_first_of(line_ends) == std::string::npos) {
        if (unread_.size() > longest_line)
            throw protocol::BadInput("a command may have at most " + std::to_string(longest_line) + " bytes");
        while (!has_input()) line.listen(std::chrono::milliseconds(30));
        std::array<char, longest_line> bytes{};
        const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
        ended_ = count <= 0;
        if (!ended_) unread_.append(bytes.data(), static_cast<std::size_t>(count));
        if (unread_.find('\0') != std::string::npos)
            throw protocol::BadInput("the script has zero bytes, as UTF-16 does; save it as UTF-8");
    }
    if (unread_.empty()) return std::nullopt;
    std::string command = unread_.substr(0, unread_.find_first_of(line_ends));
    unread_.erase(0, command.size() + 1);
    return command;
}

bool Keyboard::interrupts() const {
    return is_person() && (!unread_.empty() || has_input());
}

}  // namespace spindrift::sail
