#include <fmt/format.h>

#include "protocol/subjects/ended.hpp"
#include "protocol/subjects/realm/page.hpp"
#include "protocol/views/subject_type.hpp"
#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::protocol {
namespace {

using sim::Realm;
using sim::World;

const Realm* find_realm(const World& world, std::uint32_t id) {
    return world.find(sim::RealmId{id});
}

std::vector<SubjectNames> roll(const World& world) {
    return each(world.state.realms, [](const Realm& realm) {
        return SubjectNames{realm.id.value, realm.name, realm.ruler.name};
    });
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const Realm* realm = find_realm(world, id);
    if (realm == nullptr) return std::nullopt;
    const bool league = government_of(world.rules, realm->statutes).league;
    return Glance{
        realm->name, {world.position(realm->capital)}, league ? "league" : "realm", keeper_of(*realm)};
}

std::string absence(const World& /*world*/, std::uint32_t id) {
    return fmt::format("there is no realm {} now", id);
}

std::string unrecorded(std::uint32_t id) {
    return fmt::format("there is no realm {}, nor one known to the chronicle", id);
}

const sim::Book& book(const World& world, std::uint32_t id) {
    return world.port(find_realm(world, id)->capital).book;
}

std::vector<double> sample(const World& world) {
    std::vector<double> samples;
    for (const Realm& realm : world.state.realms) {
        samples.insert(samples.end(), {1.0 * realm.id.value, people_of(world, realm),
                                       static_cast<double>(realm.standing.ports.size()),
                                       1.0 * realm.standing.rank, realm.gold, debt_of(realm), realm.revenue,
                                       realm.prestige, true_mean(world, realm, sim::Measure::literacy),
                                       true_mean(world, realm, sim::Measure::militancy),
                                       static_cast<double>(technologies_of(world, realm))});
    }
    return samples;
}

}  // namespace

SubjectType realm_subject() {
    return {
        .kind = sim::SubjectKind::realm,
        .plural = "realms",
        .list_summary = "Realms that have not ended",
        .page_summary = "One realm, living or ended",
        .absence = absence,
        .roll = roll,
        .glance = glance,
        .row = view_of<RealmRowView, find_realm>,
        .page = view_of<RealmView, find_realm>,
        .channel = 15,
        .beliefs = {{.summary = "The sea as its capital believes it to be", .book = book, .channel = 16}},
        .remains = {{.event_kinds = {"realm_ended"},
                     .page = ended_as<sim::Part::realm>,
                     .absence = unrecorded}},
        .series = {{{"people", "ports", "rank", "treasury", "debt", "revenue", "prestige", "literacy",
                     "militancy", "technologies"},
                    sample}},
    };
}

}  // namespace spindrift::protocol
