#include "sim/systems/visitations/ashore/summary.hpp"

#include <utility>

#include "sim/systems/visitations/ashore/ground.hpp"

namespace spindrift::sim::ashore {

Summary summarise(const Countryside& land) {
    constexpr double neighbours = static_cast<double>(islander_count) / hamlet_count;
    Summary summary;
    for (const Islander& person : land.people) {
        for (const Memory& memory : person.memories)
            ++(memory.witnessed() ? summary.witnessed : summary.reports);
        summary.exhausted += is_exhausted(person) ? 1 : 0;
        ++summary.believers[person.belief];
        summary.faith[person.belief] += person.conviction / islander_count;
        summary.needs[person.hamlet].hunger += person.hunger / neighbours;
        summary.needs[person.hamlet].thirst += person.thirst / neighbours;
    }
    std::pair<std::uint32_t, double> greatest;
    for (const Creed creed : held_creeds) {
        const std::pair following{summary.believers[creed], summary.faith[creed]};
        if (following <= greatest) continue;
        greatest = following;
        summary.prevailing = creed;
    }
    return summary;
}

}  // namespace spindrift::sim::ashore
