// What ports and realms both have: flows of gold, and modifiers.
#pragma once

#include "protocol/views/parts.hpp"

namespace spindrift::protocol {

struct FlowView {
    sim::Flow flow{};
    std::int64_t today = 0;
    std::int64_t yesterday = 0;
    SPINDRIFT_VIEW(DailyFlow, "A gain or a loss from the ledger. The day turns at the port's own hour")
    FIELD(flow) { return flow; }
    FIELD(label) { return label_of(flow); }
    FIELD(today) { return today; }
    FIELD(yesterday) { return yesterday; }
};

inline std::vector<FlowView> flows_of(const sim::Account& account) {
    std::vector<FlowView> flows;
    for (const sim::Flow flow : sim::every<sim::Flow>) {
        const FlowView view{flow, whole(account.today[flow]), whole(account.yesterday[flow])};
        if (view.today != 0 || view.yesterday != 0) flows.push_back(view);
    }
    return flows;
}

struct EffectView {
    const sim::Effect& effect;
    SPINDRIFT_VIEW()
    FIELD(stat) { return effect.stat; }
    FIELD(amount) { return rounded(effect.amount, 4); }
    FIELD(text) { return describe(effect); }
};

struct ModifierView {
    const sim::World& world;
    const sim::Modifier& modifier;
    SPINDRIFT_VIEW(Modifier)
    FIELD(name) { return modifier.name; }
    FIELD(source) { return modifier.source; }
    FIELD(until, "A tick") { return deadline(modifier.until); }
    FIELD(effects) { return each<EffectView>(modifier.effects); }
    FIELD(special, "What a garrison or a festival does beside its effects") {
        const std::string special = describe_special(world.rules, modifier);
        return only_if(!special.empty(), special);
    }
};

}  // namespace spindrift::protocol
