#include "protocol/stream/feeds/overlays.hpp"

#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/realms/voters.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;

template <double Port::* Member>
double plain(const World& /*world*/, const Port& port) {
    return port.*Member;
}

double wealth(const World& world, const Port& port) {
    double worth = port.gold;
    for (const Good good : every<Good>) worth += port.stock[good] * world.rules.goods[good].base_price;
    return worth;
}

double exposed_hoard(const World& /*world*/, const Port& port) {
    const Magistrate* magistrate = port.magistrate();
    return magistrate != nullptr && magistrate->exposed ? magistrate->hoard : 0;
}

double rebel_pressure(const World& world, const Port& port) {
    if (port.unrest.risen()) return 1;
    const Magistrate* magistrate = port.magistrate();
    if (magistrate == nullptr) return 0;
    return clamp01(port.unrest.days / greater(grace_days(world.rules, port, *magistrate), 1e-6));
}

// Half is how near the port stands to both of the lines past which it starts to fail; half, how long it has
// been.
double haven_risk(const World& world, const Port& port) {
    if (port.is_haven()) return 1;
    const auto& rules = world.rules.havens;
    const double lawless = clamp01(port.lawlessness / greater(rules.fall_lawlessness, 1e-6));
    const double poor = clamp01((1 - port.prosperity) / greater(1 - rules.fall_prosperity, 1e-6));
    return (lawless * poor + clamp01(port.failing_days / greater(rules.fall_days, 1e-6))) / 2;
}

template <Measure Asked>
double measured_at(const World& world, const Port& port) {
    return read({world, port}, Asked);
}

double favoured_party(const World& world, const Port& port) {
    if (port.fealty.statutes.issued < 0) return -1;
    const std::vector<double> votes = cast_votes(world, port);
    const auto first = std::ranges::max_element(votes);
    return *first > 0 ? static_cast<double>(first - votes.begin()) : -1;
}

std::vector<std::string> party_names(const World& world) {
    std::vector<std::string> names;
    for (const PoliticalParty& party : world.rules.parties) names.push_back(party.name);
    return names;
}

double largest_people(const World& world, const Port& port) {
    Minority largest = natives_of(world, port);
    for (const Minority& minority : port.folk.minorities) {
        if (minority.share > largest.share) largest = minority;
    }
    return largest.people;
}

// Each is called after the first port of its cluster.
std::vector<std::string> people_names(const World& world) {
    std::vector<std::string> names;
    for (const Port& port : world.state.ports) {
        while (names.size() <= world.island(port.id).cluster) names.push_back(port.name + " folk");
    }
    return names;
}

std::vector<Overlay> list_overlays() {
    using enum Shading;
    std::vector<Overlay> all{
        {"wealth", "Treasury and stores, at base prices", "gold", 0, 40000, 200, more_is_better, wealth},
        {"treasury", "Gold in the port's hands", "gold", 0, 6000, 50, more_is_better, plain<&Port::gold>},
        {"tax", "The rate that the ruler has set", "share", 0, 0.4, 0.01, more_is_worse,
         [](const World&, const Port& port) { return port.policy.tax; }},
        {"prosperity", "Gold, food and comforts together", "share", 0, 1, 0.02, more_is_better,
         plain<&Port::prosperity>},
        {"population", "People living there", "people", 0, 360, 2, more_is_better, plain<&Port::population>},
        {"loyalty", "How firmly the people stand by their ruler", "share", 0, 1, 0.02, more_is_better,
         plain<&Port::loyalty>},
        {"mood", "Approval of the ruler's latest acts", "share", -1, 1, 0.04, about_middle,
         plain<&Port::approval>},
        {"food", "How long the granary would last", "days", 0, 8, 0.1, more_is_better,
         [](const World& world, const Port& port) { return food_days(world.rules, port); }},
        {"lawlessness", "Crime and disorder", "share", 0, 1, 0.02, more_is_worse, plain<&Port::lawlessness>},
        {"grievance", "Bitterness left by risings put down", "share", 0, 1, 0.02, more_is_worse,
         plain<&Port::grievance>},
        {"exposed_corruption", "Hoards that have come to light", "gold", 0, 2000, 20, more_is_worse,
         exposed_hoard},
        {"rebel_pressure", "How near the people are to rising", "share", 0, 1, 0.02, more_is_worse,
         rebel_pressure},
        {"danger", "Piracy lately seen in these waters", "share", 0, 1, 0.02, more_is_worse,
         plain<&Port::danger>},
        {"haven_risk", "How near the port is to falling to pirates", "share", 0, 1, 0.02, more_is_worse,
         haven_risk},
        {"fleet", "Hulls that the port believes it owns", "ships", 0, 6, 1, more_is_better,
         [](const World&, const Port& port) { return static_cast<double>(port.fleet.size()); }},
        {"reach_of_knowledge", "Other ports of which it has word", "ports", 0, 64, 1, more_is_better,
         [](const World&, const Port& port) { return static_cast<double>(port.book.size()); }},
    };
    for (const Good good : every<Good>) {
        all.push_back({price_name(good), "What a unit fetches on the quay", "gold", 1.0 / 3, 3, 0.05,
                       about_ratio, [good](const World&, const Port& port) { return port.price[good]; }});
    }
    all.insert(all.end(), {
                              {"literacy", "People who can read", "share", 0, 1, 0.02, more_is_better,
                               measured_at<Measure::literacy>},
                              {"militancy", "How ready the people are to take up arms", "share", 0, 1, 0.02,
                               more_is_worse, measured_at<Measure::militancy>},
                              {"people", "The most numerous people", "people", 0, 1, 1, by_category,
                               largest_people, people_names},
                              {"foreigners",
                               "Those who are of another people than their capital's, or a free port's own",
                               "share", 0, 1, 0.02, more_is_worse, measured_at<Measure::foreigners>},
                              {"party", "The party that its voters would put first", "party", 0, 1, 1,
                               by_category, favoured_party, party_names},
                          });
    return all;
}

void reading_row(RowWriter& row, double value) {
    row.number("value", value, 100);
}

void sample_readings(RowWriter& row, Scene& scene, const Channel& channel) {
    if (channel.subject >= overlays().size()) return;
    const World& world = scene.world();
    const Overlay& overlay = overlays()[channel.subject];
    const double step = overlay.step * range_scale(world.rules, overlay);
    for (const auto id : scene.ports_in(channel.tile)) {
        reading_row(row.begin(id), round_down(overlay.read(world, world.port({id})) / step + 0.5) * step);
    }
}

}  // namespace

std::span<const Overlay> overlays() {
    static const std::vector<Overlay> all = list_overlays();
    return all;
}

std::string price_name(Good good) {
    return "price_of_" + std::string{name_of(good)};
}

double range_scale(const Rules& rules, const Overlay& overlay) {
    for (const Good good : every<Good>) {
        if (overlay.name == price_name(good)) return rules.goods[good].base_price;
    }
    return 1;
}

const Feed feeds::readings{"readings", Cadence::every_second,
                           [](RowWriter& row, const World&) { reading_row(row, 0); }, sample_readings};

}  // namespace spindrift::protocol
