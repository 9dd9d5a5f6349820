// The vocabulary in which records describe themselves. Saving, loading, the digest, scenario patches and
// the schemas all walk these lists, so a field is named once.
//
// A field may be: bool, an integer, float, double, std::string, a named enum, an Id, an EnumArray,
// std::array, std::vector, std::optional, another record, or a std::variant of records that have a `kind`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

// Lists every data member of a record. Instantiating `count_fields` fails if one is left out.
#define SPINDRIFT_FIELDS(...)                                     \
    static constexpr std::string_view field_names = #__VA_ARGS__; \
    template <class Visit>                                        \
    void visit_fields(Visit&& visit_all) {                        \
        visit_all(__VA_ARGS__);                                   \
    }                                                             \
    template <class Self>                                         \
    static void count_fields(Self& whole_record) {                \
        [[maybe_unused]] auto& [__VA_ARGS__] = whole_record;      \
    }

// For a record with no data, such as a variant's plain state.
#define SPINDRIFT_NO_FIELDS                          \
    static constexpr std::string_view field_names{}; \
    template <class Visit>                           \
    void visit_fields(Visit&& visit_all) {           \
        visit_all();                                 \
    }                                                \
    template <class Self>                            \
    static void count_fields(Self&) {}

// Declares an enum whose values are known by name in files, messages and SQL.
#define SPINDRIFT_ENUM(Name, ...)                                                                 \
    enum class Name : ::spindrift::sim::EnumStorage<::spindrift::sim::count_names(#__VA_ARGS__)>{ \
        __VA_ARGS__};                                                                             \
    constexpr std::string_view enum_names(Name) {                                                 \
        return #__VA_ARGS__;                                                                      \
    }                                                                                             \
    constexpr std::string_view enum_title(Name) {                                                 \
        return #Name;                                                                             \
    }

namespace spindrift::sim {

constexpr std::size_t count_names(std::string_view list) {
    std::size_t count = list.empty() ? 0 : 1;
    for (const char letter : list) count += letter == ',' ? 1 : 0;
    return count;
}

// An enum takes one byte, in memory and in checkpoints, until it has more names than this. Then it takes two.
inline constexpr std::size_t most_names_in_a_byte = 256;

template <std::size_t Count>
using EnumStorage = std::conditional_t<(Count > most_names_in_a_byte), std::uint16_t, std::uint8_t>;

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
    std::array<std::string_view, Count> names{};
    for (auto& name : names) {
        list.remove_prefix(list.find_first_not_of(", "));
        name = list.substr(0, list.find(','));
        list.remove_prefix(name.size());
    }
    return names;
}

template <class E>
concept NamedEnum = requires(E value) { enum_names(value); };

template <NamedEnum E>
constexpr std::size_t count_of = count_names(enum_names(E{}));

template <NamedEnum E>
inline constexpr auto names_of = split_names<count_of<E>>(enum_names(E{}));

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[static_cast<std::size_t>(value)];
}

// Every value in order: `for (const Good good : every<Good>)`.
template <NamedEnum E>
inline constexpr auto every = [] {
    std::array<E, count_of<E>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<E>(index);
    return values;
}();

template <NamedEnum E, class T>
struct EnumArray {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    [[nodiscard]] constexpr auto begin() const { return values.begin(); }
    [[nodiscard]] constexpr auto end() const { return values.end(); }
};

}  // namespace spindrift::sim
