#include "sim/mechanics/ports/people.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_minorities = 4;
constexpr double least_minority = 0.002;

void change_labourers(Port& port, double people) {
    double& share = port.folk.classes[Calling::labourers].share;
    share = greater(share / 2, share + people / greater(port.population, 1));
    level_shares(port);
}

}  // namespace

double militancy_of(const Port& port, const SocialClass& members) {
    const double usual = mean_of(port, [](const SocialClass& other) { return other.discontent; });
    return clamp01(1 - port.loyalty + members.discontent - usual);
}

EnumArray<Calling, double> places_in(const World& world, const Port& port) {
    using enum Calling;
    const Rules& rules = world.rules;
    EnumArray<Calling, double> places;
    for (const Calling calling : every<Calling>)
        places[calling] =
            rules.callings[calling].places * (calling == labourers ? port.capacity : port.population);
    for (const Workshop& workshop : port.workshops)
        places[artisans] += rules.production.workers_per_workshop * workshop.level * workshop.hired;
    places[mariners] += rules.classes.crew_per_hull * static_cast<double>(port.fleet.size()) +
                        level_of(port, Work::fishery) + level_of(port, Work::dockyard);
    const double paid = rules.classes.service_places * port.population;
    places[soldiers] += paid * port.fealty.services[Service::arms];
    places[clerks] += paid * port.fealty.services[Service::administration];
    places[clergy] += paid * port.fealty.services[Service::schools];
    places[merchants] *= 1 + port.prosperity;
    return places;
}

Minority natives_of(const World& world, const Port& port) {
    Minority natives{world.island(port.id).cluster, 1};
    for (const Minority& minority : port.folk.minorities) natives.share -= minority.share;
    return natives;
}

std::uint32_t ruling_people(const World& world, const Port& port) {
    return world.island(port.fealty.realm ? port.fealty.capital : port.id).cluster;
}

double foreign_share(const World& world, const Port& port) {
    const std::uint32_t ruling = ruling_people(world, port);
    const auto& minorities = port.folk.minorities;
    const auto settlers = std::ranges::find(minorities, ruling, &Minority::people);
    if (settlers != minorities.end()) return clamp01(1 - settlers->share);
    const Minority natives = natives_of(world, port);
    return natives.people == ruling ? clamp01(1 - natives.share) : 1;
}

double dissenting_share(const Port& port) {
    return port.fealty.realm ? clamp01(1 - port.folk.creeds[port.fealty.statutes.creed]) : 0;
}

Creed prevailing_creed(const Port& port) {
    return std::ranges::max(every<Creed>, {}, [&](Creed creed) { return port.folk.creeds[creed]; });
}

void assimilate(const World& world, Port& port, std::uint32_t people, double share) {
    auto& minorities = port.folk.minorities;
    if (people != world.island(port.id).cluster &&
        std::ranges::count(minorities, people, &Minority::people) == 0)
        minorities.push_back({people, 0});
    for (Minority& minority : minorities)
        minority.share = ease(minority.share, minority.people == people ? 1 : 0, share);
    // The fewest are lost among the islanders.
    std::erase_if(minorities,
                  [&](const Minority& few) { return few.people != people && few.share < least_minority; });
    if (minorities.size() > most_minorities)
        minorities.erase(std::ranges::min_element(minorities, {}, &Minority::share));
}

void convert(Port& port, Creed creed, double share) {
    for (const Creed held : every<Creed>)
        port.folk.creeds[held] = ease(port.folk.creeds[held], held == creed ? 1 : 0, share);
}

void agitate(Port& port, double militancy) {
    for (SocialClass& members : port.folk.classes)
        members.agitation = clamp(members.agitation + militancy, -1, 1);
}

void level_shares(Port& port) {
    const double sum = mean_of(port, [](const SocialClass&) { return 1; });
    for (SocialClass& members : port.folk.classes) members.share /= sum;
}

void embark_migrants(const World& world, Port& port, Ship& ship, double people) {
    if (people <= 0) return;
    const std::uint32_t ruling = ruling_people(world, port);
    ship.migrants = {foreign_share(world, port) < 0.5 ? ruling : world.island(port.id).cluster,
                     port.folk.classes[Calling::labourers].literacy, prevailing_creed(port)};
    change_labourers(port, -people);
    transfer(port.population, ship.passengers, people);
}

double land_migrants(const World& world, Port& port, Ship& ship) {
    const double people = ship.passengers;
    double& literacy = port.folk.classes[Calling::labourers].literacy;
    literacy = ease(literacy, ship.migrants.literacy, people / (people + size_of(port, Calling::labourers)));
    change_labourers(port, people);
    transfer(ship.passengers, port.population, people);
    assimilate(world, port, ship.migrants.people, people / port.population);
    convert(port, ship.migrants.creed, people / port.population);
    return people;
}

}  // namespace spindrift::sim
