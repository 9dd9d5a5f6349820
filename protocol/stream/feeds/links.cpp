#include "protocol/stream/feeds/links.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/relations.hpp"

#include <algorithm>

namespace spindrift::protocol {
namespace {

using namespace sim;

SPINDRIFT_ENUM(LinkKind, alliance, rivalry, embargo, trade, aid, hunt, pact, sphere, vassalage, war)

// Goods exchanged at which a trade link is drawn at half weight.
constexpr double middling_trade = 150;

struct Tie {
    LinkKind kind{};
    double weight = 0;  // 0 to 1
    Vec2 from;
    Vec2 to;
    ShipId from_ship;  // where an end is a ship, viewers draw it wherever she now is
    ShipId to_ship;
};

void link_row(RowWriter& row, const Tie& link) {
    row.number("weight", link.weight, 10);
    row.number("from_x", link.from.x);
    row.number("from_y", link.from.y);
    row.number("to_x", link.to.x);
    row.number("to_y", link.to.y);
    row.choice("kind", link.kind);
    row.id("from_ship", link.from_ship);
    row.id("to_ship", link.to_ship);
}

Tie as_alliance(const Opinion& opinion) {
    return {LinkKind::alliance, opinion.stance == Stance::ally ? magnitude(opinion.value) : 0};
}

Tie as_rivalry(const Opinion& opinion) {
    if (opinion.stance == Stance::embargo) return {LinkKind::embargo, 1};
    return {LinkKind::rivalry, opinion.stance == Stance::rival ? magnitude(opinion.value) : 0};
}

Tie as_trade(const Opinion& opinion) {
    return {LinkKind::trade, opinion.trade / (opinion.trade + middling_trade)};
}

// Each port keeps only its strongest few links, and fewer in a wider view, so that the lines can be read.
template <Tie (*Judge)(const Opinion&)>
void sample_opinions(RowWriter& row, Scene& scene, Tile tile) {
    constexpr std::array<std::size_t, levels.size()> kept{3, 2, 1, 1};
    constexpr double faintest = 0.05;
    const World& world = scene.world();
    std::vector<Opinion> best;
    for (const auto id : scene.ports_in(tile)) {
        best = world.port({id}).opinions;
        std::erase_if(best, [](const Opinion& opinion) { return Judge(opinion).weight < faintest; });
        while (best.size() > kept.at(tile.level)) {
            best.erase(std::min_element(best.begin(), best.end(), [](const Opinion& a, const Opinion& b) {
                return Judge(a).weight < Judge(b).weight;
            }));
        }
        for (const Opinion& opinion : best) {
            Tie link = Judge(opinion);
            link.from = world.position(PortId{id});
            link.to = world.position(opinion.of);
            link_row(row.begin(std::int64_t{id} << 16 | opinion.of.value), link);
        }
    }
}

// A link with no weight is not drawn.
Tie aid_by(const World& world, const Ship& ship) {
    if (const auto* assisting = ship.doing<Assisting>()) {
        if (const Ship* stricken = world.find(assisting->stricken)) {
            return {LinkKind::aid, 0.6, {}, world.position(*stricken), {}, stricken->handle.id};
        }
    }
    for (const Deal& deal : ship.voyage.deals) {
        if (deal.side == Side::give && deal.done == 0)
            return {LinkKind::aid, 1, {}, world.position(deal.port)};
    }
    return {};
}

Tie hunt_by(const World& world, const Ship& ship) {
    if (const auto* siege = ship.doing<Besieging>())
        return {LinkKind::hunt, 0.6, {}, world.position(siege->port)};
    if (const auto* raid = ship.doing<Raiding>())
        return {LinkKind::hunt, 0.6, {}, world.position(raid->port)};
    const auto* chase = ship.doing<Chasing>();
    const Ship* quarry = chase != nullptr ? world.find(chase->quarry) : nullptr;
    if (quarry == nullptr) return {};
    return {LinkKind::hunt, 1, {}, world.position(*quarry), {}, quarry->handle.id};
}

template <Tie (*Errand)(const World&, const Ship&)>
void sample_errands(RowWriter& row, Scene& scene, Tile tile) {
    const World& world = scene.world();
    for (const Slot slot : scene.ships_in(tile)) {
        const Ship& ship = world.state.ships[slot];
        Tie link = Errand(world, ship);
        if (link.weight == 0) continue;
        link.from = world.position(ship);
        link.from_ship = ship.handle.id;
        link_row(row.begin(ship.handle.id.value), link);
    }
}

// From capital to capital, as the first of them holds things to stand.
Tie as_pact(const Realm& realm, const Relation& other) {
    if (other.vassalage == Bond::below) return {LinkKind::vassalage, 1};
    return {LinkKind::pact, other.allied && realm.id < other.realm ? 1.0 : 0};
}

Tie as_sphere(const Realm& /*realm*/, const Relation& other) {
    return {LinkKind::sphere, other.sphere == Bond::below ? 1 : other.embassy.priority > 0 ? 0.2 : 0};
}

Tie as_war(const Realm& realm, const Relation& other) {
    const Quarrel* quarrel = war_with(realm, other.realm);
    return {LinkKind::war, quarrel != nullptr && camp_in(*quarrel, realm) == Camp::attackers ? 1.0 : 0};
}

template <Tie (*Judge)(const Realm&, const Relation&)>
void sample_relations(RowWriter& row, Scene& scene, Tile tile) {
    const World& world = scene.world();
    for (const auto id : scene.ports_in(tile)) {
        const Realm* realm = realm_seated_at(world, world.port({id}));
        if (realm == nullptr) continue;
        std::int64_t place = 0;
        for (const Relation& other : realm->abroad.relations) {
            Tie link = Judge(*realm, other);
            if (link.weight == 0 || world.find(other.realm) == nullptr) continue;
            link.from = world.position(realm->capital);
            link.to = world.position(other.repute.capital);
            link_row(row.begin(std::int64_t{id} << 16 | place++), link);
        }
    }
}

void sample_links(RowWriter& row, Scene& scene, const Channel& channel) {
    if (channel.subject < link_sets().size()) link_sets()[channel.subject].sample(row, scene, channel.tile);
}

}  // namespace

std::span<const LinkSet> link_sets() {
    static constexpr std::array all{
        LinkSet{"alliances", "Each port's firmest friends", sample_opinions<as_alliance>},
        LinkSet{"rivalries", "Each port's worst rivals, and its embargoes", sample_opinions<as_rivalry>},
        LinkSet{"trade", "Each port's busiest trade of late", sample_opinions<as_trade>},
        LinkSet{"aid", "Convoys of food, and help to ships in distress", sample_errands<aid_by>},
        LinkSet{"hunts", "Chases, raids and sieges under way", sample_errands<hunt_by>},
        LinkSet{"pacts", "Alliances between realms, and their vassals", sample_relations<as_pact>},
        LinkSet{"spheres", "Each great power's sphere, and the courts that it is wooing",
                sample_relations<as_sphere>},
        LinkSet{"wars", "From each attacker's capital to its enemies'", sample_relations<as_war>},
    };
    return all;
}

const Feed feeds::links{"links", Cadence::every_second,
                        [](RowWriter& row, const World&) { link_row(row, {}); }, sample_links};

}  // namespace spindrift::protocol
