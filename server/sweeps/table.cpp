#include "server/sweeps/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "protocol/chronicle/csv.hpp"
#include "server/runs/measures.hpp"
#include "server/runs/report.hpp"
#include "server/sweeps/wording.hpp"

namespace spindrift::sweeps {
namespace {

constexpr std::size_t line_width = 100;

using Row = std::vector<std::string>;

std::size_t letters_in(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; }));
}

// The first `left_columns` are set to the left, and the rest to the right. An empty row is an empty line.
std::string aligned(const std::vector<Row>& rows, std::size_t left_columns) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], letters_in(row[column]));
    }
    std::string text;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - letters_in(row[column]), ' ');
            line += (column < left_columns ? row[column] + padding : padding + row[column]) + "   ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string wrapped(const std::vector<std::string>& pieces, const std::string& indent) {
    std::string text;
    std::string line;
    for (const std::string& piece : pieces) {
        if (!line.empty() && letters_in(indent + line + piece) >= line_width) {
            text += indent + line + '\n';
            line.clear();
        }
        line += (line.empty() ? "" : " ") + piece;
    }
    return text + indent + line + '\n';
}

std::string paragraph(const std::string& prose) {
    std::vector<std::string> words;
    std::istringstream stream(prose);
    for (std::string word; stream >> word;) words.push_back(word);
    return wrapped(words, "");
}

Row heading_row(const Sweep& sweep) {
    Row row{"measure"};
    for (const protocol::Setting& setting : sweep.grid.varying_at(0)) row.push_back(setting.key);
    row.emplace_back("mean");
    if (sweep.grid.size() > 1) row.insert(row.end(), {"difference", "change  "});
    return row;
}

void add_rows(std::vector<Row>& rows, const Sweep& sweep, const Finding& finding) {
    const Figures figures(finding);
    for (std::size_t index = 0; index < sweep.grid.size(); ++index) {
        const Outcome& outcome = finding.outcomes[index];
        Row& row = rows.emplace_back(1, index == 0 ? finding.measure : "");
        for (const protocol::Setting& setting : sweep.grid.varying_at(index)) row.push_back(setting.value);
        row.push_back(figures.text(outcome.level));
        if (index == 0) continue;
        row.push_back(figures.text(outcome.difference, true));
        row.push_back(change_text(finding, index) + (outcome.difference.excludes_zero() ? " *" : "  "));
    }
}

std::string what_moved(const Sweep& sweep, const std::vector<Finding>& findings) {
    std::string text;
    for (std::size_t index = 1; index < sweep.grid.size() && sweep.plan.seeds > 1; ++index) {
        std::vector<std::string> changes;
        for (const Finding* finding : clear_findings(findings, index)) {
            if (!changes.empty()) changes.back() += ',';
            changes.push_back(finding->measure + " " + change_text(*finding, index));
        }
        if (changes.empty()) changes.emplace_back("none of these measures");
        text += fmt::format("\n{} clearly moves:\n{}", settings_text(sweep.grid.varying_at(index)),
                            wrapped(changes, "  "));
    }
    return text;
}

// A negative number is no formula.
std::string csv_value(const std::string& json) {
    const bool is_number = json.find_first_of("-0123456789") == 0;
    return is_number ? json : protocol::csv_text(json);
}

}  // namespace

std::string table_text(const Sweep& sweep, const std::vector<Finding>& findings) {
    std::vector<Row> rows{heading_row(sweep)};
    std::string_view group;
    for (const Finding& finding : findings) {
        if (std::exchange(group, finding.group) != finding.group) rows.emplace_back();
        add_rows(rows, sweep, finding);
    }
    std::string text;
    for (const std::string& sentence : describe(sweep)) text += paragraph(sentence);
    return text + '\n' + aligned(rows, 1 + sweep.grid.varying_at(0).size()) + '\n' +
           paragraph(reading_note(sweep, findings.size())) + what_moved(sweep, findings);
}

std::string runs_csv(const Sweep& sweep) {
    std::string text;
    for (const protocol::Setting& setting : sweep.grid.at(0)) text += protocol::csv_text(setting.key) + ',';
    text += "seed,islands,days,tick";
    for (const runs::Measure& measure : runs::measures_of({})) text += ',' + measure.name;
    text += ",digest,version,changed_rules\n";

    std::map<std::size_t, std::string> rules_by_setting;
    std::size_t run = sweep.first_run();
    for (const runs::Result& result : sweep.results) {
        const std::size_t index = sweep.setting_of(run++);
        std::string& rules = rules_by_setting[index];
        if (rules.empty())
            rules = protocol::csv_text(settings_json(runs::changed_rules(sweep.rules_at(index))));
        for (const protocol::Setting& setting : sweep.grid.at(index)) text += csv_value(setting.value) + ',';
        text += fmt::format("{},{},{},{}", result.seed, result.islands, sweep.plan.days, result.tick);
        for (const runs::Measure& measure : runs::measures_of(result))
            text += fmt::format(",{}", measure.value);
        text += fmt::format(",{},{},{}\n", protocol::csv_text(result.digest),
                            protocol::csv_text(sweep.plan.version), rules);
    }
    return text;
}

}  // namespace spindrift::sweeps
