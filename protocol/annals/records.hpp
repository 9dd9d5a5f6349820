// The sea's all-time records, and what may claim each.
#pragma once

#include "protocol/annals/ref.hpp"
#include "protocol/annals/toll.hpp"
#include "protocol/chronicle/entry.hpp"

namespace spindrift::protocol::annals {

SPINDRIFT_ENUM(RecordKind, richest_voyage, richest_haul, most_feared_pirate, greatest_hoard, longest_reign,
               largest_realm, longest_war, bloodiest_battle, greatest_sea_battle, widest_famine,
               widest_plague, deadliest_storm)

struct Claim {
    RecordKind record{};
    std::int64_t value = 0;
    Ref holder;
};

std::optional<Claim> claim_of(const sim::Event& event);
// `subject` is what the episode is of.
std::optional<Claim> claim_of(EpisodeKind kind, const Ref& episode, const std::optional<Ref>& subject,
                              const Toll& toll);

struct Holding {
    Claim claim;
    sim::Tick tick = 0;
    sim::Tick since_tick = 0;
    std::optional<std::int64_t> seq;
    std::optional<std::int64_t> beat;  // the value that the last holder had reached
};

std::string_view title_of(RecordKind record);
std::string_view unit_of(RecordKind record);
Prose tell_holding(const Holding& holding);
// Of one who took it from another.
Prose tell_new_record(const Holding& holding);

}  // namespace spindrift::protocol::annals
