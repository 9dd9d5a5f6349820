#include "protocol/views/lists.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/fortunes.hpp"
#include "sim/pipeline/census.hpp"

namespace spindrift::protocol {

std::string almanac_json(const sim::World& world) {
    const sim::Census census = take_census(world);
    JsonText prices = JsonText::object();
    for (const sim::Good good : sim::every<sim::Good>)
        prices.add(name_of(good), rounded(census.prices[good], 2));

    sim::EnumArray<Fortune, std::uint32_t> counts;
    for (const sim::Port& port : world.state.ports) ++counts[fortune_of(world, port)];
    JsonText fortunes = JsonText::object();
    for (const Fortune fortune : sim::every<Fortune>) fortunes.add(sim::name_of(fortune), counts[fortune]);

    return JsonText::object({{"tick", world.now()},
                             {"season", world.state.weather.season},
                             {"storms", world.state.weather.storms.size()},
                             {"ports", world.state.ports.size()},
                             {"havens", census.havens},
                             {"people", rounded(census.people)},
                             {"gold", rounded(census.gold)},
                             {"merchants", census.merchants},
                             {"pirates", census.pirates},
                             {"privateers", census.privateers},
                             {"prosperity", share(census.prosperity)},
                             {"loyalty", share(census.loyalty)},
                             {"lawlessness", share(census.lawlessness)},
                             {"prices", prices},
                             {"fortunes", fortunes}})
        .text();
}

}  // namespace spindrift::protocol
