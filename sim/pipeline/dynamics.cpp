#include "sim/pipeline/dynamics.hpp"

#include <algorithm>
#include <numeric>

#include "sim/pipeline/census.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t compared_days = 60;
constexpr Tick relapse_time = days(30);

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

template <class Days>
double people_days(const Days& daily, std::size_t port) {
    return std::accumulate(daily.begin(), daily.end(), 0.0,
                           [&](double sum, const std::vector<float>& day) { return sum + day[port]; });
}

}  // namespace

double median_of(std::vector<double> values) {
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

DynamicsGauge::DynamicsGauge(const World& world)
    : began_(world.now()),
      first_ledger_(world.state.ledger),
      first_takings_(world.takings),
      fell_(world.state.ports.size(), -never),
      redeemed_(world.state.ports.size(), -never) {
    sample(world);
}

void DynamicsGauge::observe(const World& world) {
    for (const Event& event : world.events) note(event);
    if ((world.now() - began_) % ticks_per_day == 0) sample(world);
}

void DynamicsGauge::note(const Event& event) {
    if (event.kind == EventKind::contract_closed) {
        ++contracts_;
        expired_ += event.cause == Cause::expired ? 1 : 0;
    } else if (event.kind == EventKind::famine) {
        ++famines_;
        unexplained_ += event.cause == Cause::shortage || event.cause == Cause::none ? 1 : 0;
    } else if (event.kind == EventKind::haven_fell && event.port) {
        ++falls_;
        relapses_ += redeemed_[event.port->id.value] >= event.tick - relapse_time ? 1 : 0;
        fell_[event.port->id.value] = event.tick;
    } else if (event.kind == EventKind::haven_redeemed && event.port) {
        const Tick fell = fell_[event.port->id.value];
        if (fell != -never) haven_days_.push_back(in_days(event.tick - fell));
        redeemed_[event.port->id.value] = event.tick;
    }
}

void DynamicsGauge::sample(const World& world) {
    std::vector<float> people;
    people.reserve(world.state.ports.size());
    for (const Port& port : world.state.ports) people.push_back(static_cast<float>(port.population));
    if (first_people_.size() < compared_days) first_people_.push_back(people);
    last_people_.push_back(std::move(people));
    if (last_people_.size() > compared_days) last_people_.pop_front();

    if (world.now() < settling_time) return;
    for (const Port& port : world.state.ports) {
        for (const Good good : every<Good>) {
            if (port.target[good] <= 0) continue;
            ++markets_[good];
            pinned_[good] += price_is_pinned(world.rules, port, good) ? 1 : 0;
        }
    }
    const auto& afloat = world.derived.afloat;
    pirate_shares_.push_back(ratio(afloat[Role::pirate], std::accumulate(afloat.begin(), afloat.end(), 0.0)));
}

Dynamics DynamicsGauge::read(const World& world) const {
    const auto gold = [&](Flow flow) { return world.state.ledger[flow].gold - first_ledger_[flow].gold; };
    Dynamics dynamics{
        .burned_gold_share = ratio(0 - gold(Flow::extravagance), gold(Flow::income)),
        .expired_contract_share = ratio(expired_, contracts_),
        .unexplained_famine_share = ratio(unexplained_, famines_),
        .haven_relapse_share = ratio(relapses_, falls_),
        .median_haven_days = median_of(haven_days_),
        .voyage_profit = ratio(world.takings.cleared - first_takings_.cleared,
                               world.takings.voyages - first_takings_.voyages),
        .pirate_share = ratio(std::accumulate(pirate_shares_.begin(), pirate_shares_.end(), 0.0),
                              static_cast<double>(pirate_shares_.size())),
        .most_pirate_share = pirate_shares_.empty() ? 0 : std::ranges::max(pirate_shares_)};
    // A colony on a wild isle has not doubled: it was no port at the first.
    const std::size_t ports = world.state.first_ports();
    for (std::size_t port = 0; port < ports; ++port) {
        const double first = people_days(first_people_, port);
        const double last = people_days(last_people_, port);
        dynamics.doubled_share += last > 0 && last >= 2 * first ? 1 : 0;
        dynamics.halved_share += first > 0 && last <= first / 2 ? 1 : 0;
    }
    dynamics.doubled_share /= static_cast<double>(ports);
    dynamics.halved_share /= static_cast<double>(ports);
    for (const Good good : every<Good>) {
        dynamics.worst_good_pinned_share =
            greater(dynamics.worst_good_pinned_share, ratio(pinned_[good], markets_[good]));
    }
    return dynamics;
}

}  // namespace spindrift::sim
