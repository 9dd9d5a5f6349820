#include "server/sweeps/page.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/parse_json.hpp"
#include "protocol/words/markup.hpp"
#include "server/runs/aims.hpp"
#include "server/sweeps/page_style.hpp"
#include "server/sweeps/plot.hpp"
#include "server/sweeps/wording.hpp"

namespace spindrift::sweeps {
namespace {

using protocol::as_html;

// Beyond these a page would be too heavy to open.
constexpr std::size_t most_dotted_runs = 400;
constexpr std::size_t most_detailed_settings = 50;

std::string_view direction_of(const Estimate& difference) {
    if (!difference.excludes_zero()) return "unclear";
    return difference.mean > 0 ? "up" : "down";
}

// Each cell is HTML already.
std::string plot_row(std::string_view style, std::string_view name, std::string_view strip,
                     std::string_view figure, std::string_view change) {
    return fmt::format(R"(<tr class="{}"><th scope="row">{}<td class="plot">{}<td>{}<td>{})", style, name,
                       strip, figure, change);
}

std::string plot_table(std::string_view name, std::string_view figure, std::string_view change,
                       std::string_view rows, std::string_view axis) {
    return fmt::format(R"(<table><thead><tr><th class="name">{}<td class="plot"><th class="figure">{})"
                       R"(<th class="change">{}<tbody>{}<tr><td><td class="plot">{}<td><td></table>)",
                       name, figure, change, rows, axis);
}

class Page {
public:
    explicit Page(const Sweep& sweep) : sweep_(sweep), shows_runs_(sweep.results.size() <= most_dotted_runs) {
        for (const protocol::Setting& setting : sweep.grid.varying_at(0))
            keys_ += (keys_.empty() ? "" : " · ") + as_html(setting.key);
        for (std::size_t index = 0; index < sweep.grid.size(); ++index) {
            std::string& label = labels_.emplace_back();
            for (const protocol::Setting& setting : sweep.grid.varying_at(index))
                label += (label.empty() ? "" : " · ") + as_html(setting.value);
        }
    }

    [[nodiscard]] std::string head(std::size_t measures) const {
        const std::string title = keys_.empty() ? "A sweep of seeds" : "A sweep of " + keys_;
        std::string html = fmt::format(
            R"(<!doctype html><html lang="en"><meta charset="utf-8">)"
            R"(<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">)"
            "<title>{0}</title><style>{1}</style><header><h1>{0}</h1>",
            title, page_style);
        for (const std::string& sentence : describe(sweep_)) html += "<p>" + as_html(sentence);
        html += "<p>" + as_html(reading_note(sweep_, measures));
        return html + (shows_runs_ ? " Each small dot is one seed." : "") + "</header>\n";
    }

    [[nodiscard]] std::string what_moved(const std::vector<Finding>& findings) const {
        if (sweep_.grid.size() == 1 || sweep_.plan.seeds == 1) return "";
        std::string html = fmt::format(R"(<h2>What clearly moved, against {}</h2><div class="cards">)",
                                       as_html(settings_text(sweep_.grid.varying_at(0))));
        for (std::size_t index = 1; index < sweep_.grid.size(); ++index) {
            html += fmt::format(R"(<article class="moved"><h3>{}</h3>{}</article>)",
                                as_html(settings_text(sweep_.grid.varying_at(index))),
                                changes(clear_findings(findings, index), index));
        }
        return html + "</div>\n";
    }

    [[nodiscard]] std::string cards(const std::vector<Finding>& findings) const {
        std::string html;
        std::string_view group;
        for (const Finding& finding : findings) {
            if (finding.group != group)
                html += fmt::format(R"({}<h2>{}</h2><div class="cards">)", group.empty() ? "" : "</div>",
                                    finding.group);
            group = finding.group;
            html += fmt::format(R"(<article id="{0}"><h3>{0}</h3>)", finding.measure);
            if (const runs::Meaning* meaning = runs::meaning_of(finding.measure)) {
                html += "<p>" + as_html(meaning->label) +
                        (meaning->aim.empty() ? "" : fmt::format(". The aim is {}", meaning->aim)) + ".</p>";
            }
            html += levels(finding) + differences(finding) + "</article>\n";
        }
        return html + (group.empty() ? "" : "</div>");
    }

    [[nodiscard]] std::string record() const {
        std::string html = "<details><summary>Every rule, before the grid's settings</summary><pre>" +
                           as_html(nlohmann::json::parse(protocol::stored_rules(sweep_.rules)).dump(2)) +
                           "</pre></details>\n";
        if (!sweep_.scenario) return html;
        const nlohmann::json scenario =
            protocol::parse_document(sweep_.scenario->text, sweep_.scenario->name);
        return html + "<details><summary>The scenario</summary><pre>" + as_html(scenario.dump(2)) +
               "</pre></details>\n";
    }

private:
    [[nodiscard]] std::span<const double> dots(const std::vector<double>& values) const {
        return std::span(values).first(shows_runs_ ? values.size() : 0);
    }

    [[nodiscard]] static std::string changes(const std::vector<const Finding*>& clear, std::size_t setting) {
        if (clear.empty()) return "<p>None of these measures.</p>";
        Plot plot;
        plot.cover(0);
        for (const Finding* finding : clear) plot.cover(finding->change(setting).value_or(Estimate{}));
        std::string rows;
        for (const Finding* finding : clear) {
            const std::optional<Estimate> change = finding->change(setting);
            rows += fmt::format(R"(<tr class="{0}"><th scope="row" class="name"><a href="#{1}">{1}</a>)"
                                R"(<td class="plot">{2}<td class="change">{3})",
                                direction_of(finding->outcomes[setting].difference), finding->measure,
                                change ? plot.strip(*change, {}, 0) : "", change_text(*finding, setting));
        }
        return fmt::format(R"(<table>{}<tr><td><td class="plot">{}<td></table>)", rows, plot.axis(true));
    }

    [[nodiscard]] std::string levels(const Finding& finding) const {
        const Figures figures(finding);
        Plot plot;
        for (const Outcome& outcome : finding.outcomes) {
            plot.cover(outcome.level);
            for (const double value : dots(outcome.values)) plot.cover(value);
        }
        std::string rows;
        for (std::size_t index = 0; index < labels_.size(); ++index) {
            const Outcome& outcome = finding.outcomes[index];
            rows += plot_row("level", labels_[index],
                             plot.strip(outcome.level, dots(outcome.values), finding.outcomes[0].level.mean),
                             figures.text(outcome.level), "");
        }
        return plot_table(keys_, "mean", "", rows, plot.axis());
    }

    [[nodiscard]] std::string differences(const Finding& finding) const {
        if (labels_.size() == 1) return "";
        const Figures figures(finding);
        Plot plot;
        for (const Outcome& outcome : finding.outcomes) {
            plot.cover(outcome.difference);
            for (const double value : dots(outcome.differences)) plot.cover(value);
        }
        std::string rows;
        for (std::size_t index = 1; index < labels_.size(); ++index) {
            const Outcome& outcome = finding.outcomes[index];
            rows += plot_row(direction_of(outcome.difference), labels_[index],
                             plot.strip(outcome.difference, dots(outcome.differences), 0),
                             figures.text(outcome.difference, true),
                             change_text(finding, index) + (outcome.difference.excludes_zero() ? " *" : ""));
        }
        return plot_table("against " + labels_.front(), "difference", "change", rows, plot.axis());
    }

    const Sweep& sweep_;
    bool shows_runs_;
    std::string keys_;  // these are HTML
    std::vector<std::string> labels_;
};

}  // namespace

std::string sweep_page(const Sweep& sweep, const std::vector<Finding>& findings,
                       const std::vector<Finding>& details) {
    const Page page(sweep);
    std::string html =
        page.head(findings.size()) + "<main>" + page.what_moved(findings) + page.cards(findings);
    if (!details.empty() && sweep.grid.size() <= most_detailed_settings)
        html += "<details><summary>The other measures</summary>" + page.cards(details) + "</details>\n";
    return html + page.record() + "</main></html>\n";
}

}  // namespace spindrift::sweeps
