#include "protocol/subjects/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {
namespace {

// Values compare as they read in JSON: null comes first, and an enum goes by its name.
using SortKey = std::variant<std::monostate, double, std::string>;

SortKey sort_key(Value value) {
    const Shape shape = value.type->shape;
    if (shape == Shape::optional) return value.extent() > 0 ? sort_key(value.element(0)) : SortKey();
    if (shape == Shape::id && value.natural() == no_id) return {};
    if (shape == Shape::choice) return std::string(value.type->fields[value.natural()].name);
    if (shape == Shape::text) return std::string(value.text());
    return value.real();
}

const Field& sorting_field(const Type& row, std::string_view sort) {
    if (const auto index = find_field(row, sort.substr(sort.starts_with('-') ? 1 : 0)))
        return row.fields[*index];
    throw BadInput(fmt::format("sort: must be one of {}, with a minus first for descending order, not {}",
                               fmt::join(field_names(row), ", "), in_quotes(sort)));
}

struct Ranked {
    SortKey key;
    std::uint32_t id = 0;
};

// The cursor is an id, so that a ship lost between two pages makes the reader miss no other.
AnyView rows_by_id(const sim::World& world, const SubjectType& type, const ListQuery& query) {
    std::vector<std::uint32_t> ids;
    for (const SubjectNames& subject : type.roll(world)) {
        if (subject.id < query.cursor) continue;
        if (ids.size() == query.limit) return type.row.make_listing(world, ids, subject.id);
        ids.push_back(subject.id);
    }
    return type.row.make_listing(world, ids, std::nullopt);
}

// The cursor is a place in the ranking, of which just one page is put in order. Equals go by id.
AnyView rows_by_field(const sim::World& world, const SubjectType& type, const ListQuery& query) {
    const Field& field = sorting_field(*type.row.type, query.sort);
    std::vector<Ranked> ranking = each(type.roll(world), [&](const SubjectNames& subject) {
        Ranked ranked{.id = subject.id};
        with_field(type.row.make(world, subject.id).value(), field,
                   [&ranked](Value value) { ranked.key = sort_key(value); });
        return ranked;
    });
    const auto before = [descending = query.sort.starts_with('-')](const Ranked& a, const Ranked& b) {
        return a.key == b.key ? a.id < b.id : (a.key < b.key) != descending;
    };
    const auto from = ranking.begin() + std::min(query.cursor, std::ssize(ranking));
    const auto to = from + std::min(static_cast<std::ptrdiff_t>(query.limit), ranking.end() - from);
    if (from != ranking.begin()) std::nth_element(ranking.begin(), from, ranking.end(), before);
    std::partial_sort(from, to, ranking.end(), before);
    const auto ids = each(std::span(from, to), [](const Ranked& ranked) { return ranked.id; });
    return type.row.make_listing(world, ids, only_if(to != ranking.end(), to - ranking.begin()));
}

}  // namespace

AnyView list_rows(const sim::World& world, const SubjectType& type, const ListQuery& query) {
    return query.sort.empty() ? rows_by_id(world, type, query) : rows_by_field(world, type, query);
}

}  // namespace spindrift::protocol
