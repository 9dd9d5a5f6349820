#include "protocol/chronicle/dealings.hpp"

#include <algorithm>

#include "protocol/chronicle/event_view.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/kinds.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/telling.hpp"

namespace spindrift::protocol {
namespace {

Dealing dealing_in(const sim::Event& event) {
    return {event.kind, event.good, event.amount, event.gold};
}

double gain_from(const Dealing& dealing) {
    return declaration_of(dealing.kind).gold.to_ship * dealing.gold;
}

std::string clause_for(const Dealing& dealing, std::string_view coin) {
    using enum sim::EventKind;
    const std::string gold = measured(dealing.gold, coin);
    const std::string good = dealing.good ? spaced(name_of(*dealing.good)) : "";
    const std::string cargo = joined({counted(dealing.amount, "ton", "tons"), good}, " of ");
    const std::string shares = counted(dealing.amount, "share", "shares") + " in the " +
                               std::string(workshop_name(dealing.good.value_or(sim::Good{})));
    switch (dealing.kind) {
        case cargo_sold:
            return joined({"sold " + cargo, gold}, " for ");
        case cargo_bought:
            return joined({"bought " + cargo, gold}, " for ");
        case reward_paid:
            return joined({"earned a reward", gold}, " of ") + " on a contract for " + good;
        case stores_bought:
            return joined({"took in stores", gold}, " for ");
        case guns_bought:
            return joined({"took in guns", gold}, " for ");
        case yard_paid:
            return joined({"paid the yard", gold, "for repairs"});
        case crew_paid:
            return joined({"paid the crew", gold});
        case goods_stored:
            return "stored " + cargo;
        case goods_loaded:
            return "took " + cargo + " out of store";
        case shares_sold:
            return joined({"sold " + shares, gold}, " for ");
        case shares_bought:
            return joined({"bought " + shares, gold}, " for ");
        case withdrawn:
            return joined({"drew", gold, "on the bank"});
        case borrowed:
            return joined({"borrowed", gold, "from the bank"});
        case bank_repaid:
            return joined({"repaid the bank", gold});
        case deposited:
            return joined({"made a deposit", gold}, " of ");
        default:
            return joined({"paid", gold, "toward a loan"});
    }
}

// The largest line leads, of those that moved her purse the way that the whole did.
Entry entry_of_dealings(sim::Event event, std::int64_t seq, const Folding& folding,
                        std::span<const sim::EventKind> kinds) {
    const bool gained = purse_change(folding.dealings) > 0;
    const Dealing lead = std::ranges::max(folding.dealings, {}, [&](const Dealing& dealing) {
        return std::tuple{std::ranges::count(kinds, dealing.kind) > 0, (gain_from(dealing) > 0) == gained,
                          dealing.gold};
    });
    event.kind = lead.kind;
    event.good = lead.good;
    event.amount = lead.amount;
    event.gold = lead.gold;
    Entry entry = entry_of(event, seq);
    entry.data = to_json_text(EventDataView{event, folding});
    if (folding.dealings.size() == 1) return entry;
    Prose prose = tell_dealings(event, folding.dealings, "{captain} dealt at {port}: {dealings}.", "gold");
    if (prose.text.empty()) return entry;
    entry.links = to_json_text(each<LinkView>(prose.links));
    entry.text = std::move(prose.text);
    return entry;
}

}  // namespace

bool is_dealing(std::string_view kind) {
    return std::ranges::any_of(dealing_kinds,
                               [&](sim::EventKind dealing) { return name_of(dealing) == kind; });
}

Folding folding_of(const Entry& entry) {
    Folding folding;
    if (is_dealing(entry.kind))
        patch_from_text(mutable_value_of(folding), entry.data, "data", {.lenient = true});
    return folding;
}

Entry folded_together(const Entry& earlier, const Entry& later) {
    Folding folding = folding_of(earlier);
    std::vector<Dealing>& lines = folding.dealings;
    if (lines.empty()) {
        lines = {dealing_in(event_of(earlier))};
        folding.first_seq = earlier.seq;
    }
    folding.replaces = earlier.seq;
    const sim::Event event = event_of(later);
    const auto line =
        std::ranges::find_if(lines, [&](const Dealing& dealing) { return dealing.counts(event); });
    if (line == lines.end()) {
        lines.push_back(dealing_in(event));
    } else {
        line->amount += event.amount;
        line->gold += event.gold;
    }
    return entry_of_dealings(event, later.seq, folding, {});
}

bool accounts_for(const Entry& entry, const sim::Event& event, std::int64_t seq) {
    const Folding folding = folding_of(entry);
    if (folding.dealings.empty())
        return entry.seq == seq && entry.tick == event.tick && entry.kind == name_of(event.kind);
    return folding.first_seq <= seq &&
           (seq < entry.seq ? event.tick <= entry.tick : event.tick == entry.tick) &&
           std::ranges::any_of(folding.dealings,
                               [&](const Dealing& dealing) { return dealing.counts(event); });
}

Entry told_again(const Entry& entry, const sim::Event& event, std::span<const sim::EventKind> kinds) {
    const Folding folding = folding_of(entry);
    return folding.dealings.empty() ? entry_of(event, entry.seq)
                                    : entry_of_dealings(event, entry.seq, folding, kinds);
}

double purse_change(std::span<const Dealing> dealings) {
    double change = 0;
    for (const Dealing& dealing : dealings) change += gain_from(dealing);
    return change;
}

Prose tell_dealings(const sim::Event& event, std::span<const Dealing> dealings, std::string_view wording,
                    std::string_view coin) {
    std::string clauses;
    for (const sim::EventKind kind : dealing_kinds) {
        for (const Dealing& dealing : dealings) {
            if (dealing.kind == kind) clauses = joined({clauses, clause_for(dealing, coin)}, "; ");
        }
    }
    Slots slots = slots_of(event, coin);
    slots.set("dealings", std::move(clauses));
    return slots.fill(wording).value_or(Prose{});
}

}  // namespace spindrift::protocol
