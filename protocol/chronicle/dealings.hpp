// A player's dealings in one call at a quay, which the chronicle keeps as one entry however many orders she
// gave. Its `kind`, `good`, `amount` and `gold` are those of one line, so it also reads as a plain event.
#pragma once

#include <span>
#include <string_view>

#include "protocol/chronicle/entry.hpp"
#include "protocol/words/prose.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol {

inline constexpr std::array dealing_kinds{
    sim::EventKind::cargo_sold,    sim::EventKind::reward_paid, sim::EventKind::cargo_bought,
    sim::EventKind::stores_bought, sim::EventKind::guns_bought, sim::EventKind::yard_paid,
    sim::EventKind::crew_paid,     sim::EventKind::loan_repaid, sim::EventKind::goods_stored,
    sim::EventKind::goods_loaded,  sim::EventKind::shares_sold, sim::EventKind::shares_bought,
    sim::EventKind::withdrawn,     sim::EventKind::borrowed,    sim::EventKind::bank_repaid,
    sim::EventKind::deposited};

bool is_dealing(std::string_view kind);

// The sum of her orders of one kind, in one good.
struct Dealing {
    sim::EventKind kind{};
    std::optional<sim::Good> good;
    double amount = 0;
    double gold = 0;
    SPINDRIFT_FIELDS(kind, good, amount, gold)

    [[nodiscard]] bool counts(const sim::Event& event) const {
        return kind == event.kind && good == event.good;
    }
};

// What an entry has absorbed, by the names that its `data` gives. All is empty if it has absorbed nothing.
struct Folding {
    std::int64_t replaces = 0;
    std::int64_t first_seq = 0;
    std::vector<Dealing> dealings;
    SPINDRIFT_FIELDS(replaces, first_seq, dealings)
};

Folding folding_of(const Entry& entry);

// The later, with the lines of both.
Entry folded_together(const Entry& earlier, const Entry& later);
// Whether the entry accounts for the event that had that seq.
bool accounts_for(const Entry& entry, const sim::Event& event, std::int64_t seq);
// The entry as it would be had its event been this one, with all that it has absorbed. It is led by a line
// of one of those kinds, if it has any.
Entry told_again(const Entry& entry, const sim::Event& event, std::span<const sim::EventKind> kinds);

// What they added to her purse, or if negative took from it.
double purse_change(std::span<const Dealing> dealings);
// "sold 3 tons of ale for 90 gold; paid 12 gold for stores", in place of {dealings}.
Prose tell_dealings(const sim::Event& event, std::span<const Dealing> dealings, std::string_view wording,
                    std::string_view coin);

}  // namespace spindrift::protocol
