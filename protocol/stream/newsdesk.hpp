// Chooses the news. A large or fast sea has far more to tell than anyone can read, so the front page is
// short, takes few stories at a time, and gives way to the weightier and the fresher.
#pragma once

#include <span>
#include <vector>

#include "protocol/chronicle/entry.hpp"
#include "protocol/chronicle/redaction.hpp"

namespace spindrift::protocol {

class Newsdesk {
public:
    void offer(const Entry& entry);

    // Moves the best of what was offered onto the page, and forgets the rest.
    void go_to_press();
    void withhold(const Redactions& redactions);

    struct Story {
        Entry entry;
        int standing = 0;  // its importance, less a little for each story printed since
    };

    // Oldest first.
    [[nodiscard]] std::span<const Story> page() const { return page_; }

private:
    std::vector<Story> offered_;
    std::vector<Story> page_;
};

}  // namespace spindrift::protocol
