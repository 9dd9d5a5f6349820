// All that a watcher may know of a war.
#pragma once

#include "protocol/views/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::protocol {

// The port that it is about, or else the defender's capital.
inline sim::Vec2 seat_of(const sim::World& world, const sim::War& war) {
    return world.position(war.aim.port ? war.aim.port : war.sides.leader(sim::Camp::defenders).capital);
}

struct WarRowView {
    const sim::World& world;
    const sim::War& war;

    SPINDRIFT_VIEW(WarRow)
    FIELD(id) { return war.id.value; }
    FIELD(name) { return std::string_view(war.name); }
    FIELDS_OF() { return PointView{seat_of(world, war)}; }
    FIELD(began_tick) { return war.began; }
    FIELD(ended_tick, "Null while it lasts") {
        return war.treaty ? std::optional(war.treaty->made) : std::nullopt;
    }
    FIELD(attackers, "Their leader comes first") {
        return each<BelligerentView>(war.sides.camps[sim::Camp::attackers]);
    }
    FIELD(defenders) { return each<BelligerentView>(war.sides.camps[sim::Camp::defenders]); }
    FIELD(score, "For the attackers, from -100 to 100") {
        return whole(score_for(war.reckoning, sim::Camp::attackers));
    }
    FIELD(dead, "Soldiers, of both sides") {
        return whole(war.dead[sim::Camp::attackers] + war.dead[sim::Camp::defenders]);
    }
    FIELD(victor, "Null unless it has ended on one side's terms") {
        return war.treaty ? war.treaty->victor : std::nullopt;
    }
};

struct CampView {
    const sim::World& world;
    const sim::War& war;
    sim::Camp camp{};

    SPINDRIFT_VIEW(WarCamp)
    FIELD(dead) { return whole_part(war.dead[sim::Camp::attackers], war.dead[sim::Camp::defenders], camp); }
    FIELD(ships_lost, "Warships and transports, sunk or taken in battle") {
        return whole(war.ships_lost[camp]);
    }
    FIELD(believed_score,
          "For the attackers, as its leader's capital reckons it. Null if that knows of no such war")
        ->std::optional<std::int64_t> {
        const sim::Realm* leader = world.find(war.sides.leader(camp).realm);
        const sim::Quarrel* quarrel = leader != nullptr ? find_quarrel(*leader, war.id) : nullptr;
        return quarrel != nullptr ? std::optional(whole(score_for(quarrel->reckoning, sim::Camp::attackers)))
                                  : std::nullopt;
    }
    FIELD(occupies, "While it lasts") {
        std::vector<Mention> ports;
        for (const sim::Belligerent& foe : war.sides.camps[opposite(camp)]) {
            const sim::Realm* realm = war.treaty ? nullptr : world.find(foe.realm);
            if (realm == nullptr) continue;
            for (const sim::PortId port : realm->standing.ports) {
                if (war.sides.holds(camp, world.port(port).fealty.occupier))
                    ports.push_back(mention(world, port).value());
            }
        }
        return ports;
    }
    FIELD(squadrons, "At sea against the other side") {
        return squadrons_that(world, [&](const sim::Squadron& squadron) {
            const bool of_this_war = !war.treaty || squadron.orders.sailed < war.treaty->made;
            return of_this_war && war.sides.holds(camp, squadron.realm) &&
                   war.sides.holds(opposite(camp), squadron.journal.foe);
        });
    }
};

struct DropoutView {
    const sim::Dropout& dropout;

    SPINDRIFT_VIEW(Dropout, "A realm that left the war, or ended, before the war did")
    FIELDS_OF() { return BelligerentView{dropout.who}; }
    FIELD(camp) { return dropout.camp; }
    FIELD(left_tick) { return dropout.left; }
};

struct CaptureView {
    const sim::World& world;
    const sim::Capture& capture;

    SPINDRIFT_VIEW(Capture, "A port that changed hands by siege")
    FIELD(port) { return IsleMention{world, capture.port}; }
    FIELD(by) { return capture.by; }
    FIELD(tick) { return capture.tick; }
    FIELD(relieved, "Whether it went back to its own realm") { return capture.relieved; }
};

struct TreatyView {
    const sim::World& world;
    const sim::War& war;

    SPINDRIFT_VIEW(Treaty)
    FIELDS_OF() { return ProseView{describe_end(war)}; }
    FIELD(how, "Victory, white_peace or lapsed") { return war.treaty.value().how; }
    FIELD(terms) { return each<GoalView>(war.treaty.value().terms, world, war.sides); }
};

struct WarView {
    const sim::World& world;
    const sim::War& war;

    SPINDRIFT_VIEW(War)
    FIELDS_OF() { return WarRowView{world, war}; }
    FIELD(tick) { return world.now(); }
    FIELD(cause) { return ProseView{explain(world, war)}; }
    FIELD(grounds, "Claim, pretext, broken_truce or crisis") { return war.grounds; }
    FIELD(crisis, "That it came of, while that is kept")->std::optional<Mention> {
        const sim::Crisis* crisis = find_crisis(world, war.crisis);
        return crisis != nullptr ? std::optional(Mention{crisis->id.value, crisis->name}) : std::nullopt;
    }
    FIELD(believed_odds, "The attacker's, as it declared") { return rounded(war.believed_odds, 2); }
    FIELD(true_odds) { return rounded(war.true_odds, 2); }
    FIELD(attacking) { return CampView{world, war, sim::Camp::attackers}; }
    FIELD(defending) { return CampView{world, war, sim::Camp::defenders}; }
    FIELD(dropouts) { return each<DropoutView>(war.dropouts); }
    FIELD(goals) { return each<GoalView>(war.sides.goals, world, war.sides); }
    FIELD(reckoning, "The parts of the score") {
        return sim::Reckoning{rounded(war.reckoning.battles, 1), rounded(war.reckoning.occupation, 1),
                              rounded(war.reckoning.ticking, 1)};
    }
    FIELD(scores, "A day apart, from its first") {
        return each(war.scores, [](float score) { return rounded(score, 1); });
    }
    FIELD(battles, "The last 60, oldest first") { return each<BattleView>(war.battles, world); }
    FIELD(captures, "Likewise") { return each<CaptureView>(war.captures, world); }
    FIELD(treaty, "Null while it lasts") {
        return war.treaty ? std::optional(TreatyView{world, war}) : std::nullopt;
    }
};

}  // namespace spindrift::protocol
