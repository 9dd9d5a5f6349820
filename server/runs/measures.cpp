#include "server/runs/measures.hpp"

#include <array>

#include "protocol/records/spelling.hpp"

namespace spindrift::runs {
namespace {

struct MeasuredGroup {
    std::string_view name;
    bool is_detail = false;
};

constexpr auto measured_groups = std::to_array<MeasuredGroup>({
    {"health"},
    {"dynamics"},
    {"history"},
    {"means"},
    {"prices", true},
    {"counts", true},
    {"events", true},
    {"recent_history", true},
});

void collect(protocol::Value value, const std::string& name, const MeasuredGroup& group,
             std::vector<Measure>& measures) {
    if (is_number(*value.type)) measures.push_back({name, group.name, group.is_detail, value.real()});
    if (value.type->shape != protocol::Shape::record) return;
    for (const protocol::Field& field : value.type->fields)
        collect(value.field(field), protocol::join_path(name, field.name), group, measures);
}

}  // namespace

std::vector<Measure> measures_of(const Result& result) {
    const protocol::Value whole = protocol::value_of(result);
    std::vector<Measure> measures;
    for (const MeasuredGroup& group : measured_groups) {
        const protocol::Field& field = whole.type->fields[find_field(*whole.type, group.name).value()];
        collect(whole.field(field), std::string(group.is_detail ? group.name : ""), group, measures);
    }
    return measures;
}

}  // namespace spindrift::runs
