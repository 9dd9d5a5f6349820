#include "protocol/stream/newsdesk.hpp"

#include <algorithm>

#include "protocol/words/headline.hpp"

namespace spindrift::protocol {
namespace {

constexpr std::size_t page_length = 24;
constexpr std::size_t stories_an_edition = 2;
constexpr int staling = 2;
constexpr int lift_of_greatness = 40;

using Story = Newsdesk::Story;

auto weakest(std::vector<Story>& stories) {
    return std::min_element(stories.begin(), stories.end(),
                            [](const Story& a, const Story& b) { return a.standing < b.standing; });
}

// Keeps the order of arrival. False if the list is full of better.
bool admit(std::vector<Story>& stories, std::size_t room, const Entry& entry) {
    const int standing = entry.importance + (entry.great ? lift_of_greatness : 0);
    // An episode is one story, told by its latest turn.
    std::erase_if(stories, [&](const Story& story) {
        const Entry& told = story.entry;
        return entry.episode && told.episode && told.episode->id == entry.episode->id && !told.great;
    });
    if (stories.size() >= room) {
        const auto loser = weakest(stories);
        if (loser->standing > standing) return false;
        stories.erase(loser);
    }
    stories.push_back({entry, standing});
    return true;
}

}  // namespace

void Newsdesk::offer(const Entry& entry) {
    if (entry.importance < newsworthy) return;
    // An empty page, as after a restart, is filled at once.
    admit(offered_, page_.empty() ? page_length : stories_an_edition, entry);
}

void Newsdesk::withhold(const Redactions& redactions) {
    for (auto* stories : {&offered_, &page_}) {
        for (Story& story : *stories) redactions.withhold_in(story.entry);
    }
}

void Newsdesk::go_to_press() {
    for (const Story& offer : offered_) {
        if (!page_.empty() && offer.entry.seq <= page_.back().entry.seq) continue;
        if (!admit(page_, page_length, offer.entry)) continue;
        for (Story& story : page_) story.standing -= staling;
    }
    offered_.clear();
}

}  // namespace spindrift::protocol
