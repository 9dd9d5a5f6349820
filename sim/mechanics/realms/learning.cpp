#include "sim/mechanics/realms/learning.hpp"

#include "sim/mechanics/realms/provinces.hpp"

namespace spindrift::sim {

double votes_for(const World& world, const Realm& realm, const LawPlace& place) {
    const Rules& rules = world.rules;
    const bool forward = place.step > step_of(*place.reform, realm.statutes);
    double votes = 0;
    for (std::size_t index = 0; index < std::min(rules.ideologies.size(), realm.upper_house.size());
         ++index) {
        const Ideology& ideology = rules.ideologies[index];
        votes += realm.upper_house[index] * (forward ? ideology.reform : ideology.repeal)[place.reform->kind];
    }
    const Token name = token_of(place.law().name);
    const double people = greater(1, realm.statutes.survey[Measure::population]);
    for (const Movement& movement : believed_movements(realm))
        votes += movement.cause == name ? rules.politics.movement_weight * movement.people / people : 0;
    return clamp01(votes);
}

double price_of(const World& world, const Realm& realm, const LawPlace& place) {
    constexpr double most_discount = 0.4;
    return place.law().cost * (1 - most_discount * votes_for(world, realm, place));
}

}  // namespace spindrift::sim
