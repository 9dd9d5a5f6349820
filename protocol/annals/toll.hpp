// What a life or an episode has come to, in figures.
#pragma once

#include <string>
#include <vector>

#include "sim/core/fields.hpp"

namespace spindrift::protocol::annals {

// In the order in which a sentence tells them. A world file knows them by name.
// clang-format off
SPINDRIFT_ENUM(Tally,
    ports_struck, people_struck, famines, famines_ended, crossings,
    wrecks, ships_adrift, gold_sunk,
    raids, ships_robbed, prizes, ships_sunk, gold_taken, raiders_launched, sieges,
    prizes_recovered, bounty_gold, best_voyage, times_robbed, mutinies,
    risings, overthrows, ports_seized, ports_retaken, ports_freed, realms_proclaimed, governments_toppled,
    realms_drawn_in, sea_battles, land_battles, landings, occupations, dead, warships_lost, merchants_taken,
    battles_won, battles_lost, squadrons,
    wars_declared, wars_won, wars_lost, ports_won, ports_joined, ports_lost, colonies, laws, technologies, bankruptcies,
    famines_endured, raids_suffered, risings_faced, works_built, hoard)
// clang-format on

struct TallyWords {
    std::string_view one;  // after the figure
    std::string_view many;
    std::string_view did_one;  // after whoever or whatever did it
    std::string_view did_many;
    double weight = 0;  // of each, against the others
};

const TallyWords& words_of(Tally tally);

struct Toll {
    sim::EnumArray<Tally, std::int64_t> figures;

    std::int64_t& operator[](Tally tally) { return figures[tally]; }
    std::int64_t operator[](Tally tally) const { return figures[tally]; }
    // The best voyage is the greater of the two, and the rest are sums.
    Toll& operator+=(const Toll& more);
    [[nodiscard]] Toll since(const Toll& earlier) const;

    [[nodiscard]] bool empty() const { return heaviest(1).empty(); }
    [[nodiscard]] std::int64_t weight() const;
    // At most so many of those that are not 0, in the order of Tally.
    [[nodiscard]] std::vector<Tally> heaviest(std::size_t most = sim::count_of<Tally>) const;
};

std::string toll_json(const Toll& toll);
// What it cannot read counts for nothing.
Toll toll_from_json(std::string_view json);

// "7 ports struck, 9 famines"
std::string toll_in_brief(const Toll& toll);
// "made 3 raids, robbed a ship and took 120 gold"
std::string toll_in_words(const Toll& toll, std::size_t most);

}  // namespace spindrift::protocol::annals
