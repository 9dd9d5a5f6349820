// What she has told the mate to do, and what came of her last absence.
#pragma once

#include "protocol/views/players.hpp"
#include "protocol/words/labels.hpp"
#include "sim/systems/players/absence.hpp"

namespace spindrift::protocol {

struct StandingOrdersView {
    const sim::World& world;
    const sim::Player& player;
    SPINDRIFT_VIEW(StandingOrders)
    FIELD(boldness) { return player.orders.boldness; }
    FIELD(bank_above, "The gold kept aboard. Null to bank nothing") { return player.orders.bank_above; }
    FIELD(lay_up_days, "Null for never") {
        const double days = lay_up_days(world.rules, player);
        return only_if(days >= 0, days);
    }
    FIELD(make_good, "Whether a mate who is behind trades on for a while") { return player.orders.make_good; }
    FIELD(keep_prizes) { return player.orders.keep_prizes; }
};

struct AccountLineView {
    sim::AccountHeading heading{};
    double gold = 0;
    SPINDRIFT_VIEW(AccountLine)
    FIELD(heading) { return heading; }
    FIELD(label) { return label_of(heading); }
    FIELD(gold, "Negative for what went out") { return gold; }
};

struct AbsenceView {
    const sim::World& world;
    const sim::Player& player;
    const sim::Absence& absence;
    bool over = absence.ended >= 0;
    SPINDRIFT_VIEW(Absence, "A spell under the mate or laid up. Its gold is all hers, in ships and in banks")
    FIELD(began_tick) { return absence.began; }
    FIELD(ended_tick, "Null until she gives her ship an order") { return only_if(over, absence.ended); }
    FIELD(days) { return rounded(sim::in_days((over ? absence.ended : world.now()) - absence.began), 1); }
    FIELD(calls, "At ports, by all her ships") { return absence.calls; }
    FIELD(ships_lost) { return absence.ships_lost; }
    FIELD(opening_gold) { return rounded(absence.opening_gold, 2); }
    FIELD(lines, "They add up to the change in her gold") {
        // It is the running balance that is rounded, so that no penny goes astray.
        std::vector<AccountLineView> lines;
        double balance = absence.opening_gold;
        for (const sim::AccountHeading heading : sim::every<sim::AccountHeading>) {
            const double before = rounded(balance, 2);
            balance += absence.lines[heading];
            const double gold = rounded(rounded(balance, 2) - before, 2);
            if (gold != 0) lines.push_back({heading, gold});
        }
        return lines;
    }
    FIELD(closing_gold) { return rounded(over ? absence.closing_gold : gold_of(world, player), 2); }
    FIELD(opening_worth) { return rounded(absence.opening_worth, 2); }
    FIELD(closing_worth) { return rounded(over ? absence.closing_worth : worth_of(world, player), 2); }
    FIELD(incidents, "The last twelve, oldest first") { return each<IncidentView>(absence.incidents); }
};

}  // namespace spindrift::protocol
