#include "sim/systems/visitations/ashore/minds.hpp"

#include <utility>

namespace spindrift::sim::ashore {
namespace {

constexpr double least_trust = 0.30;
constexpr double hop_fidelity = 0.92;
constexpr double least_confidence = 0.16;
constexpr Step report_interval = 18;

constexpr double uncertain_prior = 0.25;
constexpr double history_weight = 0.5;

// The need that makes a gift feel like care makes a neighbour's gift feel like a slight.
EnumArray<Creed, double> weigh(const Islander& person, const Miracle& miracle, double need) {
    const bool passed_over = miracle.beneficiary && miracle.beneficiary != person.hamlet;
    const auto raised = [&](History history) { return person.history == history ? history_weight : 0; };
    const auto& [generosity, piety, grievance] = person.traits;
    EnumArray<Creed, double> scores;
    scores[Creed::care] = 0.2 + 0.6 * generosity + (passed_over ? 0 : 0.9 * need) + raised(History::helped);
    scores[Creed::ritual] = 0.15 + 0.8 * piety + 0.1 * (1 - need) + raised(History::shrine);
    scores[Creed::favouritism] =
        0.1 + 0.9 * grievance + (passed_over ? 0.25 + 0.6 * need : 0) + raised(History::excluded);
    return scores;
}

Creed strongest(const EnumArray<Creed, double>& weights, Creed on_a_tie) {
    Creed best = on_a_tie;
    for (const Creed creed : held_creeds) {
        if (weights[creed] > weights[best]) best = creed;
    }
    return best;
}

// It takes more evidence to change a mind than to keep it, so a tie leaves belief where it was.
void count_votes(Islander& person) {
    EnumArray<Creed, double> votes;
    double evidence = 0;
    for (const Memory& memory : person.memories) {
        votes[memory.reading] += memory.confidence;
        evidence += memory.confidence;
    }
    person.belief = strongest(votes, person.belief);
    person.conviction = votes[person.belief] / (evidence + uncertain_prior);
}

void remember(Islander& person, Memory memory) {
    memory.need = memory.miracle.kind == MiracleKind::rain ? person.thirst : person.hunger;
    memory.scores = weigh(person, memory.miracle, memory.need);
    memory.reading = strongest(memory.scores, Creed::uncertain);
    person.memories.push_back(std::move(memory));
    count_votes(person);
}

// ceil(6 + (1 - trust) * 18)
Step report_delay(double trust) {
    return static_cast<Step>(-round_down(-(6 + (1 - trust) * 18)));
}

// Tells the first thing that the listener would credit and has not heard. The facts are the sender's own.
bool tell(const Islander& sender, Islander& listener, Step now) {
    const double trust = listener.trust[sender.id];
    if (trust < least_trust || !within(sender.position, listener.position, contact_range)) return false;
    for (const Memory& told : sender.memories) {
        const double confidence = told.confidence * trust * hop_fidelity;
        if (now < told.learned + report_delay(trust) || confidence < least_confidence) continue;
        if (memory_of(listener, told.miracle.id) != nullptr) continue;
        Memory heard{told.miracle, now, confidence, told.reporters};
        heard.reporters.push_back(sender.id);
        remember(listener, std::move(heard));
        return true;
    }
    return false;
}

}  // namespace

const Memory* memory_of(const Islander& person, MiracleId miracle) {
    for (const Memory& memory : person.memories) {
        if (memory.miracle.id == miracle) return &memory;
    }
    return nullptr;
}

const Memory* ground_of_belief(const Islander& person) {
    const Memory* surest = nullptr;
    for (const Memory& memory : person.memories) {
        if (memory.reading != person.belief) continue;
        if (surest == nullptr || memory.confidence >= surest->confidence) surest = &memory;
    }
    return surest;
}

void witness(Countryside& land, const Miracle& miracle) {
    for (Islander& person : land.people) {
        if (within(person.position, miracle.position, witness_range)) remember(person, {miracle, land.step});
    }
}

void pass_reports(Countryside& land) {
    for (Islander& sender : land.people) {
        if (sender.memories.empty() || land.step < sender.next_report) continue;
        for (Islander& listener : land.people) {
            if (listener.id == sender.id || !tell(sender, listener, land.step)) continue;
            sender.next_report = land.step + report_interval;
            break;
        }
    }
}

}  // namespace spindrift::sim::ashore
