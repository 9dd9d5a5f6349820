#include "protocol/words/ashore.hpp"

#include <fmt/core.h>

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim::ashore;
using sim::Creed;

constexpr double pressing_need = 0.4;

struct GoalWording {
    std::string_view on_the_way;
    std::string_view there;
};

std::string fill(std::string_view wording, const Countryside& land, const Islander& person) {
    const Memory* memory = memory_of(person, person.errand.miracle);
    std::string source;
    if (memory != nullptr) {
        const std::string miracle = tell_miracle(land, memory->miracle);
        source = memory->witnessed() ? "Saw " + miracle
                                     : fmt::format("Heard from {} of {}",
                                                   land.people[memory->reporters.back()].name, miracle);
    }
    return fmt::format(fmt::runtime(wording), fmt::arg("source", source),
                       fmt::arg("home", land.hamlets[person.hamlet].name),
                       fmt::arg("neighbours", land.hamlets[other_hamlet(person.hamlet)].name));
}

}  // namespace

std::string_view tell_history(History history) {
    using enum History;
    static constexpr auto wordings = glossary<History>({
        {helped, "Was once fed by strangers through a hard winter."},
        {shrine, "Was raised at the shrine."},
        {excluded, "Was once left out when the hamlet shared what it had."},
        {ordinary, "Has had an ordinary life."},
    });
    return wordings[history];
}

std::string_view tell_belief(Creed creed) {
    using enum Creed;
    static constexpr auto wordings = glossary<Creed>({
        {uncertain, "Knows of no miracle."},
        {care, "We are cared for, and should care for others."},
        {ritual, "It came because it was asked for, and must be repaid."},
        {favouritism, "It has its favourites, and I must look after myself."},
    });
    return wordings[creed];
}

std::string tell_errand(const Countryside& land, const Islander& person) {
    using enum Goal;
    static constexpr auto wordings = glossary<Goal, GoalWording>({
        {idle, {"Passing the time", "Passing the time"}},
        {rest, {"Resting", "Resting"}},
        {harvest, {"Walking to the field", "Reaping"}},
        {collect, {"Going for the food", "Gathering food"}},
        {draw_water, {"Going to the well", "Drawing water"}},
        {share, {"Carrying food to {neighbours}", "Giving food to {neighbours}"}},
        {worship, {"Walking to the shrine", "Praying at the shrine"}},
        {withdraw, {"Slipping away", "Keeping apart"}},
        {go_home, {"Going home to {home}", "At home"}},
    });
    const GoalWording& doing = wordings[person.errand.goal];
    return fill(person.errand.arrived ? doing.there : doing.on_the_way, land, person);
}

std::string tell_cause(const Countryside& land, const Islander& person) {
    using enum Motive;
    static constexpr auto wordings = glossary<Motive>({
        {waking, "The day has only just begun."},
        {between_errands, "Nothing presses just now."},
        {exhausted, "Too hungry or thirsty to go on."},
        {crop_standing, "The crop will not bring itself in."},
        {saw_cache, "Saw food lying in the open, and does not know how it came there."},
        {remembers_cache, "{source}, and hopes that some is left."},
        {water_low, "The water at {home} was running low."},
        {believes_care, "{source}, and took it for care that should be passed on."},
        {believes_ritual, "{source}, and took it for an answer to prayer that is owed an offering."},
        {believes_favouritism, "{source}, and took it for a sign that heaven has its favourites."},
        {carrying_harvest, "Has a sheaf for the store."},
        {carrying_cache, "Has found food for the store."},
        {carrying_water, "Has water from the common well."},
        {carrying_surplus, "The store at {neighbours} was too full to take it all."},
        {field_bare, "Found the field bare."},
        {cache_gone, "Found that the food had all been taken."},
        {well_dry, "Found the well dry."},
        {gift_given, "{source}, and has left a gift at {neighbours} because of it."},
        {prayer_said, "{source}, and has given thanks for it."},
        {sulk_over, "{source}, and has brooded on it long enough."},
    });
    return fill(wordings[person.errand.motive], land, person);
}

std::string tell_miracle(const Countryside& land, const Miracle& miracle) {
    const std::string place =
        miracle.beneficiary ? "at " + land.hamlets[*miracle.beneficiary].name : "on open ground";
    return fmt::format("the {} {}", name_of(miracle.kind), place);
}

std::string tell_reading(const Islander& person, const Memory& memory) {
    const bool passed_over = memory.miracle.beneficiary && memory.miracle.beneficiary != person.hamlet;
    const std::string_view need = memory.miracle.kind == sim::MiracleKind::rain ? "thirsty" : "hungry";
    if (memory.reading == Creed::ritual)
        return person.history == History::shrine ? "It was as the shrine had taught."
                                                 : "A pious mind saw a sign.";
    if (memory.reading == Creed::favouritism) {
        if (passed_over) return "It went to the other hamlet.";
        return person.history == History::excluded ? "Good things have gone to others before."
                                                   : "An old grudge coloured it.";
    }
    if (!passed_over && memory.need >= pressing_need) return fmt::format("It came to someone {}.", need);
    return person.history == History::helped ? "It was like being helped before."
                                             : "A generous mind saw a gift.";
}

std::string tell_outcome(const Countryside& land) {
    using enum Creed;
    static constexpr auto wordings = glossary<Creed>({
        {uncertain, "Nobody knew of any miracle, so nobody came to believe."},
        {care, "{count} of the 24 came to believe that they were cared for."},
        {ritual, "{count} of the 24 came to believe that wonders must be repaid."},
        {favouritism, "{count} of the 24 came to believe that heaven has its favourites."},
    });
    const Summary summary = summarise(land);
    std::string text = fmt::format(fmt::runtime(wordings[summary.prevailing]),
                                   fmt::arg("count", summary.believers[summary.prevailing]));
    const std::uint32_t unaware = summary.believers[uncertain];
    if (summary.prevailing == uncertain || unaware == 0) return text;
    return text + fmt::format(" Word never reached {}.", counted(unaware, "islander", "islanders"));
}

}  // namespace spindrift::protocol
