#pragma once

#include "protocol/records/checkpoint.hpp"
#include "protocol/views/countryside.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/refusals.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/systems/visitations/visitations.hpp"

namespace spindrift::protocol {

struct LegacyView {
    const ashore::Countryside& land;
    const sim::Legacy& legacy;
    SPINDRIFT_VIEW(Legacy, "What a visitation left with its port")
    FIELD(text) { return tell_outcome(land); }
    FIELD(prevailing) { return legacy.prevailing; }
    FIELD(faith, "The strength of each belief's modifier, from 0 to 1") {
        return HeldCreedsView{legacy.faith};
    }
    FIELD(miraculous_food) { return rounded(legacy.miraculous_food, 1); }
    FIELD(offered_food) { return rounded(legacy.offered_food, 1); }
    FIELD(feast) { return legacy.feast; }
};

struct VisitationRowView {
    const sim::World& world;
    const sim::Visitation& visitation;
    SPINDRIFT_VIEW(VisitationRow)
    FIELD(id) { return visitation.id.value; }
    FIELD(port) { return mention(world, visitation.port).value(); }
    FIELD(player, "Null for an admin") { return visitation.player; }
    FIELD(visitor) { return only_if(bool(visitation.player), visitation.visitor); }
    FIELD(began_tick) { return visitation.began; }
    FIELD(ends_tick) { return visitation.began + (ashore::last_step * sim::ticks_per_step); }
    FIELD(legacy, "Null until it ends") { return if_any<LegacyView>(visitation.legacy, visitation.land); }
    FIELDS_OF() { return AshoreProgressView{visitation.land}; }
};

// All but the people, the action log and the digest.
struct CountrysideView {
    const sim::World& world;
    const sim::Visitation& visitation;
    const ashore::Countryside& land = visitation.land;
    SPINDRIFT_VIEW()
    FIELDS_OF() { return VisitationRowView{world, visitation}; }
    FIELD(steps) { return ashore::last_step; }
    FIELD(ground) { return GroundView{}; }
    FIELD(well_water) { return rounded(land.well_water, 1); }
    FIELD(hamlets) { return each<HamletView>(hamlet_ids, land); }
    FIELD(miracles) { return each<MiracleView>(land.miracles, land); }
    FIELD(caches) { return each<CacheView>(land.caches); }
    FIELD(summary) { return AshoreSummaryView{land}; }
};

struct VisitationView {
    const sim::World& world;
    const sim::Visitation& visitation;
    SPINDRIFT_VIEW(Visitation, "Once it has ended, this is the same at every asking")
    FIELDS_OF() { return CountrysideView{world, visitation}; }
    FIELDS_OF() { return IslandersView{visitation.land}; }
    FIELD(digest) { return digest(value_of(visitation.land)); }
};

// For a port's page.
struct PortVisitationView {
    const sim::World& world;
    sim::PortId port;
    SPINDRIFT_VIEW(PortVisitation)
    FIELD(latest, "The one that the port has, or lately had") {
        return if_any<VisitationRowView>(latest_visitation(world, port), world);
    }
    FIELD(heard_at_ports) {
        const sim::Visited* visited = lately_visited(world, port);
        return visited != nullptr ? visited->heard_at.size() : 0;
    }
    FIELD(refusal, "Why an admin could not begin one now") {
        const auto refusal = check_intent(world, sim::BeginVisitation{.port = port});
        return refusal ? std::optional(explain(*refusal)) : std::nullopt;
    }
};

}  // namespace spindrift::protocol
