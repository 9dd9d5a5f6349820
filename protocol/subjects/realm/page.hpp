// All that a watcher may know of a realm.
#pragma once

#include "protocol/subjects/realm/abroad.hpp"
#include "protocol/subjects/realm/book.hpp"
#include "protocol/subjects/realm/politics.hpp"

namespace spindrift::protocol {

inline double people_of(const sim::World& world, const sim::Realm& realm) {
    double people = 0;
    for (const sim::PortId port : realm.standing.ports) people += world.port(port).population;
    return people;
}

// The truth of a measure, over all its people.
inline double true_mean(const sim::World& world, const sim::Realm& realm, sim::Measure measure) {
    double sum = 0;
    for (const sim::PortId id : realm.standing.ports)
        sum += world.port(id).population * read({world, world.port(id)}, measure);
    return sum / people_of(world, realm);
}

inline std::int64_t technologies_of(const sim::World& world, const sim::Realm& realm) {
    return std::ranges::count_if(world.rules.technologies, [&](const sim::Technology& technology) {
        return in_force(realm.statutes, sim::token_of(technology.name));
    });
}

struct RealmRowView {
    const sim::World& world;
    const sim::Realm& realm;
    SPINDRIFT_VIEW(RealmRow)
    FIELD(id) { return realm.id.value; }
    FIELD(name) { return std::string_view(realm.name); }
    FIELD(capital, "A port") { return realm.capital.value; }
    FIELD(rank, "From 1, among the realms of its region, by `score`. Reckoned daily") {
        return realm.standing.rank;
    }
    FIELD(people) { return whole(people_of(world, realm)); }
    FIELD(ports, "How many truly fly its flag") { return realm.standing.ports.size(); }
    FIELD(x, "Of its capital") { return whole(world.position(realm.capital).x); }
    FIELD(y) { return whole(world.position(realm.capital).y); }
    FIELD(style, "As in \"the Republic of\"") {
        return std::string_view(government_of(world.rules, realm.statutes).style);
    }
    FIELD(government) { return std::string_view(government_of(world.rules, realm.statutes).name); }
    FIELD(party) { return std::string_view(party_of(world.rules, realm.statutes).name); }
    FIELD(colour, "From 0 to 11") { return realm.colour; }
    FIELD(device, "The pattern of its flag, from 0 to 7") { return realm.device; }
    FIELD(score, "Prestige, people, industry and might") { return whole(realm.standing.score); }
    FIELD(industry, "Its part of the score") { return whole(realm.standing.industry); }
    FIELD(might, "Likewise, in frigates' worth") { return whole(realm.standing.might); }
    FIELD(great_power) { return is_great(realm); }
    FIELD(infamy) { return whole(realm.abroad.infamy); }
    FIELD(at_war, "Truly, whatever it has heard") {
        return std::ranges::any_of(world.state.strife.wars, [&](const sim::War& war) {
            return war.sides.camp_of(realm.id).has_value();
        });
    }
    FIELD(prestige) { return whole(realm.prestige); }
    FIELD(gold, "The treasury") { return whole(realm.gold); }
    FIELD(debt) { return whole(debt_of(realm)); }
    FIELD(literacy) { return share(true_mean(world, realm, sim::Measure::literacy)); }
    FIELD(militancy) { return share(true_mean(world, realm, sim::Measure::militancy)); }
    FIELD(technologies, "How many it knows") { return technologies_of(world, realm); }
};

struct MemberView {
    const sim::World& world;
    const sim::Realm& realm;
    sim::PortId id;
    const sim::Port& port = world.port(id);
    SPINDRIFT_VIEW(RealmPort)
    FIELDS_OF() { return mention(world, id).value(); }
    FIELD(people) { return whole(port.population); }
    FIELD(days_away, "From the capital, by a brig's sailing") {
        return rounded(days_between(world, id, realm.capital), 2);
    }
    FIELD(administration) { return share(administration(world, port)); }
    FIELD(loyalty) { return share(port.loyalty); }
    FIELD(claimed, "Whether the realm has a lasting claim on it") { return has_claim(port, realm.id); }
    FIELD(has_latest_orders) { return port.fealty.statutes.issued >= realm.statutes.issued; }
};

struct RealmView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Government& government = government_of(world.rules, realm.statutes);
    SPINDRIFT_VIEW(Realm)
    FIELDS_OF() { return RealmRowView{world, realm}; }
    FIELD(tick) { return world.now(); }
    FIELD(founded, "A tick; 0 if it is as old as the sea") { return std::max<sim::Tick>(realm.founded, 0); }
    FIELD(capital_port) { return mention(world, realm.capital).value(); }
    FIELD(ruler) { return SovereignView{world, realm}; }
    FIELD(charter, "A league's progress toward one, from 0 to 1") {
        return only_if(government.league, share(bonus(world, realm, sim::Stat::charter)));
    }
    FIELD(appoints, "Whether its ruler may choose the ruling party") { return government.appoints; }
    FIELD(term_days, "Between elections") { return only_if(government.term_days > 0, government.term_days); }
    FIELD(council_sits) { return realm.council_sits; }
    FIELD(council_offices) { return each<CouncilOfficeView>(sim::every<sim::Ministry>, realm); }
    FIELD(regency, "Whether the council does everything, for a player who is away") { return realm.regency; }
    FIELD(plurality) { return share(realm.plurality); }
    FIELD(suppression, "What it has to spend on putting down movements, from 0 to 1") {
        return share(realm.suppression);
    }
    FIELD(members, "The ports that truly fly its flag") {
        return each<MemberView>(realm.standing.ports, world, realm);
    }
    FIELD(budget) { return BudgetView{world, realm}; }
    FIELD(classes) { return classes_of(world, realm.standing.ports); }
    FIELD(parties) { return each<PartyView>(world.rules.parties, world, realm); }
    FIELD(house_seated, "A new realm's upper house is first seated at the end of its month") {
        return house_is_seated(realm);
    }
    FIELD(polling, "The tick of an election that has been called and not yet counted") {
        return only_if(realm.counting, realm.statutes.polling);
    }
    FIELD(election, "The last") { return only_if(realm.election.counted > 0, ElectionView{realm.election}); }
    FIELD(reforms, "A league's, or else the others") {
        std::vector<ReformView> reforms;
        for (const sim::Reform& reform : world.rules.reforms) {
            if (government.league == (reform.kind == sim::ReformKind::league))
                reforms.push_back({world, realm, reform});
        }
        return reforms;
    }
    FIELD(movements, "By the last returns, largest first") {
        return each<MovementView>(believed_movements(realm), world);
    }
    FIELD(factions, "As they truly are") {
        std::vector<FactionView> factions;
        for (const sim::PortId id : realm.standing.ports) {
            if (world.port(id).fealty.faction.kind != sim::no_token)
                factions.push_back({world, world.port(id)});
        }
        return factions;
    }
    FIELD(research) { return ResearchView{world, realm}; }
    FIELD(technology_tree) { return each<TechnologyView>(world.rules.technologies, world, realm); }
    FIELD(inventions) { return each<InventionView>(world.rules.inventions, realm); }
    FIELD(focuses) { return each<FocusView>(realm.statutes.focuses, world, realm); }
    FIELD(decisions) { return each<EnterpriseView>(world.rules.decisions, realm); }
    FIELD(dilemmas) {
        std::vector<DilemmaView> dilemmas;
        for (const std::string& name : realm.dilemmas) {
            if (const sim::ChanceEvent* event = find_named(world.rules.realm_events, name))
                dilemmas.push_back({realm, *event});
        }
        return dilemmas;
    }
    FIELD(modifiers, "Those that are not its government, party, laws or learning") {
        std::vector<ModifierView> modifiers;
        for (const sim::Modifier& modifier : realm.modifiers) {
            if (!is_constitutional(modifier)) modifiers.push_back({world, modifier});
        }
        return modifiers;
    }
    FIELD(abroad) { return AbroadView{world, realm}; }
    FIELD(forces) { return ForcesView{world, realm}; }
    FIELD(council, "Its last few acts, oldest first") { return each<MinuteView>(realm.minutes, world); }
    FIELD(provinces, "The realm as its capital believes it to be") {
        return each<ProvinceView>(realm.provinces, world, realm);
    }
    FIELD(dispatches, "Those under way") { return dispatches_of(world, realm.id); }
};

}  // namespace spindrift::protocol
