#include "protocol/records/type.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace spindrift::protocol {

static_assert(std::endian::native == std::endian::little, "numbers are copied by their low bytes");

std::uint64_t Value::natural() const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, address, type->size);
    return bits;
}

std::int64_t Value::integer() const {
    const std::size_t spare_bits = 64 - (8 * type->size);
    return static_cast<std::int64_t>(natural() << spare_bits) >> spare_bits;
}

double Value::real() const {
    if (type->shape == Shape::integer) return static_cast<double>(integer());
    if (type->shape != Shape::real) return static_cast<double>(natural());
    if (type->size == sizeof(float)) return std::bit_cast<float>(static_cast<std::uint32_t>(natural()));
    return std::bit_cast<double>(natural());
}

std::string_view Value::text() const {
    static_assert(sizeof(std::string) != sizeof(std::string_view));
    return type->size == sizeof(std::string) ? as<std::string>() : as<std::string_view>();
}

void with_field(Value record, const Field& field, const UseValue& use) {
    if (field.compute == nullptr) return use(record.field(field));
    field.compute(record.address, [&](const void* value) { use({field.type, value}); });
}

void for_each_member(Value record, const std::function<void(std::string_view, Value)>& use) {
    const std::vector<Field>& fields = record.type->fields;
    if (record.type->shape == Shape::keyed) {
        const Value names = record.field(fields[0]);
        for (std::size_t index = 0; index < names.extent(); ++index)
            use(names.element(index).text(), record.field(fields[1]).element(index));
        return;
    }
    for (const Field& field : fields) {
        if (record.type->leaves_out != nullptr && record.type->leaves_out(record, field)) continue;
        with_field(record, field, [&](Value value) {
            if (value.type->shape == Shape::omitted) {
                if (value.extent() == 0) return;
                value = value.element(0);
            }
            field.name.empty() ? for_each_member(value, use) : use(field.name, value);
        });
    }
}

void MutableValue::set_whole(std::uint64_t bits) const {
    std::memcpy(address, &bits, type->size);
}

void MutableValue::set_real(double number) const {
    if (type->size == sizeof(float)) {
        *static_cast<float*>(address) = static_cast<float>(number);
    } else {
        *static_cast<double*>(address) = number;
    }
}

std::optional<std::size_t> find_field(const Type& type, std::string_view name) {
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        if (type.fields[index].name == name) return index;
    }
    return std::nullopt;
}

FieldRange widest_range(const Type& type) {
    if (type.shape == Shape::real) return {-1e12, 1e12};
    const int bits = 8 * static_cast<int>(type.size);
    if (type.shape != Shape::integer) return {0, std::ldexp(1, std::min(bits, 53)) - 1};
    const double half = std::ldexp(1, std::min(bits - 1, 53));
    return {-half, half - 1};
}

}  // namespace spindrift::protocol
