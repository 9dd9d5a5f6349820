// What the field lists say, as run-time data. The codecs walk these descriptions, so they are ordinary code
// that is compiled once and knows nothing of ports or ships.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift::protocol {

// Checkpoints store these numbers.
enum class Shape : std::uint8_t {
    boolean = 0,
    natural = 1,  // an unsigned integer
    integer = 2,
    real = 3,
    text = 4,
    choice = 5,  // a named enum
    id = 6,
    record = 7,  // or an EnumArray, whose fields are the enum's names
    array = 8,
    list = 9,
    optional = 10,
    variant = 11,
    // Only views have the rest. See view.hpp.
    omitted = 12,
    keyed = 13,
    stored = 14,
    either = 15,
};

enum class IdKind : std::uint8_t { port, ship, person, other };
inline constexpr std::uint32_t no_id = UINT32_MAX;

// What a rule may be. It holds for every number inside the field.
struct FieldRange {
    double least = 0;
    double most = 0;
    std::string_view unit;
    std::string_view meaning;

    [[nodiscard]] bool bounded() const { return least < most; }
};

struct Type;
struct Value;

struct Field {
    std::string_view name;
    const Type* type = nullptr;
    std::size_t offset = 0;
    FieldRange range;
    // A view's field has no offset. This works it out, and lends it to `use`.
    void (*compute)(const void* view, const std::function<void(const void*)>& use) = nullptr;
};

struct Type {
    Shape shape = Shape::record;
    std::size_t size = 0;  // in memory
    // Nothing but numbers, with no padding: its bytes in memory are its bytes in a checkpoint.
    bool plain = false;
    IdKind id_kind = IdKind::other;
    std::string_view name;          // of a view or an enum
    std::string_view meaning;       // of a view
    std::vector<Field> fields;      // a record's fields, a variant's alternatives, or a choice's names
    const Type* element = nullptr;  // of an array, list or optional
    std::size_t length = 0;         // of an array, or the most bytes in a text that may be long

    // `extent` is how many elements a container has, or which alternative a variant holds. `reset` gives a
    // list, optional or variant a new extent and default contents. `contents` is where those begin.
    std::size_t (*extent)(const void*) = nullptr;
    void (*reset)(void*, std::size_t) = nullptr;
    void* (*contents)(void*) = nullptr;

    // Of a record: whether a field goes unwritten in JSON, because reading it back would change nothing.
    bool (*leaves_out)(Value record, const Field&) = nullptr;
};

// Defined in types.cpp, for the records listed in types.def.
template <class Record>
const Type& type_of();

// A value of any described type.
struct Value {
    const Type* type = nullptr;
    const void* address = nullptr;

    template <class T>
    [[nodiscard]] const T& as() const {
        return *static_cast<const T*>(address);
    }
    [[nodiscard]] Value field(const Field& field) const {
        return {field.type, static_cast<const std::byte*>(address) + field.offset};
    }
    [[nodiscard]] std::size_t extent() const { return type->extent(address); }
    [[nodiscard]] const std::byte* contents() const {
        return static_cast<const std::byte*>(type->contents(const_cast<void*>(address)));
    }
    [[nodiscard]] Value element(std::size_t index) const {
        return {type->element, contents() + (index * type->element->size)};
    }
    [[nodiscard]] Value alternative() const { return {type->fields[extent()].type, contents()}; }

    // Of a boolean, natural, choice or id.
    [[nodiscard]] std::uint64_t natural() const;
    [[nodiscard]] std::int64_t integer() const;
    // Of a number of any shape.
    [[nodiscard]] double real() const;
    [[nodiscard]] std::string_view text() const;
};

// Lends a value that may not outlive the call.
using UseValue = std::function<void(Value)>;

// Of a record or a view.
void with_field(Value record, const Field& field, const UseValue& use);
// Each member of a record's or a view's JSON object, in order.
void for_each_member(Value record, const std::function<void(std::string_view name, Value)>& use);

// A value that may be changed.
struct MutableValue {
    const Type* type = nullptr;
    void* address = nullptr;

    [[nodiscard]] Value value() const { return {type, address}; }
    [[nodiscard]] MutableValue field(const Field& field) const {
        return {field.type, static_cast<std::byte*>(address) + field.offset};
    }
    [[nodiscard]] MutableValue element(std::size_t index) const {
        return {type->element,
                static_cast<std::byte*>(type->contents(address)) + (index * type->element->size)};
    }
    [[nodiscard]] MutableValue alternative() const {
        return {type->fields[type->extent(address)].type, type->contents(address)};
    }
    void reset(std::size_t extent) const { type->reset(address, extent); }

    // Stores the low bytes, which serves signed integers too.
    void set_whole(std::uint64_t bits) const;
    void set_real(double number) const;
};

template <class Record>
Value value_of(const Record& record) {
    return {&type_of<Record>(), &record};
}

template <class Record>
MutableValue mutable_value_of(Record& record) {
    return {&type_of<Record>(), &record};
}

inline bool is_number(const Type& type) {
    return type.shape == Shape::natural || type.shape == Shape::integer || type.shape == Shape::real;
}

std::optional<std::size_t> find_field(const Type& type, std::string_view name);

// The widest range that a number of this type is given from outside. Whole numbers stay exact in a double,
// and real ones far enough from overflow to be multiplied.
FieldRange widest_range(const Type& type);

}  // namespace spindrift::protocol
