// A captain at home, working out a voyage from her port's book.
#pragma once

#include <vector>

#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/realms/mail.hpp"

namespace spindrift::sim {

// A port that she might call at, as she believes it to be.
struct Prospect {
    PortId port;
    Vec2 position;
    Belief belief;
    double from_home = 0;
    double detour = 0;  // the distance that calling there would add to the voyage so far
    double peril = 0;   // in gold a unit of cargo
    bool is_stop = false;
};

// The true world is private to it: the rungs see only home, ship, beliefs and the chart.
class Planner {
public:
    Planner(const World& world, const Port& from, const Ship& for_ship);

    const Rules& rules;
    const Port& home;
    const Ship& ship;

    const Tick now;
    const double aid_readiness;
    const double larder_wanted;  // against the usual
    const bool sea_has_room;
    const PacketCall packet;
    Dice dice;

    std::vector<Prospect> prospects;
    Voyage voyage;
    double room_out = 0;   // hold not yet promised, outward
    double room_back = 0;  // and homeward
    double budget = 0;
    double purse = 0;
    double migrants = 0;
    double profit = 0;
    bool found_no_food = false;
    bool pressed = false;  // no time for any stop but those already chosen

    [[nodiscard]] bool may_call(const Prospect& prospect) const {
        return prospect.is_stop || (!pressed && voyage.stops.size() < rules.voyages.most_stops);
    }
    [[nodiscard]] double travel_cost(const Prospect& prospect) const {
        return prospect.detour * rules.voyages.cost_per_distance;
    }
    [[nodiscard]] bool deals_in(Good good) const;
    [[nodiscard]] Prospect* prospect_for(PortId port);

    Stop& call_at(Prospect& prospect, Reason reason);
    void add_deal(Prospect& prospect, Good good, Side side, Reason reason, double quantity, double price);
    void carry_people(Prospect& prospect, Reason reason);
    // Records the first rung to fire as the reason for the whole voyage.
    void decide(Reason reason, const Prospect& prospect, Weighed figure);
    // Forgets everything chosen so far.
    void start_over();

private:
    void consider(const World& world, PortId port, const Report* report, double range);

    Vec2 home_position_;
};

// The ladder. With no stops in the result, nothing is worth sailing for.
void plan_voyage(Planner& planner);

}  // namespace spindrift::sim
