#include "protocol/legends/print.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/legends/articles.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/markup.hpp"

namespace spindrift::protocol::annals {
namespace {

constexpr std::size_t most_changes_listed = 12;
constexpr double map_width = 1000;

struct Column {
    std::string_view heading;
    std::vector<std::string> lines;
};

std::vector<Column> columns_of(const Gazette& gazette) {
    const auto texts = [](const std::vector<RiseOrFall>& fortunes) {
        return each(fortunes, [](const RiseOrFall& fortune) { return fortune.text.text; });
    };
    // The largest towns first.
    std::vector<PortChange> changes = gazette.changes;
    std::ranges::stable_sort(changes, std::greater(),
                             [](const PortChange& change) { return change.to.people; });
    changes.resize(std::min(changes.size(), most_changes_listed));
    Column map{"What changed on the chart", each(changes, [&](const PortChange& change) {
                   return tell_change(change, gazette.realms).text;
               })};
    if (changes.size() < gazette.changes.size())
        map.lines.push_back(fmt::format("And {} more.", gazette.changes.size() - changes.size()));
    std::vector<Column> columns{
        std::move(map),
        {"Who rose", texts(gazette.rose)},
        {"Who fell", texts(gazette.fell)},
        {"New records", each(gazette.records, [](const Prose& line) { return line.text; })}};
    std::erase_if(columns, [](const Column& column) { return column.lines.empty(); });
    return columns;
}

std::string masthead(const Gazette& gazette, std::string_view sea) {
    return fmt::format("{}: {}", sea.empty() ? "The Spindrift Gazette" : sea, gazette.title);
}

std::string day_heading(std::int64_t day) {
    return "Day " + whole_text(static_cast<double>(day));
}

// `row` has a place for the good, and for each of its prices.
std::string price_rows(const Markets& markets, std::string_view row) {
    std::string rows;
    for (const PriceMove& move : markets.prices)
        rows += fmt::format(fmt::runtime(row), spaced(name_of(move.good)), move.from, move.to);
    return rows;
}

std::string fill_of(const Gazette& gazette, const Plot& plot) {
    if (plot.state == PlotState::haven) return "#1c1917";
    const auto realm = std::ranges::find(gazette.realms, plot.realm, &Banner::id);
    if (realm != gazette.realms.end()) return fmt::format("hsl({} 55% 45%)", realm->colour * 150 % 360);
    return plot.state == PlotState::ruin ? "none" : "#b9ad94";
}

std::string map_of(const Gazette& gazette) {
    const double scale = map_width / std::max(1.0, gazette.sea_size.x);
    const double radius =
        std::clamp(90 / std::sqrt(1.0 + static_cast<double>(gazette.ports.size())), 1.0, 9.0);
    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 {:.0f} {:.0f}" role="img" aria-label="The ports at the close">)",
                    map_width, gazette.sea_size.y * scale);
    for (const auto& [place, plot] : gazette.ports) {
        const auto change = std::ranges::lower_bound(gazette.changes, place.id, {},
                                                     [](const PortChange& one) { return one.place.id; });
        const bool changed = change != gazette.changes.end() && change->place.id == place.id;
        svg += fmt::format(
            R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}"{}><title>{}</title></circle>)",
            place.position.x * scale, place.position.y * scale, radius * (changed ? 1.4 : 1),
            fill_of(gazette, plot), changed ? R"( class="changed")" : "",
            as_html(changed ? tell_change(*change, gazette.realms).text : place.name));
    }
    return "<figure>" + svg +
           "</svg><figcaption>The ports at the close, each in its realm’s colour. Havens are black, and "
           "ruins "
           "hollow. Those that changed are ringed.</figcaption></figure>\n";
}

constexpr std::string_view page_style =
    "body{max-width:62rem;margin:2rem auto;padding:0 1rem;background:#f7f1e1;color:#2b2620;"
    "font:1.05rem/1.5 Georgia,serif}"
    "h1{text-align:center;border-bottom:4px double;padding-bottom:.4rem}"
    "h2{font-size:1.15rem;margin-bottom:.2rem}.lead h2{font-size:1.9rem}.summary{font-style:italic}"
    ".columns{columns:18rem;column-gap:2rem}.columns>*{break-inside:avoid;overflow:hidden}"
    "figure{margin:1.5rem 0}figcaption{font-size:.85rem}svg{background:#dde6e2;border:1px solid}"
    "circle{stroke:#8a806c;stroke-width:.5}.changed{stroke:#a11;stroke-width:2}"
    "ul{padding-left:1.1rem}td,th{padding:0 .8rem 0 "
    "0;text-align:right}td:first-child,th:first-child{text-align:left}";

}  // namespace

std::string gazette_markdown(const Gazette& gazette, std::string_view sea) {
    std::string text =
        fmt::format("# {}\n\n{}\n", as_markdown(masthead(gazette, sea)), as_markdown(gazette.summary.text));
    for (const Article& article : gazette.articles)
        text += fmt::format("\n## {}\n\n{}\n", as_markdown(article.headline), as_markdown(article.body.text));
    for (const Column& column : columns_of(gazette)) {
        text += fmt::format("\n## {}\n\n", column.heading);
        for (const std::string& line : column.lines) text += "- " + as_markdown(line) + "\n";
    }
    if (const auto& markets = gazette.markets) {
        text += fmt::format("\n## The markets\n\n{}\n\n| Mean price | {} | {} |\n|---|--:|--:|\n{}",
                            markets->summary.text, day_heading(markets->from_day),
                            day_heading(markets->to_day), price_rows(*markets, "| {} | {:.2f} | {:.2f} |\n"));
    }
    return text;
}

std::string gazette_html(const Gazette& gazette, std::string_view sea) {
    std::string html =
        fmt::format(R"(<!doctype html><html lang="en"><meta charset="utf-8">)"
                    R"(<meta name="viewport" content="width=device-width,initial-scale=1">)"
                    "<title>{0}</title><style>{1}</style>\n<h1>{0}</h1><p class=\"summary\">{2}</p>\n",
                    as_html(masthead(gazette, sea)), page_style, as_html(gazette.summary.text));
    const auto add = [&](const Article& article, std::string_view attributes) {
        html += fmt::format("<article{}><h2>{}</h2><p>{}</p></article>\n", attributes,
                            as_html(article.headline), as_html(article.body.text));
    };
    if (!gazette.articles.empty()) add(gazette.articles.front(), R"( class="lead")");
    html += R"(<div class="columns">)";
    for (std::size_t index = 1; index < gazette.articles.size(); ++index) add(gazette.articles[index], "");
    html += "</div>\n" + map_of(gazette) + R"(<div class="columns">)";
    for (const Column& column : columns_of(gazette)) {
        html += fmt::format("<section><h2>{}</h2><ul>", column.heading);
        for (const std::string& line : column.lines) html += "<li>" + as_html(line) + "</li>";
        html += "</ul></section>\n";
    }
    if (const auto& markets = gazette.markets) {
        html += fmt::format(
            "<section><h2>The markets</h2><p>{}</p><table><tr><th>Mean "
            "price<th>{}<th>{}{}</table></section>\n",
            markets->summary.text, day_heading(markets->from_day), day_heading(markets->to_day),
            price_rows(*markets, "<tr><td>{}<td>{:.2f}<td>{:.2f}"));
    }
    return html + "</div></html>\n";
}

}  // namespace spindrift::protocol::annals
