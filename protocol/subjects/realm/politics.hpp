// A realm's ruler, parties, laws and learning.
#pragma once

#include "protocol/views/accounts.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/realms/learning.hpp"
#include "sim/mechanics/realms/provinces.hpp"

namespace spindrift::protocol {

inline std::vector<std::string> in_words(const sim::Effects& effects) {
    return each(effects, [](const sim::Effect& effect) { return describe(effect); });
}

struct SovereignView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Government& government = government_of(world.rules, realm.statutes);
    SPINDRIFT_VIEW(Sovereign)
    FIELD(id) { return realm.ruler.id; }
    FIELD(name) { return std::string_view(realm.ruler.name); }
    FIELD(player, "Null unless a player rules") { return player_behind(world, realm.ruler.id); }
    FIELD(title) { return std::string_view(government.title); }
    FIELD(since, "A tick") { return realm.ruler.since; }
    FIELD(age, "In years") { return whole(sim::round_down(realm.ruler.age)); }
    FIELD(skill) { return share(realm.ruler.skill); }
    FIELD(firmness) { return share(realm.ruler.firmness); }
    FIELD(pomp) { return share(realm.ruler.pomp); }
    FIELD(has_heir, "Null if the office is not hereditary") {
        return only_if(government.hereditary, realm.ruler.has_heir);
    }
};

struct PartyView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::PoliticalParty& party;
    SPINDRIFT_VIEW(RealmParty)
    FIELD(name) { return std::string_view(party.name); }
    FIELD(ideology) { return std::string_view(party.ideology); }
    FIELD(policies) { return party.policies; }
    FIELD(ruling) { return &party == &party_of(world.rules, realm.statutes); }
    FIELD(permitted, "Whether it may rule under this government") {
        return permits(government_of(world.rules, realm.statutes), party);
    }
    FIELD(upper_house, "Its ideology's share") {
        const std::size_t place = ideology_place(world.rules, party.ideology);
        return share(sim::share_at(realm.upper_house, place));
    }
    FIELD(vote, "Its share of the count at the last election")->std::optional<double> {
        if (realm.election.counted == 0) return std::nullopt;
        const auto result = std::ranges::find(realm.election.results, party.name, &sim::PartyVote::party);
        return share(result != realm.election.results.end() ? result->share : 0);
    }
};

struct ElectionView {
    const sim::Election& election;
    SPINDRIFT_VIEW(Election)
    FIELD(counted, "A tick") { return election.counted; }
    FIELD(returns, "Ports whose votes came in time") { return election.returns; }
    FIELD(winner) { return std::string_view(election.winner); }
};

struct LawView {
    const sim::World& world;
    const sim::Realm& realm;
    sim::LawPlace place;
    std::size_t current = step_of(*place.reform, realm.statutes);
    bool bought = place.reform->kind == sim::ReformKind::league;
    SPINDRIFT_VIEW(Law)
    FIELD(name) { return std::string_view(place.law().name); }
    FIELD(in_force) { return place.step == current; }
    FIELD(effects) { return in_words(place.law().effects); }
    FIELD(votes, "For a step next to the one in force. It passes with more than half")
        ->std::optional<double> {
        if (bought || (place.step != current + 1 && place.step + 1 != current)) return std::nullopt;
        return share(votes_for(world, realm, place));
    }
    FIELD(price, "In research, for a league's next step")->std::optional<std::int64_t> {
        if (!bought || place.step != current + 1) return std::nullopt;
        return whole(price_of(world, realm, place));
    }
};

struct ReformView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Reform& reform;
    SPINDRIFT_VIEW(Reform)
    FIELD(name) { return std::string_view(reform.name); }
    FIELD(kind) { return reform.kind; }
    FIELD(steps) {
        std::vector<LawView> steps;
        for (std::size_t step = 0; step < reform.steps.size(); ++step)
            steps.push_back({world, realm, {&reform, step}});
        return steps;
    }
};

SPINDRIFT_ENUM(LearningState, known, researching, open, closed)

struct TechnologyView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Technology& technology;
    SPINDRIFT_VIEW(Technology)
    FIELD(name) { return std::string_view(technology.name); }
    FIELD(line) { return std::string_view(technology.line); }
    FIELD(needs) { return technology.needs; }
    FIELD(state) {
        if (in_force(realm.statutes, sim::token_of(technology.name))) return LearningState::known;
        if (realm.research.subject == technology.name) return LearningState::researching;
        const bool chartered = !government_of(world.rules, realm.statutes).league;
        return chartered && can_research(world, realm, technology) ? LearningState::open
                                                                   : LearningState::closed;
    }
    FIELD(cost, "In points, to this realm") { return whole(cost_of(world.rules, realm, technology)); }
    FIELD(literacy, "What it takes") { return technology.literacy; }
    FIELD(heard_of, "Whether word of it has come from abroad") {
        return has_heard_of(realm, technology.name);
    }
    FIELD(effects) { return in_words(technology.effects); }
};

struct InventionView {
    const sim::Realm& realm;
    const sim::Invention& invention;
    SPINDRIFT_VIEW(Invention)
    FIELD(name) { return std::string_view(invention.name); }
    FIELD(needs) { return invention.needs; }
    FIELD(made) { return in_force(realm.statutes, sim::token_of(invention.name)); }
    FIELD(effects) { return in_words(invention.effects); }
};

struct ResearchView {
    const sim::World& world;
    const sim::Realm& realm;
    SPINDRIFT_VIEW(Research)
    FIELD(subject) { return only_if(!realm.research.subject.empty(), realm.research.subject); }
    FIELD(points) { return whole(sim::round_down(realm.research.points)); }
    FIELD(per_day) { return rounded(research_per_day(world, realm), 1); }
};

struct CouncilOfficeView {
    const sim::Realm& realm;
    sim::Ministry office{};
    SPINDRIFT_VIEW(CouncilOffice)
    FIELD(office) { return office; }
    FIELD(delegated, "Whether the council holds it while its ruler is there") {
        return realm.council_sits && !realm.reserved[office];
    }
};

struct ChoiceView {
    const sim::Realm& realm;
    const sim::Option& option;
    SPINDRIFT_VIEW(Choice)
    FIELD(name) { return std::string_view(option.name); }
    FIELD(effects) {
        return each(option.outcomes, [&](const sim::Outcome& outcome) { return describe(realm, outcome); });
    }
};

struct EnterpriseView {
    const sim::Realm& realm;
    const sim::Enterprise& decision;
    SPINDRIFT_VIEW(RealmDecision, "One of the rules' `decisions`, and what would come of it in this realm")
    FIELD(name) { return std::string_view(decision.name); }
    FIELD(effects) {
        return each(decision.outcomes, [&](const sim::Outcome& outcome) { return describe(realm, outcome); });
    }
};

struct DilemmaView {
    const sim::Realm& realm;
    const sim::ChanceEvent& event;
    SPINDRIFT_VIEW(Dilemma, "An event that awaits a choice")
    FIELD(event) { return std::string_view(event.name); }
    FIELD(options, "The first is taken if none is chosen in time") {
        return each(event.options, [](const sim::Option& option) { return option.name; });
    }
    FIELD(choices, "The same, with what comes of each") { return each<ChoiceView>(event.options, realm); }
    FIELD(until_tick) {
        const sim::Modifier* pending = find_modifier(realm, event.name);
        return pending != nullptr ? std::optional(pending->until) : std::nullopt;
    }
};

struct FocusView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Emphasis& emphasis;
    SPINDRIFT_VIEW(Focus)
    FIELD(name) {
        const sim::Focus* focus = find_named(world.rules.focuses, emphasis.focus);
        return focus != nullptr ? focus->name : "";
    }
    FIELD(ports, "Those that it is meant for") {
        std::vector<Mention> ports;
        for (const sim::Province& province : realm.provinces) {
            if (world.island(province.port).cluster == emphasis.cluster)
                ports.push_back(mention(world, province.port).value());
        }
        return ports;
    }
};

struct MinuteView {
    const sim::World& world;
    const sim::Minute& minute;
    SPINDRIFT_VIEW(Minute, "An act of the council, and why")
    FIELDS_OF() { return DecisionView{world, minute.why}; }
    FIELD(purpose) { return purpose_of(minute.why.reason); }
    FIELD(matter, "The law, technology, party or the like that it was about") {
        return only_if(!minute.matter.empty(), minute.matter);
    }
};

}  // namespace spindrift::protocol
