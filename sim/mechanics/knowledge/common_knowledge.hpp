// The one door through which a planner learns anything true about a distant port: who has stock, who has
// room for it and who has gold. Prices, danger and the rest come only from books.
#pragma once

#include "sim/mechanics/ports/market.hpp"

namespace spindrift::sim {

class CommonKnowledge {
public:
    explicit CommonKnowledge(const World& world) : rules_(world.rules), ports_(world.state.ports) {}

    [[nodiscard]] double will_sell(PortId port, Good good) const {
        return for_sale(rules_, ports_[port.value], good);
    }

    [[nodiscard]] double will_buy(PortId port, Good good, double believed_price) const {
        const Port& buyer = ports_[port.value];
        return lesser(wanted(rules_, buyer, good),
                      purse_for(rules_, buyer, good) / greater(believed_price, 1e-9));
    }

private:
    const Rules& rules_;
    const std::vector<Port>& ports_;
};

}  // namespace spindrift::sim
