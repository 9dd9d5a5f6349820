#include "server/runtime/news.hpp"

#include <algorithm>

#include "protocol/stream/billboard.hpp"
#include "protocol/words/headline.hpp"

namespace spindrift::host {

std::vector<protocol::Entry> news_up_to(store::Reader& reader, std::int64_t last_seq) {
    constexpr int entries = 300;
    std::vector<protocol::Entry> news =
        reader
            .events({.least_importance = protocol::newsworthy, .before_seq = last_seq + 1, .limit = entries})
            .items;
    const store::EventPage older =
        reader.events({.kinds = {std::string(name_of(sim::EventKind::announcement))},
                       .before_seq = news.empty() ? last_seq + 1 : news.back().seq,
                       .limit = protocol::Billboard::most_announcements});
    news.insert(news.end(), older.items.begin(), older.items.end());
    std::ranges::reverse(news);
    return news;
}

}  // namespace spindrift::host
