#include "protocol/words/logbook.hpp"

#include <algorithm>

#include "protocol/words/headline.hpp"
#include "protocol/words/kinds.hpp"
#include "protocol/words/voices.hpp"
#include "sim/core/random.hpp"

namespace spindrift::protocol {
namespace {

using sim::Part;

// A mannerism in every entry would wear thin, so the lot decides, and routine gets fewer.
std::string in_voice(const Voice& voice, Mood mood, std::string_view wording, std::uint64_t lot) {
    const std::uint64_t manner = sim::mix(lot) % 8;
    const std::uint64_t choice = sim::mix(lot + 1);
    if (mood != Mood::last && manner < 2) return std::string(draw(voice.openings, choice)).append(wording);
    if (mood == Mood::plain && manner < 5) return std::string(wording);
    return std::string(wording).append(" ").append(draw(voice.remarks[mood], choice));
}

Prose handover(const Voice& voice, const sim::Keeper& keeper, const std::optional<sim::Keeper>& predecessor) {
    if (!predecessor || predecessor->id == keeper.id) return {};
    Slots slots;
    slots.set_person("predecessor", predecessor->name, predecessor->id);
    return slots.fill(draw(voice.handovers, sim::mix(predecessor->id.value))).value_or(Prose{});
}

// The first wording for that part that `tell` can make something of.
template <class Tell>
std::optional<LogEntry> first_told(const sim::Event& event, Part part, Tell tell) {
    const std::uint64_t lot = sim::mix(lot_of(event) + static_cast<std::uint64_t>(part));
    for (const Telling& telling : tellings()) {
        if (!telling.suits(event)) continue;
        const LogLine line = telling.logs.of(part);
        if (line.wording.empty()) continue;
        if (auto entry = tell(line.mood, draw(line.wording, lot), lot)) return entry;
    }
    return std::nullopt;
}

std::optional<LogEntry> told_plainly(const sim::Event& event, Part part) {
    // Nobody keeps a war's log, so it is what the chronicle says.
    if (part == Part::war || part == Part::crisis) return LogEntry{.prose = headline(event)};
    const Slots slots = slots_of(event, "gold");
    return first_told(event, part, [&](Mood, std::string_view wording, std::uint64_t) {
        auto prose = slots.fill(wording);
        return prose ? std::optional(LogEntry{.prose = std::move(*prose)}) : std::nullopt;
    });
}

}  // namespace

std::optional<sim::Keeper> keeper_in(const sim::Event& event, Part part) {
    for (const sim::Party& party : parties_of(event)) {
        if (party.part == part) return party.keeper;
    }
    return std::nullopt;
}

std::optional<LogEntry> log_entry(const sim::Event& event, Part part,
                                  const std::optional<sim::Keeper>& previous) {
    const auto keeper = keeper_in(event, part);
    if (!keeper) {
        // A port or a ship that is named without her keeper was not there to write.
        const bool unkept = std::ranges::count(event.others, part, &sim::Party::part) > 0;
        return unkept ? told_plainly(event, part) : std::nullopt;
    }
    const Voice& voice = voice_of(*keeper);
    Slots slots = slots_of(event, voice.coin);
    slots.set("hands", std::string(voice.hands));
    slots.set("folk", std::string(voice.folk));
    return first_told(
        event, part, [&](Mood mood, std::string_view wording, std::uint64_t lot) -> std::optional<LogEntry> {
            auto prose = slots.fill(in_voice(voice, mood, wording, lot));
            if (!prose) return std::nullopt;
            // An event has one `former`, and it is this party's if this party speaks of it.
            const bool succeeds = event.former && wording.find("{former}") != std::string_view::npos;
            return LogEntry{keeper, voice.name, handover(voice, *keeper, succeeds ? event.former : previous),
                            std::move(*prose)};
        });
}

}  // namespace spindrift::protocol
