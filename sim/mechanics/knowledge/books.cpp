#include "sim/mechanics/knowledge/books.hpp"

#include <algorithm>
#include <limits>

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr Report no_report;

std::uint8_t to_byte(double value, double steps) {
    return static_cast<std::uint8_t>(clamp(value * steps + 0.5, 0, 255));
}

std::uint8_t workshop_bit(Good good) {
    return static_cast<std::uint8_t>(
        1U << (static_cast<unsigned>(good) - static_cast<unsigned>(Good::clothing)));
}

// Where a port's page is or would go. Counting beats bisection in a book this short: nothing to mispredict.
std::ptrdiff_t place_of(const Book& book, PortId port) {
    std::ptrdiff_t place = 0;
    for (const Report& report : book) place += report.port.value < port.value ? 1 : 0;
    return place;
}

// The tick and the place make one key, so that this too needs no branch. A book has at most 256 pages.
std::ptrdiff_t stalest_place(const Book& book) {
    constexpr Tick places = 256;
    Tick least = std::numeric_limits<Tick>::max();
    Tick place = 0;
    for (const Report& report : book) least = std::min(least, (report.sighted * places) + place++);
    return least & (places - 1);
}

// The page for a port, opened if need be at the cost of the stalest. Null if all the rest are fresher.
Report* page_for(Book& book, PortId port, Tick sighted, std::size_t most) {
    auto place = book.begin() + place_of(book, port);
    if (place != book.end() && place->port == port) return &*place;
    if (book.size() >= most) {
        const auto stalest = book.begin() + stalest_place(book);
        if (stalest->sighted > sighted) return nullptr;
        // Only the pages between the two need move.
        if (stalest < place) {
            place = std::move(stalest + 1, place, stalest);
        } else {
            std::move_backward(place, stalest, stalest + 1);
        }
        return &(*place = Report{.port = port, .sighted = -1});
    }
    if (book.size() == book.capacity()) {
        // Books are most of a sea's memory, and nearly all fill up, so none is given room beyond its limit.
        const auto index = place - book.begin();
        book.reserve(std::min(most, (2 * book.size()) + 1));
        place = book.begin() + index;
    }
    return &*book.insert(place, Report{.port = port, .sighted = -1});
}

void copy_sighting(Report& into, const Report& from) {
    into.sighted = from.sighted;
    into.danger = from.danger;
    into.prosperity = from.prosperity;
    into.lawlessness = from.lawlessness;
    into.food = from.food;
    into.crowding = from.crowding;
    into.haven = from.haven;
    into.ruin = from.ruin;
    into.capacity = from.capacity;
}

void copy_prices(Report& into, const Report& from) {
    into.priced = from.priced;
    into.prices = from.prices;
    into.workshops = from.workshops;
    into.festival = from.festival;
    into.creed = from.creed;
    into.contract = from.contract;
    into.tallied = from.tallied;
    into.stocks = from.stocks;
    into.wants = from.wants;
}

// Rounded down, so that nobody is sent for more than there was.
std::uint8_t to_tally(double units) {
    return static_cast<std::uint8_t>(lesser(4 * square_root(greater(units, 0)), 255));
}

Report* look_at(const World& world, Ship& ship, const Port& port) {
    fetch(port.stock[Good::food], port.ruler, port.prosperity, port.danger, port.works, port.fealty);
    Report* page = page_for(ship.book, port.id, world.now(), world.rules.knowledge.ship_book);
    if (page == nullptr) return nullptr;
    Report& report = *page;
    report.sighted = world.now();
    report.danger = to_byte(port.danger, 255);
    report.prosperity = to_byte(port.prosperity, 255);
    report.lawlessness = to_byte(port.lawlessness, 255);
    report.food = to_byte(food_days(world.rules, port), 8);
    report.crowding = to_byte(port.population / port.capacity, 128);
    report.haven = port.is_haven();
    report.ruin = port.is_ruin();
    report.realm = Allegiance(port).realm;
    report.capacity = to_byte(square_root(port.capacity), 4);
    report.hearsay = false;
    return page;
}

void note_market(const World& world, Report& report, const Port& port) {
    report.priced = world.now();
    for (const Good good : every<Good>) {
        report.prices[good] = to_byte(port.price[good] / world.rules.goods[good].base_price, 64);
        report.stocks[good] = to_tally(for_sale(world.rules, port, good));
        report.wants[good] = to_tally(
            lesser(wanted(world.rules, port, good), purse_for(world.rules, port, good) / port.price[good]));
    }
    report.tallied = true;
    report.workshops = 0;
    for (const Workshop& workshop : port.workshops) report.workshops |= workshop_bit(workshop.good);
    report.festival = find_modifier(port, festival_modifier) != nullptr;
    report.creed = talk_of(world, port.id);
    report.contract = port.contract ? std::optional(port.contract->good) : std::nullopt;
}

}  // namespace

const Report* find_report(const Book& book, PortId port) {
    const auto found = book.begin() + place_of(book, port);
    return found != book.end() && found->port == port ? &*found : nullptr;
}

Belief::Belief(const World& world, const Report* report)
    : rules_(&world.rules), report_(report != nullptr ? report : &no_report) {
    if (report == nullptr) return;
    const auto trust = [](Tick age, double fade_days) {
        return clamp01(1 - static_cast<double>(age) / (fade_days * ticks_per_day));
    };
    fact_trust_ = trust(world.now() - report->sighted, rules_->knowledge.fact_fade_days);
    if (!has_prices(*report)) return;
    price_age_ = world.now() - report->priced;
    price_trust_ = trust(price_age_, rules_->knowledge.price_fade_days);
    tally_trust_ = report->tallied ? price_trust_ : 0;
}

bool Belief::makes(Good good) const {
    return good >= Good::clothing && (report_->workshops & workshop_bit(good)) != 0;
}

void sight_port(const World& world, Ship& ship, const Port& port) {
    look_at(world, ship, port);
}

void count_on_deal(Book& book, const Deal& deal) {
    const auto report = book.begin() + place_of(book, deal.port);
    if (report == book.end() || report->port != deal.port) return;
    std::uint8_t& tally = (deal.side == Side::buy ? report->stocks : report->wants)[deal.good];
    tally = to_tally(from_tally(tally) - deal.quantity);
}

void exchange_news(const World& world, Ship& ship, Port& port) {
    fetch_all(ship.book);
    fetch_all(port.book);
    if (Report* own = look_at(world, ship, port)) note_market(world, *own, port);
    const Tick oldest = world.now() - days(world.rules.knowledge.forget_days);
    // Both books are in port order, so one pass through each finds the pages that they share.
    std::size_t page = 0;
    for (const Report& told : ship.book) {
        if (told.hearsay || told.port == port.id || told.sighted < oldest) continue;
        while (page < port.book.size() && port.book[page].port < told.port) ++page;
        Report* kept = page < port.book.size() ? &port.book[page] : nullptr;
        if (kept == nullptr || kept->port != told.port) {
            kept = page_for(port.book, told.port, told.sighted, world.rules.knowledge.port_book);
            if (kept == nullptr) continue;
            page = static_cast<std::size_t>(kept - port.book.data());
        }
        if (told.sighted > kept->sighted) copy_sighting(*kept, told);
        if (has_prices(told) && told.priced >= kept->priced) copy_prices(*kept, told);
    }
}

void hear_gossip(const World& world, Ship& ship, const Port& port) {
    for (const Report& told : port.book) {
        Report* kept = page_for(ship.book, told.port, told.sighted, world.rules.knowledge.ship_book);
        if (kept == nullptr || told.sighted <= kept->sighted) continue;
        copy_sighting(*kept, told);
        if (has_prices(told) && told.priced >= kept->priced) copy_prices(*kept, told);
        kept->hearsay = true;
    }
}

void hear_of_havens(const World& world, Ship& ship, const Book& source) {
    for (const Report& told : source) {
        if (!told.haven) continue;
        Report* kept = page_for(ship.book, told.port, world.now(), world.rules.knowledge.ship_book);
        if (kept == nullptr || kept->sighted >= told.sighted) continue;
        copy_sighting(*kept, told);
        kept->hearsay = true;
    }
}

void forget_stale(const World& world, Book& book) {
    const Tick oldest = world.now() - days(world.rules.knowledge.forget_days);
    std::erase_if(book, [&](const Report& report) { return report.sighted < oldest; });
}

}  // namespace spindrift::sim
