#include "tests/protocol/truth/audit.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::protocol {
namespace {

bool fits(std::string_view pattern, std::string_view text, std::vector<std::string>& parts) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == text;
    if (!text.starts_with(pattern.substr(0, star))) return false;
    pattern.remove_prefix(star + 1);
    text.remove_prefix(star);
    const std::string_view next = pattern.substr(0, pattern.find('*'));
    for (auto end = text.find(next); end != std::string_view::npos; end = text.find(next, end + 1)) {
        parts.emplace_back(text.substr(0, end));
        if (fits(pattern, text.substr(end), parts)) return true;
        parts.pop_back();
    }
    return false;
}

}  // namespace

double Said::number(std::size_t part) const {
    std::string digits = parts.at(part);
    std::erase(digits, ',');
    return std::stod(digits);
}

bool Said::gives(std::size_t part, double value, double step) const {
    return std::abs(number(part) - value) <= step * 0.5001;
}

void Audit::require(std::span<const Claim> claims) {
    for (const Claim& claim : claims) checks_[std::string(claim.pattern)];
}

void Audit::require(std::initializer_list<const char*> kinds) {
    for (const char* kind : kinds) checks_[kind];
}

void Audit::note(const std::string& kind, bool holds, const sim::World& world, std::string_view text) {
    Checks& checks = checks_[kind];
    ++checks.made;
    if (holds || checks.failed++ > 0) return;
    checks.first_failure = "seed " + std::to_string(world.state.seed) + ", tick " +
                           std::to_string(world.now()) + ": " + std::string(text);
}

bool Audit::judge(std::span<const Claim> claims, std::string_view text, Said said) {
    bool all_held = true;
    while (!text.empty()) {
        const std::size_t stop = text.find(". ");
        const std::string_view sentence = text.substr(0, stop == std::string_view::npos ? stop : stop + 1);
        text.remove_prefix(std::min(text.size(), sentence.size() + 1));
        said.parts.clear();
        const auto claim = std::ranges::find_if(
            claims, [&](const Claim& one) { return fits(one.pattern, sentence, said.parts); });
        const bool holds = claim != claims.end() && claim->holds(said);
        note(claim == claims.end() ? "a sentence with no check" : std::string(claim->pattern), holds,
             said.world, sentence);
        all_held = all_held && holds;
    }
    return all_held;
}

std::string Audit::faults() const {
    std::string faults;
    for (const auto& [kind, checks] : checks_) {
        if (checks.made == 0) faults += "never checked: " + kind + "\n";
        if (checks.failed == 0) continue;
        faults += "false " + std::to_string(checks.failed) + " times in " + std::to_string(checks.made) +
                  ": " + kind + " (" + checks.first_failure + ")\n";
    }
    return faults;
}

}  // namespace spindrift::protocol
