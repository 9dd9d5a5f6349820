// The columns of the two tables. Any column can be sorted by.
#include <algorithm>
#include <span>
#include <variant>

#include "protocol/records/bad_input.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/fortunes.hpp"

namespace spindrift::protocol {
namespace {

using sim::Port;
using sim::Ship;
using sim::World;

using Cell = std::variant<std::monostate, bool, double, std::string_view>;

template <class Item>
struct Column {
    std::string_view name;
    Cell (*read)(const World&, const Item&);
};

Cell number(double value, int places = 0) {
    return rounded(value, places);
}

#define COLUMN(name, item, cell) \
    {#name, []([[maybe_unused]] const World& world, const auto& item) -> Cell { return cell; }}

constexpr auto port_columns = std::to_array<Column<Port>>({
    COLUMN(id, port, number(port.id.value)),
    COLUMN(name, port, std::string_view(port.name)),
    COLUMN(x, port, number(world.position(port.id).x, 2)),
    COLUMN(y, port, number(world.position(port.id).y, 2)),
    // Less than the rounding of x and y could add, so that the circle stays on land.
    COLUMN(radius, port, number(world.island(port.id).radius - 0.02, 2)),
    COLUMN(population, port, number(port.population)),
    COLUMN(capacity, port, number(port.capacity)),
    // Cut, not rounded, so that a reader who rounds it to tenths agrees with the port's own sentences.
    COLUMN(food_days, port, sim::round_down(100 * food_days(world.rules, port)) / 100),
    COLUMN(gold, port, number(port.gold)),
    COLUMN(prosperity, port, share(port.prosperity)),
    COLUMN(loyalty, port, share(port.loyalty)),
    COLUMN(lawlessness, port, share(port.lawlessness)),
    COLUMN(grievance, port, share(port.grievance)),
    COLUMN(danger, port, share(port.danger)),
    COLUMN(tax, port, share(port.policy.tax)),
    COLUMN(tariff, port, share(port.policy.tariff)),
    COLUMN(hulls, port, number(world.derived.hulls[port.id.value])),
    COLUMN(haven, port, port.is_haven()),
    COLUMN(fortune, port, sim::name_of(fortune_of(world, port))),
});

constexpr auto ship_columns = std::to_array<Column<Ship>>({
    COLUMN(id, ship, number(ship.handle.id.value)),
    COLUMN(name, ship, std::string_view(ship.name)),
    COLUMN(x, ship, number(world.position(ship).x, 2)),
    COLUMN(y, ship, number(world.position(ship).y, 2)),
    COLUMN(role, ship, name_of(ship.role)),
    COLUMN(state, ship, std::visit([](const auto& activity) { return activity.kind; }, ship.activity)),
    COLUMN(home, ship, ship.home ? number(ship.home.value) : Cell()),
    COLUMN(home_name, ship, ship.home ? Cell(std::string_view(world.port(ship.home).name)) : Cell()),
    COLUMN(hull_class, ship, name_of(ship.hull_class)),
    COLUMN(captain_name, ship, std::string_view(ship.captain.name)),
    COLUMN(hull, ship, share(ship.hull)),
    COLUMN(rig, ship, share(ship.rig)),
    COLUMN(morale, ship, share(ship.morale)),
    COLUMN(gold, ship, number(ship.gold)),
    COLUMN(bounty, ship, number(ship.bounty)),
});

#undef COLUMN

struct ShowCell {
    JsonText operator()(std::monostate /*nothing*/) const { return {}; }
    JsonText operator()(auto value) const { return value; }
};

template <class Item>
JsonText row_of(const World& world, const Item& item, std::span<const Column<Item>> columns) {
    JsonText row = JsonText::object();
    for (const auto& column : columns) row.add(column.name, std::visit(ShowCell{}, column.read(world, item)));
    return row;
}

template <class Item>
const Column<Item>& sorting_column(std::span<const Column<Item>> columns, std::string_view sort) {
    std::string names;
    for (const auto& column : columns) {
        if (column.name == sort.substr(sort.starts_with('-') ? 1 : 0)) return column;
        names.append(names.empty() ? "" : ", ").append(column.name);
    }
    throw BadInput("sort: must be one of " + names + ", with a minus first for descending order, not " +
                   in_quotes(sort));
}

struct Ranked {
    Cell key;
    std::size_t index = 0;
};

// Puts just one page of the ranking in order. Equals go by id.
void order_page(std::vector<Ranked>& ranking, std::size_t from, std::size_t to, bool descending) {
    const auto before = [descending](const Ranked& a, const Ranked& b) {
        return a.key == b.key ? a.index < b.index : (a.key < b.key) != descending;
    };
    const auto at = [&](std::size_t place) { return ranking.begin() + static_cast<std::ptrdiff_t>(place); };
    if (from > 0) std::nth_element(at(0), at(from), ranking.end(), before);
    std::partial_sort(at(from), at(to), ranking.end(), before);
}

// `item_at` takes an index in order of id. The cursor is a place in the order asked for.
template <class Item, class ItemAt>
RowsText page_of(const World& world, const ListQuery& query, std::span<const Column<Item>> columns,
                 std::size_t count, ItemAt item_at) {
    const std::size_t from = std::min(static_cast<std::size_t>(query.cursor), count);
    const std::size_t to = from + std::min(query.limit, count - from);
    std::vector<Ranked> ranking;
    if (!query.sort.empty()) {
        const auto& column = sorting_column(columns, query.sort);
        ranking.reserve(count);
        for (std::size_t index = 0; index < count; ++index)
            ranking.push_back({column.read(world, item_at(index)), index});
        order_page(ranking, from, to, query.sort.starts_with('-'));
    }
    JsonText rows = JsonText::array();
    for (std::size_t place = from; place < to; ++place) {
        rows.push(row_of(world, item_at(ranking.empty() ? place : ranking[place].index), columns));
    }
    return {rows.items(), to < count ? std::optional(static_cast<std::int64_t>(to)) : std::nullopt};
}

}  // namespace

JsonText port_row(const World& world, const Port& port) {
    return row_of<Port>(world, port, port_columns);
}

JsonText ship_row(const World& world, const Ship& ship) {
    return row_of<Ship>(world, ship, ship_columns);
}

RowsText port_rows(const World& world, const ListQuery& query) {
    const auto& ports = world.state.ports;
    return page_of<Port>(world, query, port_columns, ports.size(),
                         [&](std::size_t index) -> const Port& { return ports[index]; });
}

RowsText ship_rows(const World& world, const ListQuery& query) {
    const auto& afloat = world.derived.by_id;
    const auto page = [&](const ListQuery& places) {
        return page_of<Ship>(
            world, places, ship_columns, afloat.size(),
            [&](std::size_t index) -> const Ship& { return world.state.ships[afloat[index].slot]; });
    };
    if (!query.sort.empty()) return page(query);

    // Here the cursor is an id, so that a ship lost between two pages makes the reader miss no other.
    const auto first = std::partition_point(
        afloat.begin(), afloat.end(), [&](sim::ShipHandle ship) { return ship.id.value < query.cursor; });
    RowsText listing = page({.limit = query.limit, .cursor = first - afloat.begin()});
    if (listing.next) listing.next = afloat[static_cast<std::size_t>(*listing.next)].id.value;
    return listing;
}

}  // namespace spindrift::protocol
