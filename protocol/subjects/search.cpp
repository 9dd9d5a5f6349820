#include "protocol/subjects/search.hpp"

#include <algorithm>

#include "protocol/records/unicode.hpp"
#include "protocol/subjects/kinds.hpp"

namespace spindrift::protocol {
namespace {

// From best to worst.
enum class Fit : std::uint8_t { whole, start, word, within, none };

Fit fit_of(std::string_view written, std::string_view needle) {
    const std::string name = search_form(written);
    Fit best = Fit::none;
    for (std::size_t at = name.find(needle); at != std::string::npos; at = name.find(needle, at + 1)) {
        if (at == 0) return name.size() == needle.size() ? Fit::whole : Fit::start;
        if (name[at - 1] == ' ') return Fit::word;
        best = Fit::within;
    }
    return best;
}

// A given name is no closer a fit than a family name.
Fit fit_of_person(std::string_view name, std::string_view needle) {
    const Fit fit = fit_of(name, needle);
    return fit == Fit::start ? Fit::word : fit;
}

// In the order of its fields: the closest fit, then a name before its keeper's, then by kind.
struct Match {
    Fit fit{};
    bool by_keeper = false;
    sim::Subject subject;

    auto operator<=>(const Match&) const = default;
};

}  // namespace

std::string needle_of(std::string_view text) {
    const std::string needle = search_form(text);
    // Prose puts "the" before a ship's name.
    return needle.starts_with("the ") ? needle.substr(4) : needle;
}

std::vector<MatchView> search_names(const sim::World& world, std::string_view text, std::size_t limit) {
    const std::string needle = needle_of(text);
    if (needle.empty()) return {};
    std::vector<Match> matches;
    for (const SubjectType& type : subject_types()) {
        for (const auto& [id, name, keeper] : type.roll(world)) {
            const Match match = std::min(Match{fit_of(name, needle), false, {type.kind, id}},
                                         Match{fit_of_person(keeper, needle), true, {type.kind, id}});
            if (match.fit != Fit::none) matches.push_back(match);
        }
    }
    std::vector<Match> best(std::min(limit, matches.size()));
    std::partial_sort_copy(matches.begin(), matches.end(), best.begin(), best.end());
    return each(best, [&](const Match& match) {
        const sim::Subject subject = match.subject;
        const Glance glance = subject_type(subject.kind).glance(world, subject.id).value();
        return MatchView{static_cast<LinkKind>(subject.kind),
                         subject.id,
                         std::string(glance.name),
                         glance.motion.position,
                         glance.sort,
                         glance.keeper};
    });
}

}  // namespace spindrift::protocol
