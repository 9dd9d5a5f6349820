// Builds a Type from a field list. Slow to compile, so the state's records are described in types.cpp alone.
#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/records/type.hpp"
#include "sim/core/fields.hpp"
#include "sim/core/ids.hpp"

namespace spindrift::protocol {

// Takes part in every call to `describe`, so that overloads declared later, in view.hpp, are found too.
template <class T>
struct Tag {};

template <class T>
    requires std::is_arithmetic_v<T>
Type describe(Tag<T> /*tag*/) {
    if (std::is_same_v<T, bool>) return {Shape::boolean, sizeof(T)};
    if (std::is_floating_point_v<T>) return {Shape::real, sizeof(T), true};
    return {std::is_signed_v<T> ? Shape::integer : Shape::natural, sizeof(T), true};
}

inline Type describe(Tag<std::string> /*tag*/) {
    return {Shape::text, sizeof(std::string)};
}

template <sim::NamedEnum E>
Type describe(Tag<E> /*tag*/) {
    Type type{.shape = Shape::choice, .size = sizeof(E), .name = enum_title(E{})};
    for (const std::string_view name : sim::names_of<E>) type.fields.push_back({name});
    return type;
}

template <class Of>
Type describe(Tag<sim::Id<Of>> /*tag*/) {
    Type type{Shape::id, sizeof(sim::Id<Of>), true};
    if (std::is_same_v<sim::Id<Of>, sim::PortId>) type.id_kind = IdKind::port;
    if (std::is_same_v<sim::Id<Of>, sim::ShipId>) type.id_kind = IdKind::ship;
    if (std::is_same_v<sim::Id<Of>, sim::PersonId>) type.id_kind = IdKind::person;
    return type;
}

template <class E, class T>
Type describe(Tag<sim::EnumArray<E, T>> /*tag*/) {
    Type type{Shape::record, sizeof(sim::EnumArray<E, T>), type_of<T>().plain};
    for (const std::string_view name : sim::names_of<E>) {
        type.fields.push_back({name, &type_of<T>(), type.fields.size() * sizeof(T)});
    }
    return type;
}

template <class T, std::size_t Length>
Type describe(Tag<std::array<T, Length>> /*tag*/) {
    Type type{Shape::array, sizeof(std::array<T, Length>), type_of<T>().plain};
    type.element = &type_of<T>();
    type.length = Length;
    type.extent = [](const void*) { return Length; };
    type.contents = [](void* array) { return array; };
    return type;
}

template <class T>
Type describe(Tag<std::vector<T>> /*tag*/) {
    using List = std::vector<T>;
    Type type{Shape::list, sizeof(List)};
    type.element = &type_of<T>();
    type.extent = [](const void* list) { return static_cast<const List*>(list)->size(); };
    if constexpr (std::semiregular<T>)
        type.reset = [](void* list, std::size_t count) { *static_cast<List*>(list) = List(count); };
    type.contents = [](void* list) -> void* { return static_cast<List*>(list)->data(); };
    return type;
}

template <class T>
Type describe(Tag<std::optional<T>> /*tag*/) {
    using Maybe = std::optional<T>;
    Type type{Shape::optional, sizeof(Maybe)};
    type.element = &type_of<T>();
    type.extent = [](const void* maybe) -> std::size_t { return *static_cast<const Maybe*>(maybe) ? 1 : 0; };
    if constexpr (std::semiregular<T>)
        type.reset = [](void* maybe, std::size_t count) {
            *static_cast<Maybe*>(maybe) = count ? T{} : Maybe{};
        };
    type.contents = [](void* maybe) -> void* { return &static_cast<Maybe*>(maybe)->value(); };
    return type;
}

template <class Alternative>
constexpr std::string_view kind_name() {
    if constexpr (std::is_enum_v<decltype(Alternative::kind)>) {
        return sim::name_of(Alternative::kind);
    } else {
        return Alternative::kind;
    }
}

template <class Variant>
Type describe_alternatives(Shape shape, std::vector<Field> alternatives) {
    Type type{.shape = shape, .size = sizeof(Variant), .fields = std::move(alternatives)};
    type.extent = [](const void* variant) { return static_cast<const Variant*>(variant)->index(); };
    type.contents = [](void* variant) {
        return std::visit([](auto& held) -> void* { return &held; }, *static_cast<Variant*>(variant));
    };
    return type;
}

template <class... Alternatives>
    requires(requires { Alternatives::kind; } && ...)
Type describe(Tag<std::variant<Alternatives...>> /*tag*/) {
    using Variant = std::variant<Alternatives...>;
    Type type = describe_alternatives<Variant>(Shape::variant,
                                               {{kind_name<Alternatives>(), &type_of<Alternatives>()}...});
    type.reset = [](void* variant, std::size_t index) {
        static const std::array<Variant, sizeof...(Alternatives)> defaults{Alternatives{}...};
        *static_cast<Variant*>(variant) = defaults[index];
    };
    return type;
}

Type describe_record(std::size_t size, std::string_view names, const void* sample,
                     std::initializer_list<Value> members);

template <class Record>
    requires requires { Record::field_names; }
Type describe(Tag<Record> /*tag*/) {
    Record sample{};
    Record::count_fields(sample);  // does not compile if a member is missing from the list
    Type type;
    sample.visit_fields([&](const auto&... members) {
        type = describe_record(sizeof(Record), Record::field_names, &sample, {value_of(members)...});
    });
    return type;
}

template <class Record>
const Type& type_of() {
    static const Type type = describe(Tag<Record>{});
    return type;
}

}  // namespace spindrift::protocol
