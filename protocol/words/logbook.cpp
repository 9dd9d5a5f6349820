#include "protocol/words/logbook.hpp"

#include "protocol/words/voices.hpp"
#include "sim/core/random.hpp"

namespace spindrift::protocol {
namespace {

constexpr sim::EnumArray<Part, LogLine LogLines::*> lines{
    {&LogLines::port, &LogLines::other_port, &LogLines::ship, &LogLines::other_ship}};

// A mannerism in every entry would wear thin, so the lot decides, and routine gets fewer.
std::string in_voice(const Voice& voice, Mood mood, std::string_view wording, std::uint64_t lot) {
    const std::uint64_t manner = sim::mix(lot) % 8;
    const std::uint64_t choice = sim::mix(lot + 1);
    if (mood != Mood::last && manner < 2) return std::string(draw(voice.openings, choice)).append(wording);
    if (mood == Mood::plain && manner < 5) return std::string(wording);
    return std::string(wording).append(" ").append(draw(voice.remarks[mood], choice));
}

std::string handover(const Voice& voice, const sim::Keeper& keeper,
                     const std::optional<sim::Keeper>& predecessor) {
    if (!predecessor || predecessor->id == keeper.id) return {};
    Slots slots;
    slots.set_name("predecessor", predecessor->name);
    return slots.fill(draw(voice.handovers, sim::mix(predecessor->id.value))).value_or(Prose{}).text;
}

template <class Actor>
std::optional<sim::Keeper> keeper_of(const std::optional<Actor>& actor) {
    return actor && actor->keeper.id ? std::optional(actor->keeper) : std::nullopt;
}

}  // namespace

std::optional<sim::Keeper> keeper_in(const sim::Event& event, Part part) {
    if (part == Part::port) return keeper_of(event.port);
    if (part == Part::other_port) return keeper_of(event.other_port);
    return keeper_of(part == Part::ship ? event.ship : event.other_ship);
}

std::optional<LogEntry> log_entry(const sim::Event& event, Part part,
                                  const std::optional<sim::Keeper>& previous) {
    const auto keeper = keeper_in(event, part);
    if (!keeper) return std::nullopt;
    const Voice& voice = voice_of(*keeper);
    Slots slots = slots_of(event, voice.coin);
    slots.set("hands", std::string(voice.hands));
    slots.set("folk", std::string(voice.folk));

    const std::uint64_t lot = sim::mix(lot_of(event) + static_cast<std::uint64_t>(part));
    for (const Telling& telling : tellings()) {
        const LogLine& line = telling.logs.*lines[part];
        if (!telling.suits(event) || line.wording.empty()) continue;
        const std::string_view wording = draw(line.wording, lot);
        auto prose = slots.fill(in_voice(voice, line.mood, wording, lot));
        if (!prose) continue;
        // An event has one `former`, and it is this party's if this party speaks of it.
        const bool succeeds = event.former && wording.find("{former}") != std::string_view::npos;
        return LogEntry{*keeper, voice.name, handover(voice, *keeper, succeeds ? event.former : previous),
                        std::move(*prose)};
    }
    return std::nullopt;
}

}  // namespace spindrift::protocol
