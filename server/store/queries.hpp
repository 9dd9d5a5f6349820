// Short statements that are run often, each prepared once. Each runs to its end within the call.
#pragma once

#include <map>
#include <vector>

#include "protocol/annals/enum_named.hpp"
#include "server/store/database.hpp"

namespace spindrift::store {

class Queries {
public:
    explicit Queries(Database& database) : database_(database) {}

    [[nodiscard]] Database& database() const { return database_; }

    void run(std::string_view sql, const auto&... values) { prepared(sql).bind(values...).run(); }

    // What `read` makes of each row. It must not run the same SQL.
    template <class Read>
    auto all(std::string_view sql, Read read, const auto&... values) {
        std::vector<std::invoke_result_t<Read, const Statement&>> rows;
        for (Statement& row = prepared(sql).bind(values...); row.next();) rows.push_back(read(row));
        return rows;
    }

    // For SQL that gives at most one row.
    auto one(std::string_view sql, auto read, const auto&... values) {
        auto rows = all(sql, read, values...);
        return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
    }

    std::vector<std::int64_t> integers(std::string_view sql, const auto&... values) {
        return all(sql, first_column, values...);
    }

    std::optional<std::int64_t> integer(std::string_view sql, const auto&... values) {
        return one(sql, first_column, values...);
    }

private:
    static std::int64_t first_column(const Statement& row) { return row.integer(0); }

    Statement& prepared(std::string_view sql) {
        const auto known = statements_.find(sql);
        return (known != statements_.end() ? known : statements_.emplace(sql, database_.prepare(sql)).first)
            ->second;
    }

    Database& database_;
    std::map<std::string, Statement, std::less<>> statements_;
};

inline std::optional<std::int64_t> integer_if_any(const Statement& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(row.integer(column));
}

inline std::uint32_t id_in(const Statement& row, int column) {
    return static_cast<std::uint32_t>(row.integer(column));
}

inline std::optional<std::uint32_t> id_if_any(const Statement& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(id_in(row, column));
}

// The first of its values for a name that this release lacks.
template <sim::NamedEnum E>
E choice_in(const Statement& row, int column) {
    return protocol::annals::enum_named<E>(row.bytes(column)).value_or(E{});
}

}  // namespace spindrift::store
