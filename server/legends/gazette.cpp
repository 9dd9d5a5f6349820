#include "server/legends/gazette.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "server/legends/front_page.hpp"
#include "server/legends/records.hpp"

namespace spindrift::legends {
namespace {

constexpr sim::Tick usual_span = sim::days(7);
constexpr std::size_t most_realms_that_rose_or_fell = 3;
constexpr std::size_t most_new_records = 4;

using PortCounts = std::map<std::uint32_t, std::array<std::int64_t, 2>>;  // of each realm, before and after

// Fills in the ports and their changes.
PortCounts compare_charts(Archive& archive, annals::Span span, annals::Gazette& gazette) {
    store::Queries& queries = archive.queries();
    // A span that reaches back past the first chart is compared with that.
    const sim::Tick first = queries.integer("SELECT min(from_tick) FROM annal_ages").value_or(0);
    gazette.ports = store::plots_at(queries, span.to);
    PortCounts counts;
    std::map<std::uint32_t, annals::Plot> before;
    for (const auto& [place, plot] :
         store::plots_at(queries, std::min(span.to, std::max(first, span.from - 1)))) {
        before[place.id] = plot;
        if (plot.realm) ++counts[*plot.realm][0];
    }
    for (const auto& [place, plot] : gazette.ports) {
        if (plot.realm) ++counts[*plot.realm][1];
        if (!plot.has_the_look_of(before[place.id]))
            gazette.changes.push_back({place, before[place.id], plot});
    }
    return counts;
}

void add_realms(Archive& archive, annals::Span span, const PortCounts& counts, annals::Gazette& gazette) {
    gazette.realms = archive.realms();
    std::erase_if(gazette.realms, [&](const annals::Banner& realm) { return !counts.contains(realm.id); });
    const auto gain = [&](const annals::Banner& realm) {
        return counts.at(realm.id)[1] - counts.at(realm.id)[0];
    };
    std::vector<annals::Banner> movers = gazette.realms;
    std::ranges::stable_sort(movers, std::greater(),
                             [&](const annals::Banner& realm) { return std::abs(gain(realm)); });
    for (const annals::Banner& realm : movers) {
        auto& column = gain(realm) > 0 ? gazette.rose : gazette.fell;
        if (gain(realm) == 0 || column.size() == most_realms_that_rose_or_fell) continue;
        const auto [before, after] = counts.at(realm.id);
        column.push_back(annals::tell_fortune(realm, span, before, after, column.size()));
    }
}

std::vector<protocol::Prose> new_records(Archive& archive, annals::Span span) {
    std::vector<annals::Holding> taken;
    for (const annals::RecordKind record : sim::every<annals::RecordKind>) {
        for (annals::Holding& holding : holders_of(archive, record, 0)) {
            if (holding.beat && span.holds(holding.since_tick)) taken.push_back(std::move(holding));
        }
    }
    std::ranges::stable_sort(taken, std::greater(), [](const annals::Holding& holding) {
        return static_cast<double>(holding.claim.value) / static_cast<double>(*holding.beat);
    });
    taken.resize(std::min(taken.size(), most_new_records));
    return protocol::each(taken, annals::tell_new_record);
}

std::optional<annals::Markets> markets_in(Archive& archive, annals::Span span) {
    const store::Series series = archive.reader().series(
        {.from_day = span.from / sim::ticks_per_day, .to_day = (span.to + 1) / sim::ticks_per_day});
    const std::vector<double>& days = series.columns.front();
    if (days.size() < 2) return std::nullopt;
    annals::Markets markets{.from_day = protocol::whole(days.front()),
                            .to_day = protocol::whole(days.back())};
    for (const sim::Good good : sim::every<sim::Good>) {
        const auto name = std::ranges::find(series.names, "price_" + std::string(name_of(good)));
        const std::vector<double>& prices = series.columns.at(name - series.names.begin());
        if (prices.front() > 0 && prices.back() > 0)
            markets.prices.push_back({good, prices.front(), prices.back()});
    }
    markets.summary = annals::tell_markets(markets.prices);
    return markets;
}

annals::KindCounts count_events(Archive& archive, annals::Span span) {
    // SQLite would sort them all to group them.
    std::unordered_map<std::string, std::int64_t> by_name;
    archive.queries().all(
        "SELECT kind FROM " + notable_events_in_span,
        [&](const Statement& row) { return ++by_name[row.text(0)]; }, span.from, span.to);
    annals::KindCounts counts;
    for (const sim::EventKind kind : sim::every<sim::EventKind>)
        counts[kind] = by_name[std::string(name_of(kind))];
    return counts;
}

}  // namespace

annals::Gazette gazette_of(store::Reader& reader, const GazetteQuery& query) {
    Archive archive(reader, query.to_tick.value_or(INT64_MAX));
    const sim::Tick to = archive.now();
    const annals::Span span{std::max<sim::Tick>(0, std::min(query.from_tick.value_or(to - usual_span), to)),
                            to};
    annals::Gazette gazette{span.from, std::max(span.from, to), annals::title_of(span)};
    archive.queries().one("SELECT width, height FROM annal_sea LIMIT 1", [&](const Statement& row) {
        return gazette.sea_size = {row.real(0), row.real(1)};
    });
    add_realms(archive, span, compare_charts(archive, span, gazette), gazette);
    const sim::Tick whole_from = std::max(
        span.from, archive.queries().integer("SELECT whole_from_tick FROM annal_sea LIMIT 1").value_or(0));
    gazette.summary = annals::tell_summary(gazette, count_events(archive, {whole_from, to}), whole_from);
    choose_stories(archive, span, gazette);
    for (const annals::Ref& followed : query.followed) {
        if (auto article = news_of(archive, span, followed, gazette.followed.size()))
            gazette.followed.push_back(std::move(*article));
    }
    gazette.records = new_records(archive, span);
    gazette.markets = markets_in(archive, span);
    return gazette;
}

}  // namespace spindrift::legends
