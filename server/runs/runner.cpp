#include "server/runs/runner.hpp"

#include <span>
#include <vector>

#include "protocol/records/checkpoint.hpp"
#include "protocol/records/view.hpp"
#include "server/paging/huge_pages.hpp"
#include "sim/pipeline/step.hpp"

template const spindrift::protocol::Type& spindrift::protocol::type_of<spindrift::runs::Result>();

namespace spindrift::runs {
namespace {

void take_means(Result& result, std::span<const sim::Census> days) {
    const auto mean = [&](auto figure) {
        double sum = 0;
        for (const sim::Census& day : days) sum += std::invoke(figure, day);
        return sum / static_cast<double>(days.size());
    };
    using sim::Census;
    result.means = {.people = mean(&Census::people),
                    .gold = mean(&Census::gold),
                    .prosperity = mean(&Census::prosperity),
                    .loyalty = mean(&Census::loyalty),
                    .lawlessness = mean(&Census::lawlessness),
                    .merchants = mean(&Census::merchants),
                    .pirates = mean(&Census::pirates),
                    .privateers = mean(&Census::privateers),
                    .havens = mean(&Census::havens)};
    for (const sim::Good good : sim::every<sim::Good>)
        result.prices[good] = mean([good](const Census& day) { return day.prices[good]; });
}

}  // namespace

Result run_days(sim::World& world, std::int64_t days, const Watch& watch) {
    Result result{.seed = world.state.seed,
                  .islands = static_cast<std::uint32_t>(world.state.first_ports()),
                  .dice_seed = world.state.dice_seed};
    std::vector<sim::Census> daily;
    const auto sample = [&] {
        paging::ask_for_huge_pages(world, paging::Move::now);
        daily.push_back(sim::take_census(world));
        if (watch.day) watch.day(daily.back());
    };
    world.events.clear();
    sim::DynamicsGauge gauge(world);
    sim::HistoryGauge history(world);
    SubstepTimer timer;
    sample();
    bool goes_on = true;
    for (sim::Tick done = 1; done <= days * sim::ticks_per_day && goes_on; ++done) {
        timer.start();
        sim::step(world);
        timer.stop();
        gauge.observe(world);
        history.observe(world);
        for (const sim::Event& event : world.events) ++result.events[event.kind];
        if (done % sim::ticks_per_day == 0) sample();
        goes_on = watch.substep(done);
        world.events.clear();
    }

    const sim::Census& last = daily.back();
    result.tick = world.now();
    result.digest = protocol::digest(protocol::value_of(world.state));
    result.substep_us = timer.times();
    result.counts = {protocol::whole(last.people), last.merchants, last.pirates, last.privateers,
                     last.havens};
    result.health = sim::assess_health(daily);
    result.dynamics = gauge.read(world);
    result.history = history.read();
    result.recent_history = history.read(sim::recent_days);
    take_means(result, sim::settled_days(daily));
    return result;
}

}  // namespace spindrift::runs
