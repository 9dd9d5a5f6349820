#include "server/store/parent.hpp"

#include <fmt/format.h>

#include <sstream>

#include "protocol/records/bad_input.hpp"
#include "server/store/checksums.hpp"
#include "sim/core/time.hpp"

namespace spindrift::store {

void write_parent(Database& database, const Parent& parent) {
    const std::string settings = fmt::format("{}", fmt::join(parent.settings, "\n"));
    Transaction transaction(database);
    database.prepare("INSERT INTO parent (world, file, tick, settings, dice_seed) VALUES (?, ?, ?, ?, ?)")
        .bind(parent.world, parent.file, parent.tick, settings, parent.dice_seed)
        .run();
    seal(database, Table::parent);
    transaction.commit();
}

std::optional<Parent> read_parent(Database& database) {
    if (!has_table(database, Table::parent) || !RowCheck(database, Table::parent).is_sound(1)) return {};
    Statement row = database.prepare(
        "SELECT parent.world, file, tick, settings, scenario IS NOT NULL, dice_seed FROM parent, world");
    if (!row.next()) return {};
    Parent parent{row.text(0), row.text(1), row.integer(2)};
    std::istringstream lines(row.text(3));
    for (std::string line; std::getline(lines, line);) parent.settings.push_back(line);
    parent.had_scenario = row.integer(4) != 0;
    if (!row.is_null(5)) parent.dice_seed = row.text(5);
    return parent;
}

std::string describe(const Parent& parent) {
    std::vector<std::string> changes = parent.settings;
    if (parent.had_scenario) changes.emplace_back("a scenario");
    if (parent.dice_seed) changes.push_back("dice seed " + *parent.dice_seed);
    std::string text = fmt::format("a branch of {} (world {}) at day {:.2f}",
                                   protocol::in_quotes(parent.file), parent.world, sim::in_days(parent.tick));
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const char* const later = index + 1 == changes.size() ? " and " : ", ";
        text += (index == 0 ? ", with " : later) + changes[index];
    }
    return text;
}

}  // namespace spindrift::store
