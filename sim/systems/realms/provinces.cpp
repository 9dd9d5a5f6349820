#include <algorithm>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/voters.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/realms/circumstances.hpp"
#include "sim/systems/realms/parts.hpp"
#include "sim/systems/realms/realms.hpp"

namespace spindrift::sim {
namespace {

constexpr double cheap = 1;        // of the base price, below which the magazine buys
constexpr double dear = 2.2;       // and above which it sells
constexpr double daily_lot = 0.1;  // of what it should hold

void keep_magazine(World& world, Port& port) {
    Fealty& fealty = port.fealty;
    for (const Good good : cargo_goods) {
        const double wanted = fealty.statutes.stockpile[good] * port.population;
        const double held = fealty.magazine[good];
        if (wanted <= 0 && held <= 0) continue;
        const double price = port.price[good];
        const double level = price / world.rules.goods[good].base_price;
        if (level >= dear || held > 1.2 * wanted) {
            const double sold = land(port, fealty.magazine, good, greater(1, held / 3), Flow::stockpile);
            note(fealty.chest.gold_account, Flow::stockpile,
                 withdraw(port, fealty.chest.gold, sold * lesser(price, world.rules.goods[good].base_price),
                          Flow::stockpile));
        } else if (level <= cheap) {
            const double lot =
                lesser(lesser(wanted - held, wanted * daily_lot), for_sale(world.rules, port, good));
            const double bought = load(port, fealty.magazine, good,
                                       lesser(lot, fealty.chest.gold / 2 / price), Flow::stockpile);
            note(port.gold_account, Flow::stockpile,
                 withdraw(fealty.chest, port.gold, bought * price, Flow::stockpile));
        }
    }
}

// A port that hears of an election late still votes, though perhaps too late to be counted.
void poll(const World& world, Port& port) {
    Fealty& fealty = port.fealty;
    const Tick polling = fealty.statutes.polling;
    if (polling <= fealty.ballot.polled || world.now() < polling ||
        world.now() > polling + days(world.rules.politics.counting_days))
        return;
    fealty.ballot = {polling, cast_votes(world, port)};
    fealty.has_news = true;
    const auto& votes = fealty.ballot.votes;
    const auto winner = std::ranges::max_element(votes);
    const std::size_t place = ideology_place(
        world.rules, world.rules.parties[static_cast<std::size_t>(winner - votes.begin())].ideology);
    if (place >= fealty.party_loyalty.size()) return;
    double cast = 1e-9;
    for (const double count : votes) cast += count;
    fealty.party_loyalty[place] =
        clamp01(fealty.party_loyalty[place] + world.rules.politics.loyalty_won * *winner / cast);
}

void serve_realm(World& world, Port& port) {
    const Fealty& fealty = port.fealty;
    if (fealty.realm) mind_allegiance(world, port);
    if (!fealty.statutes.cessions.empty()) mind_cessions(world, port);
    if (fealty.is_held()) {
        press_demands(world, port);
    } else if (fealty.statutes.issued >= 0) {
        keep_magazine(world, port);
        poll(world, port);
    }
    if (!is_month_end(world.now(), port.id.value)) return;
    weigh_allegiance(world, port);
    lay_circumstances(world, port);
    breed_crime(world, port);
    if (fealty.statutes.issued < 0) return;
    stir_movements(world, port);
    muster_faction(world, port);
}

}  // namespace

void rule_provinces(World& world) {
    const std::size_t before = world.state.realms.size();
    each_port<ticks_per_day>(world, serve_realm);
    if (world.state.realms.size() != before) rank_realms(world);
}

}  // namespace spindrift::sim
