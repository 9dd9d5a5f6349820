#include "protocol/annals/records.hpp"

#include "protocol/annals/deeds.hpp"
#include "protocol/annals/phrases.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"

namespace spindrift::protocol::annals {
namespace {

struct RecordWords {
    std::string_view title;
    std::string_view one;
    std::string_view many;
    std::string_view feat;
};

// clang-format off
constexpr auto record_words = glossary<RecordKind, RecordWords>({
    {RecordKind::richest_voyage, {"Richest voyage", "gold", "gold", "{holder} cleared {value} on a voyage that ended on day {day}."}},
    {RecordKind::richest_haul, {"Richest haul", "gold", "gold", "{holder} carried off {value} at one stroke on day {day}."}},
    {RecordKind::most_feared_pirate, {"Most feared pirate", "raid, robbery, prize or sinking", "raids, robberies, prizes and sinkings", "{holder} had {value} to answer for by day {day}."}},
    {RecordKind::greatest_hoard, {"Greatest hoard", "gold", "gold", "{holder} was caught with {value} on day {day}."}},
    {RecordKind::longest_reign, {"Longest reign", "day", "days", "{holder} had ruled for {value} by day {day}."}},
    {RecordKind::largest_realm, {"Largest realm", "port", "ports", "{holder} held {value} on day {day}."}},
    {RecordKind::longest_war, {"Longest war", "day", "days", "{holder} ended on day {day}, after {value}."}},
    {RecordKind::bloodiest_battle, {"Bloodiest battle", "dead", "dead", "the fighting at {holder} on day {day} left {value}."}},
    {RecordKind::greatest_sea_battle, {"Costliest sea battle", "ship", "ships", "the battle off {holder} on day {day} cost {value}."}},
    {RecordKind::widest_famine, {"Widest famine", "port", "ports", "{holder} had struck {value} by day {day}."}},
    {RecordKind::widest_plague, {"Widest plague", "port", "ports", "{holder} had reached {value} by day {day}."}},
    {RecordKind::deadliest_storm, {"Deadliest storm", "ship", "ships", "storm {holder} had sunk {value} by day {day}."}},
});
// clang-format on

struct ClaimRule {
    sim::EventKind kind{};
    RecordKind record{};
    Count count{};
    sim::Part part{};
    bool is_personal = false;  // so that it is held by that party's keeper
};

constexpr auto claim_rules = std::to_array<ClaimRule>({
    {sim::EventKind::rich_voyage, RecordKind::richest_voyage, Count::gold, sim::Part::ship, true},
    {sim::EventKind::plunder, RecordKind::richest_haul, Count::gold, sim::Part::ship, true},
    {sim::EventKind::raid, RecordKind::richest_haul, Count::gold, sim::Part::ship, true},
    {sim::EventKind::scandal, RecordKind::greatest_hoard, Count::gold, sim::Part::port, true},
    {sim::EventKind::war_ended, RecordKind::longest_war, Count::amount, sim::Part::war},
    {sim::EventKind::land_battle, RecordKind::bloodiest_battle, Count::amount, sim::Part::port},
    {sim::EventKind::sea_battle, RecordKind::greatest_sea_battle, Count::amount, sim::Part::port},
});

}  // namespace

std::optional<Claim> claim_of(const sim::Event& event) {
    for (const ClaimRule& rule : claim_rules) {
        if (rule.kind != event.kind) continue;
        const auto party = party_in(event, rule.part);
        if (!party || (rule.is_personal && !party->keeper)) continue;
        return Claim{rule.record, count_in(event, rule.count),
                     rule.is_personal ? ref_of(*party->keeper) : ref_of(*party)};
    }
    return std::nullopt;
}

std::optional<Claim> claim_of(EpisodeKind kind, const Ref& episode, const std::optional<Ref>& subject,
                              const Toll& toll) {
    using enum Tally;
    if (kind == EpisodeKind::famine) return Claim{RecordKind::widest_famine, toll[ports_struck], episode};
    if (kind == EpisodeKind::plague) return Claim{RecordKind::widest_plague, toll[ports_struck], episode};
    if (!subject) return std::nullopt;
    if (kind == EpisodeKind::storm) return Claim{RecordKind::deadliest_storm, toll[wrecks], *subject};
    if (kind != EpisodeKind::career) return std::nullopt;
    return Claim{RecordKind::most_feared_pirate,
                 toll[raids] + toll[ships_robbed] + toll[prizes] + toll[ships_sunk], *subject};
}

std::string_view title_of(RecordKind record) {
    return record_words[record].title;
}

std::string_view unit_of(RecordKind record) {
    return record_words[record].many;
}

Prose tell_holding(const Holding& holding) {
    const RecordWords& words = record_words[holding.claim.record];
    Slots slots;
    set_ref(slots, "holder", holding.claim.holder);
    slots.set("value", counted(static_cast<double>(holding.claim.value), words.one, words.many));
    slots.set("day", day_text(holding.tick));
    return say(slots, words.feat);
}

Prose tell_new_record(const Holding& holding) {
    Prose prose{std::string(title_of(holding.claim.record)) + ". "};
    prose += tell_holding(holding);
    prose.text += " The old mark was " + whole_text(static_cast<double>(holding.beat.value_or(0))) + ".";
    return prose;
}

}  // namespace spindrift::protocol::annals
