// Standard input and output, whether a person or a pipe is at the other end.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spindrift::sail {

class Line;

// One line of output. Control characters are dropped, so no name can drive the terminal.
void say(std::string_view text);

class Keyboard {
public:
    // Prompts a person, and keeps the line alive until there is something to read. Nothing at the end.
    std::optional<std::string> read(Line& line);
    // Whether a person has typed ahead. A script's next line waits its turn.
    [[nodiscard]] bool interrupts() const;

private:
    std::string unread_;
    bool ended_ = false;
};

}  // namespace spindrift::sail
