// A realm's dealings with others, and its forces.
#pragma once

#include "protocol/views/forces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::protocol {

struct RealmRelationView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Relation& other;

    [[nodiscard]] std::optional<sim::Tick> still(sim::Tick until) const {
        return only_if(until > world.now(), until);
    }

    SPINDRIFT_VIEW(RealmRelation, "Another realm, as this one's capital believes it to be")
    FIELD(id) { return other.realm.value; }
    FIELD(realm, "Null if it has ended, and this one has not heard") { return mention(world, other.realm); }
    FIELD(heard, "The tick of its last news") { return other.heard; }
    FIELD(opinion, "From -1 to 1") { return share(other.opinion); }
    FIELD(at_war) { return war_with(realm, other.realm) != nullptr; }
    FIELD(allied) { return other.allied; }
    FIELD(has_access, "To the other's harbours") { return other.has_access; }
    FIELD(subsidised) { return other.subsidised; }
    FIELD(vassalage, "Where the other stands") { return other.vassalage; }
    FIELD(sphere, "Likewise") { return other.sphere; }
    FIELD(truce_until) { return still(other.truce_until); }
    FIELD(reparations_until, "Owed to the other") { return still(other.reparations_until); }
    FIELD(grudges, "The other's ports on which this realm has a claim") { return whole(other.grudges); }
    FIELD(pretexts, "The war goals that it has fabricated a cause for") {
        return each(other.pretexts, [](const sim::Respite& pretext) { return pretext.name; });
    }
    FIELD(believed_odds, "Of a war on the other") { return rounded(other.odds, 2); }
    FIELD(true_odds) { return rounded(sim::true_odds(world, realm, other.realm), 2); }
    FIELD(priority, "This and the next three are of its embassy there, if it is a great power") {
        return other.embassy.priority;
    }
    FIELD(influence) { return whole(sim::round_down(other.embassy.influence)); }
    FIELD(regard) { return other.embassy.regard; }
    FIELD(banned_until) { return still(other.embassy.banned_until); }
};

struct QuarrelView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::Quarrel& quarrel;
    const sim::War* war = find_any_war(world, quarrel.war);
    const sim::Crisis* crisis = quarrel.war ? nullptr : find_crisis(world, quarrel.crisis);

    SPINDRIFT_VIEW(Quarrel, "A war or a crisis that the capital believes to be going on")
    FIELD(subject) { return quarrel.war ? subject_of(quarrel.war) : subject_of(quarrel.crisis); }
    FIELD(name) { return war != nullptr ? war->name : crisis != nullptr ? crisis->name : ""; }
    FIELD(camp, "Null for a power that has only been asked about a crisis") {
        return quarrel.sides.camp_of(realm.id);
    }
    FIELD(believed_score, "For its own camp") {
        return whole(score_for(quarrel.reckoning, camp_in(quarrel, realm)));
    }
    FIELD(goals, "As `offer_peace` counts them") {
        return each<GoalView>(quarrel.sides.goals, world, quarrel.sides);
    }
    FIELD(truly_over) {
        return quarrel.war ? war == nullptr || war->treaty.has_value() || !war->sides.camp_of(realm.id)
                           : crisis == nullptr || crisis->outcome != sim::Cause::none;
    }
};

struct OfferView {
    const sim::World& world;
    const sim::Letter& letter;

    SPINDRIFT_VIEW(RealmOffer, "A letter that awaits an answer")
    FIELD(offer) { return letter.kind; }
    FIELD(from) { return letter.from.value; }
    FIELD(written, "A tick") { return letter.written; }
    FIELD(war) { return letter.quarrel.war; }
    FIELD(terms) { return each<GoalView>(letter.terms, world, letter.quarrel.sides); }
};

struct PlotView {
    const sim::World& world;
    const sim::Plot& plot;

    SPINDRIFT_VIEW(Plot, "A cause of war in the making")
    FIELD(against) { return mention(world, plot.against); }
    FIELD(goal) { return std::string_view(plot.goal); }
    FIELD(progress) { return share(plot.progress); }
    FIELD(discovered) { return plot.discovered; }
};

struct ProspectusView {
    const sim::World& world;
    const sim::Prospectus& isle;

    SPINDRIFT_VIEW(Prospectus,
                   "An empty island that it is settling, by the last ship to come back from there")
    FIELDS_OF() { return IsleMention{world, isle.port}; }
    FIELD(parties, "Of settlers, landed") { return isle.level; }
    FIELD(rival) { return mention(world, isle.rival); }
    FIELD(won) { return isle.won; }
};

struct AbroadView {
    const sim::World& world;
    const sim::Realm& realm;
    const sim::ForeignOffice& office = realm.abroad;

    SPINDRIFT_VIEW(Abroad)
    FIELD(points, "For envoys and plots") { return whole(sim::round_down(office.points)); }
    FIELD(exhaustion, "From 0 to 1") { return share(office.exhaustion); }
    FIELD(disarmed_until) { return only_if(office.disarmed_until > world.now(), office.disarmed_until); }
    FIELD(plot) { return if_any<PlotView>(office.plot, world); }
    FIELD(quarrels) { return each<QuarrelView>(office.quarrels, world, realm); }
    FIELD(relations) { return each<RealmRelationView>(office.relations, world, realm); }
    FIELD(offers) { return each<OfferView>(office.offers, world); }
    FIELD(letters_waiting, "For a ship") { return office.outbox.size(); }
    FIELD(colonial_points, "Those that are free") {
        return whole(sim::round_down(free_colonial_points(world, realm)));
    }
    FIELD(isles) {
        std::vector<ProspectusView> isles;
        for (const sim::Prospectus& isle : office.isles) {
            if (!isle.closed) isles.push_back({world, isle});
        }
        return isles;
    }
};

struct WarshipView {
    const sim::World& world;
    const sim::FleetEntry& entry;
    sim::RealmId realm;

    SPINDRIFT_VIEW(Warship, "One that the capital believes it has")
    FIELDS_OF() { return Mention{entry.ship.id.value, entry.name}; }
    FIELD(hull_class) { return entry.hull_class; }
    FIELD(at_capital) { return entry.due == sim::never; }
    FIELD(truly_ours) {
        return world.afloat(entry.ship) && world.find(entry.ship)->role == sim::Role::navy &&
               world.find(entry.ship)->flag.realm == realm;
    }
};

struct ForcesView {
    const sim::World& world;
    const sim::Realm& realm;

    SPINDRIFT_VIEW(Forces)
    FIELD(mobilised) { return realm.statutes.footing.mobilised; }
    FIELD(marque, "Whether it has issued letters of marque") { return realm.statutes.footing.marque; }
    FIELD(hunts_rebels) { return realm.navy.hunts_rebels; }
    FIELD(supply, "The share of what its forces need that they get") {
        return share(realm.statutes.footing.supply);
    }
    FIELD(naval_supply) { return rounded(sim::naval_supply(world.rules, realm), 1); }
    FIELD(supply_used) { return rounded(sim::supply_used(world.rules, realm), 1); }
    FIELD(upkeep, "Gold a day, for ships and companies") {
        return whole(navy_upkeep(world.rules, realm) + army_pay(world.rules, realm));
    }
    FIELD(companies, "By the last returns, levies apart") { return whole(companies_of(realm)); }
    FIELD(most_companies) { return whole(sim::round_down(sim::most_companies(world.rules, realm))); }
    FIELD(army, "The companies at the capital") {
        return each<CompanyView>(world.port(realm.capital).companies, world);
    }
    FIELD(ships) {
        return each(realm.navy.ships,
                    [&](const sim::FleetEntry& entry) { return WarshipView{world, entry, realm.id}; });
    }
    FIELD(admirals, "Those ashore") { return each<LeaderView>(realm.navy.admirals); }
    FIELD(squadrons) {
        return squadrons_that(world,
                              [&](const sim::Squadron& squadron) { return squadron.realm == realm.id; });
    }
};

}  // namespace spindrift::protocol
