// What the host has to say to everyone who watches.
#pragma once

#include <string>
#include <vector>

#include "protocol/chronicle/entry.hpp"
#include "protocol/records/view.hpp"

namespace spindrift::protocol {

struct About {
    std::string name;
    std::string description;
    SPINDRIFT_FIELDS(name, description)
};

struct Announcement {
    std::int64_t seq = 0;
    std::int64_t tick = 0;
    std::string text;
    SPINDRIFT_VIEW(Announcement)
    FIELD(seq, "Of its entry in the chronicle") { return seq; }
    FIELD(tick) { return tick; }
    FIELD(text) { return text; }
};

struct Billboard {
    static constexpr std::size_t most_announcements = 3;

    About about;
    std::vector<Announcement> announcements;  // the latest, oldest first

    // Takes no notice of any other kind of entry.
    void post(const Entry& entry);
};

}  // namespace spindrift::protocol
