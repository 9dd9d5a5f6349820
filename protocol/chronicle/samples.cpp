#include "protocol/chronicle/samples.hpp"

namespace spindrift::protocol {

std::vector<std::string> with_prices(std::vector<std::string> names) {
    for (const std::string_view good : sim::names_of<sim::Good>)
        names.push_back("price_" + std::string(good));
    return names;
}

const std::vector<std::string>& sea_sample_names() {
    static const auto names = with_prices({"people", "gold", "merchants", "pirates", "privateers", "havens",
                                           "population_share", "famine_share", "shipless_share",
                                           "pinned_price_share", "prosperity", "loyalty", "lawlessness"});
    return names;
}

std::vector<double> sea_sample(const sim::Census& census) {
    std::vector<double> sample{census.people, census.gold};
    sample.insert(sample.end(), {1.0 * census.merchants, 1.0 * census.pirates, 1.0 * census.privateers,
                                 1.0 * census.havens});
    sample.insert(sample.end(),
                  {census.population_share, census.famine_share, census.shipless_share,
                   census.pinned_price_share, census.prosperity, census.loyalty, census.lawlessness});
    sample.insert(sample.end(), census.prices.begin(), census.prices.end());
    return sample;
}

}  // namespace spindrift::protocol
