#include "protocol/views/pages.hpp"
#include "protocol/views/parts.hpp"
#include "sim/mechanics/knowledge/books.hpp"

namespace spindrift::protocol {
namespace {

JsonText report_json(const sim::World& world, const sim::Report& report) {
    const sim::Belief belief(world, &report);
    const auto age = [&](sim::Tick then) { return rounded(sim::in_days(world.now() - then), 1); };
    JsonText prices;
    JsonText contract;
    if (has_prices(report)) {
        prices = JsonText::object();
        for (const sim::Good good : sim::every<sim::Good>)
            prices.add(name_of(good), rounded(belief.price(good), 2));
    }
    if (report.contract && belief.contract_for(*report.contract)) contract = report.contract;
    const sim::Vec2 position = world.position(report.port);
    return JsonText(mention(world, report.port))
        .add({{"x", rounded(position.x)},
              {"y", rounded(position.y)},
              {"age_days", age(report.sighted)},
              {"hearsay", report.hearsay},
              {"haven", belief.haven()},
              {"truly_haven", world.port(report.port).is_haven()},
              {"danger", share(belief.danger())},
              {"prosperity", share(belief.prosperity())},
              {"lawlessness", share(belief.lawlessness())},
              {"food_days", rounded(belief.food_days(), 1)},
              {"crowding", share(belief.crowding())},
              {"festival", belief.festival()},
              {"contract", contract},
              {"price_age_days", has_prices(report) ? age(report.priced) : JsonText()},
              {"prices", prices}});
}

template <class Observer>
std::optional<std::string> beliefs_json(const sim::World& world, std::string_view kind, std::uint32_t id,
                                        const Observer* observer) {
    if (observer == nullptr) return std::nullopt;
    const JsonText reports =
        array_of(observer->book, [&](const sim::Report& report) { return report_json(world, report); });
    return JsonText::object({{"kind", kind},
                             {"id", id},
                             {"name", observer->name},
                             {"tick", world.now()},
                             {"reports", reports}})
        .text();
}

}  // namespace

std::optional<std::string> port_beliefs_json(const sim::World& world, std::uint32_t id) {
    return beliefs_json(world, "port", id, find_port(world, id));
}

std::optional<std::string> ship_beliefs_json(const sim::World& world, std::uint32_t id) {
    return beliefs_json(world, "ship", id, find_ship(world, id));
}

}  // namespace spindrift::protocol
