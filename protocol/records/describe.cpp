#include "protocol/records/view.hpp"

namespace spindrift::protocol {

Type describe_record(std::size_t size, std::string_view names, const void* sample,
                     std::initializer_list<Value> members) {
    Type type{Shape::record, size, true};
    std::size_t packed_size = 0;
    for (const Value& member : members) {
        names.remove_prefix(names.find_first_not_of(", "));
        const std::string_view name = names.substr(0, names.find_first_of(", "));
        names.remove_prefix(name.size());
        const auto offset = static_cast<std::size_t>(static_cast<const std::byte*>(member.address) -
                                                     static_cast<const std::byte*>(sample));
        type.fields.push_back({name, member.type, offset});
        type.plain = type.plain && member.type->plain && offset == packed_size;
        packed_size += member.type->size;
    }
    type.plain = type.plain && packed_size == size;
    return type;
}

void add_computed_field(Type& view, Label label, const Type& type, decltype(Field::compute) compute) {
    view.fields.push_back(
        {.name = label.name, .type = &type, .range = {.meaning = label.meaning}, .compute = compute});
}

}  // namespace spindrift::protocol
