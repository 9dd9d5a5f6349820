#include "protocol/views/helm/purse.hpp"

namespace spindrift::protocol {

double purse_change(const sim::Event& event, Part part) {
    using enum sim::EventKind;
    if (part == Part::other_ship && event.kind == plunder) return -event.gold;
    if (part != Part::ship) return 0;
    switch (event.kind) {
        case signed_on:
        case started_again:
        case loan_taken:
        case cargo_sold:
        case reward_paid:
        case bounty_paid:
        case plunder:
        case raid:
            return event.gold;
        case cargo_bought:
        case stores_bought:
        case guns_bought:
        case yard_paid:
        case crew_paid:
        case loan_repaid:
        case stake_reclaimed:
        case ship_lost:
            return -event.gold;
        default:
            return 0;
    }
}

}  // namespace spindrift::protocol
