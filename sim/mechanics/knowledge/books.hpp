// Knowledge travels only by hull: a ship notes what she sees, and tells the ports where she calls.
#pragma once

#include "sim/state/allegiance.hpp"

namespace spindrift::sim {

// Null if the book has nothing on that port.
const Report* find_report(const Book& book, PortId port);

inline bool has_prices(const Report& report) {
    return report.prices[Good::food] != 0;
}

constexpr double from_tally(std::uint8_t tally) {
    return squared(tally / 4.0);
}

// What a report is taken to mean today. As it ages, each figure fades toward what is assumed of strangers.
class Belief {
public:
    Belief(const World& world, const Report* report);

    [[nodiscard]] double price(Good good) const {
        return rules_->goods[good].base_price * lerp(1, report_->prices[good] * (1.0 / 64), price_trust_);
    }
    // Nobody guesses at a hull on the slip, unless she knows of the yard.
    [[nodiscard]] double will_sell(Good good) const {
        const double guess = good != Good::ships ? rules_->knowledge.guessed_lot : makes(good) ? 1 : 0;
        return lerp(guess, from_tally(report_->stocks[good]), tally_trust_);
    }
    [[nodiscard]] double will_buy(Good good) const {
        return lerp(rules_->knowledge.guessed_lot, from_tally(report_->wants[good]), tally_trust_);
    }
    [[nodiscard]] bool ruin() const { return report_->ruin; }
    [[nodiscard]] double danger() const { return report_->danger * (1.0 / 255) * fact_trust_; }
    [[nodiscard]] double prosperity() const {
        return lerp(0.5, report_->prosperity * (1.0 / 255), fact_trust_);
    }
    [[nodiscard]] double lawlessness() const {
        return lerp(0.2, report_->lawlessness * (1.0 / 255), fact_trust_);
    }
    [[nodiscard]] double food_days() const { return lerp(3, report_->food * (1.0 / 8), fact_trust_); }
    [[nodiscard]] double crowding() const { return lerp(0.9, report_->crowding * (1.0 / 128), fact_trust_); }
    [[nodiscard]] bool haven() const { return report_->haven; }
    [[nodiscard]] bool festival() const {
        return report_->festival && price_age_ < days(rules_->policy.festival_days);
    }
    [[nodiscard]] bool contract_for(Good good) const {
        return report_->contract == good && price_age_ < days(rules_->market.contract_days);
    }
    // When the prices were seen, or -1 if they are a guess.
    [[nodiscard]] Tick priced() const { return has_prices(*report_) ? report_->priced : -1; }
    [[nodiscard]] bool makes(Good good) const;

private:
    const Rules* rules_;
    const Report* report_;
    Tick price_age_ = never;
    double price_trust_ = 0;
    double tally_trust_ = 0;
    double fact_trust_ = 0;
};

inline Belief belief_of(const World& world, const Book& book, PortId port) {
    return {world, find_report(book, port)};
}

// By her book, which may be wrong. A port of which she has no news is taken to be lawful.
inline bool believed_hostile(const World& world, const Ship& ship, PortId port) {
    const Report* report = find_report(ship.book, port);
    return hostile(world, ship, report != nullptr ? Allegiance(*report) : Allegiance(false, port));
}

// What a lookout can tell from the sea.
void sight_port(const World& world, Ship& ship, const Port& port);
// A port that has sent one ship for a bargain does not send a second for the same.
void count_on_deal(Book& book, const Deal& deal);
// She notes the port's prices, and tells it what she has seen for herself.
void exchange_news(const World& world, Ship& ship, Port& port);
// She is told whatever the port has heard that is fresher than her own news.
void hear_gossip(const World& world, Ship& ship, const Port& port);
// She is told which ports are havens.
void hear_of_havens(const World& world, Ship& ship, const Book& source);
void forget_stale(const World& world, Book& book);

}  // namespace spindrift::sim
