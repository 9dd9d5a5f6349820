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

void Place::set_whole(std::uint64_t bits) const {
    std::memcpy(address, &bits, type->size);
}

void Place::set_real(double number) const {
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

Note widest_range(const Type& type) {
    if (type.shape == Shape::real) return {-1e12, 1e12};
    const int bits = 8 * static_cast<int>(type.size);
    if (type.shape != Shape::integer) return {0, std::ldexp(1, std::min(bits, 53)) - 1};
    const double half = std::ldexp(1, std::min(bits - 1, 53));
    return {-half, half - 1};
}

}  // namespace spindrift::protocol
