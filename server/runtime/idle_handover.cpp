#include "server/runtime/idle_handover.hpp"

#include <condition_variable>

#include "server/runtime/rights.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::host {
namespace {

constexpr std::chrono::milliseconds round_length{500};

// A player is present while any connection watches her helm, or while she makes requests.
void make_round(WorldRunner& runner, Rights& rights, double away_seconds) {
    for (const sim::Player& player : runner.world().state.muster.players) {
        if (runner.broadcast().is_watched(protocol::helm_channel(player.id.value)))
            rights.note_present(player.id);
        const sim::Ship* ship = commanded_ship(runner.world(), player.id);
        if (ship == nullptr || !ship->by_hand || rights.seconds_away(player.id) < away_seconds) continue;
        try {
            runner.submit(sim::HandOver{.player = player.id, .to = sim::Hand::mate}, "watchkeeper", {},
                          [](sim::Tick) {});
        } catch (const net::Problem&) {
            return;  // the world is held, and the next round will do
        }
    }
}

}  // namespace

IdleHandover::IdleHandover(WorldRunner& runner, Rights& rights, double away_seconds)
    : thread_([&runner, &rights, away_seconds](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any stopped;
          while (!stopped.wait_for(lock, stop, round_length, [&] { return stop.stop_requested(); })) {
              runner.mailbox().offer(Priority::order, [&runner, &rights, away_seconds] {
                  make_round(runner, rights, away_seconds);
              });
          }
      }) {}

}  // namespace spindrift::host
