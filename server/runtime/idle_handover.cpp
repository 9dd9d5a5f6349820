#include "server/runtime/idle_handover.hpp"

#include <condition_variable>

#include "server/runtime/rights.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::host {
namespace {

constexpr std::chrono::milliseconds round_length{500};
constexpr std::string_view watchkeeper = "watchkeeper";

// A player is present while any connection watches her helm, or while she makes requests.
void make_round(WorldRunner& runner, Rights& rights, double away_seconds) {
    for (const sim::Player& player : runner.world().state.muster.players) {
        if (runner.broadcast().is_watched(protocol::helm_channel(player.id.value)))
            rights.note_present(player.id);
        const bool away = rights.seconds_away(player.id) >= away_seconds;
        const sim::Ship* ship = commanded_ship(runner.world(), player.id);
        const sim::Realm* realm = realm_ruled_by(runner.world(), player);
        const auto submit = [&](const protocol::Intent& intent) {
            runner.submit(intent, std::string(watchkeeper), {}, [](sim::Tick) {});
        };
        try {
            if (away && ship != nullptr && ship->by_hand)
                submit(sim::HandOver{.player = player.id, .to = sim::Hand::mate});
            if (realm != nullptr && realm->regency != away) submit(sim::SetRegency{realm->id, away});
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
              runner.mailbox().offer(std::string(watchkeeper), [&runner, &rights, away_seconds] {
                  make_round(runner, rights, away_seconds);
              });
          }
      }) {}

}  // namespace spindrift::host
