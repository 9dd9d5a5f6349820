// What is in a book of reports.
#pragma once

#include <algorithm>

#include "protocol/views/parts.hpp"
#include "protocol/views/subject_type.hpp"
#include "sim/mechanics/knowledge/books.hpp"

namespace spindrift::protocol {

inline double days_since(const sim::World& world, sim::Tick then) {
    return rounded(sim::in_days(world.now() - then), 1);
}

struct BeliefView {
    const sim::World& world;
    const sim::Report& report;
    sim::Belief belief{world, &report};

    [[nodiscard]] std::optional<sim::EnumArray<sim::Good, std::int64_t>> lots(
        double (sim::Belief::*lot)(sim::Good) const) const {
        sim::EnumArray<sim::Good, std::int64_t> units;
        for (const sim::Good good : sim::every<sim::Good>) units[good] = whole((belief.*lot)(good));
        return only_if(report.tallied, units);
    }

    SPINDRIFT_VIEW(Belief, "As a report ages, its figures fade toward what is assumed of strangers")
    FIELDS_OF() { return mention(world, report.port).value(); }
    FIELDS_OF() { return PointView{world.position(report.port)}; }
    FIELD(age_days) { return days_since(world, report.sighted); }
    FIELD(hearsay) { return report.hearsay; }
    FIELD(haven) { return belief.haven(); }
    FIELD(truly_haven) { return world.port(report.port).is_haven(); }
    FIELD(ruin) { return belief.ruin(); }
    FIELD(danger) { return share(belief.danger()); }
    FIELD(prosperity) { return share(belief.prosperity()); }
    FIELD(lawlessness) { return share(belief.lawlessness()); }
    FIELD(food_days) { return rounded(belief.food_days(), 1); }
    FIELD(crowding, "People over capacity") { return share(belief.crowding()); }
    FIELD(festival) { return belief.festival(); }
    FIELD(contract, "The good for which a purse is thought to be up") {
        return report.contract && belief.contract_for(*report.contract) ? report.contract : std::nullopt;
    }
    FIELD(price_age_days) { return only_if(has_prices(report), days_since(world, report.priced)); }
    FIELD(prices) {
        sim::EnumArray<sim::Good, double> prices;
        for (const sim::Good good : sim::every<sim::Good>) prices[good] = rounded(belief.price(good), 2);
        return only_if(has_prices(report), prices);
    }
    FIELD(stocks, "What it is thought to have for sale") { return lots(&sim::Belief::will_sell); }
    FIELD(wants, "What it is thought ready to buy") { return lots(&sim::Belief::will_buy); }
};

struct BeliefsView {
    const sim::World& world;
    sim::Subject believer;
    std::string_view name;
    const sim::Book& book;
    SPINDRIFT_VIEW(Beliefs, "The sea as a port or a captain believes it to be")
    FIELD(kind) { return believer.kind; }
    FIELD(id) { return believer.id; }
    FIELD(name) { return name; }
    FIELD(tick) { return world.now(); }
    FIELD(reports) { return each<BeliefView>(book, world); }
};

// For a kind that has beliefs. Null if the world has none with this id.
inline std::optional<BeliefsView> beliefs_of(const sim::World& world, const SubjectType& type,
                                             std::uint32_t id) {
    const auto glance = type.glance(world, id);
    if (!glance) return std::nullopt;
    return BeliefsView{world, {type.kind, id}, glance->name, type.beliefs->book(world, id)};
}

// In days, from the freshest.
inline std::vector<double> price_ages(const sim::World& world, const sim::Book& book) {
    std::vector<double> ages;
    for (const sim::Report& report : book) {
        if (has_prices(report)) ages.push_back(days_since(world, report.priced));
    }
    std::ranges::sort(ages);
    return ages;
}

struct KnowledgeView {
    const sim::World& world;
    const sim::Book& book;
    std::vector<double> ages = price_ages(world, book);
    SPINDRIFT_VIEW(Knowledge, "How much a book holds and how stale it is")
    FIELD(ports, "Ports of which there is any word") { return book.size(); }
    FIELD(markets, "Those whose prices are known") { return ages.size(); }
    FIELD(havens, "Those believed to be havens") {
        return std::ranges::count_if(book, [](const sim::Report& report) { return report.haven; });
    }
    FIELD(median_age_days, "Of the known prices") {
        return ages.empty() ? std::nullopt : std::optional(ages[ages.size() / 2]);
    }
    FIELD(oldest_age_days) { return ages.empty() ? std::nullopt : std::optional(ages.back()); }
};

}  // namespace spindrift::protocol
