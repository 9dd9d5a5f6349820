#include "protocol/drills/comparison.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "sim/drills/arena.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;
using sim::drills::DrillReport;

std::uint64_t version_of(const json& report, const std::string& name) {
    for (const char* part : {"version", "setup", "figures"}) {
        if (find_member(report, part) == nullptr)
            throw BadInput(fmt::format("{} is not a drill report: it has no {}", name, part));
    }
    const json& version = member(report, "version");
    if (!version.is_number_unsigned()) refuse(name + ": version", "a whole number", version);
    return version.get<std::uint64_t>();
}

// A later release may add fields without raising the version.
DrillReport read_report(const json& given, const std::string& name) {
    DrillReport report;
    try {
        patch(mutable_value_of(report), given, "", {.lenient = true});
    } catch (const BadInput& error) {
        throw BadInput(name + ": " + error.what());
    }
    return report;
}

std::optional<double> number_in(Value value) {
    if (value.type->shape == Shape::optional)
        return value.extent() > 0 ? number_in(value.element(0)) : std::nullopt;
    return is_number(*value.type) ? std::optional(value.real()) : std::nullopt;
}

// One contrast for each field, down through records and through lists of records of the same length.
void contrast(Value one, Value other, const std::string& path, std::vector<Contrast>& out) {
    const Type& type = *one.type;
    if (type.shape == Shape::record) {
        for (const Field& field : type.fields)
            contrast(one.field(field), other.field(field), join_path(path, field.name), out);
    } else if (type.shape == Shape::list && type.element->shape == Shape::record) {
        if (one.extent() != other.extent()) {
            out.push_back({path + ".count", std::to_string(one.extent()), std::to_string(other.extent())});
            return;
        }
        for (std::size_t index = 0; index < one.extent(); ++index)
            contrast(one.element(index), other.element(index), fmt::format("{}[{}]", path, index), out);
    } else {
        Contrast& row = out.emplace_back(Contrast{.field = path});
        append_json(row.in_this, one);
        append_json(row.in_that, other);
        const auto first = number_in(one);
        const auto second = number_in(other);
        if (first && second) row.difference = sim::drills::for_report(*first - *second);
    }
}

bool is_under(const Contrast& row, std::initializer_list<std::string_view> parts) {
    const std::string_view part = std::string_view(row.field).substr(0, row.field.find_first_of(".["));
    return std::find(parts.begin(), parts.end(), part) != parts.end();
}

// Of two reports whose setups differ in nothing but doctrine. A report does not hold the helm's orders.
Likeness likeness_of(const DrillReport& one, const DrillReport& other, const std::vector<Contrast>& all) {
    if (std::ranges::all_of(all, [](const Contrast& row) { return row.in_this == row.in_that; }))
        return Likeness::repeat;
    const auto by_hand = [](const DrillReport& report) {
        return report.setup.helm == sim::drills::DrillHelm::you ||
               report.ending == sim::drills::FightEnding::quit;
    };
    if (by_hand(one) || by_hand(other)) return Likeness::rematch;
    return one.setup.doctrine == other.setup.doctrine ? Likeness::repeat : Likeness::comparison;
}

std::string contrasts_text(const std::vector<Contrast>& rows, bool with_differences) {
    const auto line = [](std::string_view field, std::string_view one, std::string_view other,
                         std::string_view gap) {
        const std::string text = fmt::format("{:<34} {:>17} {:>17} {:>11}", field, one, other, gap);
        return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
    };
    std::string text = line("", "this", "that", with_differences ? "difference" : "");
    for (const Contrast& row : rows)
        text += line(row.field, row.in_this, row.in_that,
                     row.difference ? fmt::format("{:+}", *row.difference) : "");
    return text;
}

}  // namespace

Comparison compare_reports(const json& this_report, const std::string& this_name, const json& that_report,
                           const std::string& that_name) {
    const std::uint64_t version = version_of(this_report, this_name);
    if (const std::uint64_t other = version_of(that_report, that_name); other != version)
        return {Likeness::unlike, {{"version", std::to_string(version), std::to_string(other)}}};
    if (version != sim::drills::drill_report_version) {
        throw BadInput(fmt::format("both reports are of version {}, and this release reads version {}",
                                   version, sim::drills::drill_report_version));
    }
    const DrillReport one = read_report(this_report, this_name);
    const DrillReport other = read_report(that_report, that_name);
    std::vector<Contrast> all;
    contrast(value_of(one), value_of(other), "", all);

    Comparison result{likeness_of(one, other, all)};
    for (Contrast& row : all) {
        if (row.field == "setup.doctrine" || is_under(row, {"ending", "scuttled", "figures"})) {
            if (row.field.starts_with("figures.")) row.field.erase(0, row.field.find('.') + 1);
            result.rows.push_back(std::move(row));
        } else if (row.in_this != row.in_that &&
                   is_under(row, {"revision", "rules", "setup", "round", "opposition"})) {
            result.differing.push_back({row.field, row.in_this, row.in_that});
        }
    }
    if (result.differing.empty()) return result;
    result.likeness = Likeness::unlike;
    for (Contrast& row : result.rows) row.difference.reset();
    return result;
}

std::string comparison_text(const Comparison& comparison) {
    switch (comparison.likeness) {
        case Likeness::comparison:
            return "These differ in doctrine alone.\n" + contrasts_text(comparison.rows, true);
        case Likeness::repeat:
            return "This is a repeat of one fight, not a comparison of two.\n" +
                   contrasts_text(comparison.rows, true);
        case Likeness::rematch:
            return "These are two attempts at one fight, and may differ by how each was handled.\n" +
                   contrasts_text(comparison.rows, true);
        case Likeness::unlike:
            break;
    }
    return "These differ in more than doctrine, so no difference is shown.\n" +
           contrasts_text(comparison.differing, false) +
           (comparison.rows.empty() ? "" : "\n" + contrasts_text(comparison.rows, false));
}

}  // namespace spindrift::protocol
