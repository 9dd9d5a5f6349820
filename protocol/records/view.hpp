// What a client is shown of something. A view holds what it is made from, and has one FIELD for each member
// of its JSON, so nothing is shown unless it is named. A field's type is whatever it returns, and the OpenAPI
// document and the viewer's types are made from that.
//
//     struct ContractView {
//         const sim::Contract& contract;
//         SPINDRIFT_VIEW(Contract, "A purse that a port has put up for a good")
//         FIELD(good) { return contract.good; }
//         FIELD(until, "A tick") { return contract.until; }
//     };
//
// A field may return whatever a record may hold, a std::string_view or std::span, another view, a
// std::variant of views, or one of the wrappers below. An Id and an empty std::optional may be null. Fields
// are worked out only when the view is written, so a view must own anything that would be gone by then.
#pragma once

#include <cmath>
#include <ranges>
#include <span>

#include "protocol/records/describe.hpp"

// Takes the name that clients know it by, and may take its meaning.
#define SPINDRIFT_VIEW(Name, ...)                                                               \
    static constexpr ::spindrift::protocol::Label view_label{#Name __VA_OPT__(, ) __VA_ARGS__}; \
    static constexpr int first_field = __COUNTER__ + 1;

// Takes the member's name, and may take its meaning.
#define FIELD(name, ...) SPINDRIFT_FIELD(__COUNTER__, #name __VA_OPT__(, ) __VA_ARGS__)
// The members of the view, record or Keyed that it returns become this view's own.
#define FIELDS_OF() SPINDRIFT_FIELD(__COUNTER__, "")

#define SPINDRIFT_FIELD(count, ...)                            \
    static constexpr ::spindrift::protocol::Label field_label( \
        ::spindrift::protocol::Nth<count - first_field>) {     \
        return {__VA_ARGS__};                                  \
    }                                                          \
    auto field_value(::spindrift::protocol::Nth<count - first_field>) const

namespace spindrift::protocol {

struct Label {
    std::string_view name;
    std::string_view meaning;
};

template <int Index>
struct Nth {};

template <class T>
concept IsView = requires { T::view_label; };

// Left out of the object, rather than null, when it is empty.
template <class T>
struct Omitted {
    std::optional<T> value;
};

// An object whose names are known only at run time.
template <class T>
struct Keyed {
    std::vector<std::string> names;
    std::vector<T> values;

    void add(std::string_view name, T value) {
        names.emplace_back(name);
        values.push_back(std::move(value));
    }
};

// JSON that was written earlier from a T, such as a column of the world file.
template <class T>
struct Stored {
    std::string json;
};

// The `kind` of the alternative that a variant holds.
template <class Variant>
struct KindOf {
    std::size_t index = 0;

    explicit KindOf(const Variant& variant) : index(variant.index()) {}
};

// A list with whatever `show` makes of each item.
template <std::ranges::range Range, class Show>
auto each(const Range& items, Show show) {
    std::vector<decltype(show(*std::ranges::begin(items)))> list;
    for (const auto& item : items) list.push_back(show(item));
    return list;
}

// A list of Views, each made from the context and then the item.
template <IsView View>
std::vector<View> each(const std::ranges::range auto& items, const auto&... context) {
    return each(items, [&](const auto& item) { return View{context..., item}; });
}

// A View of what a pointer or an optional holds, or null.
template <IsView View>
std::optional<View> if_any(const auto& maybe, const auto&... context) {
    return maybe ? std::optional<View>(View{context..., *maybe}) : std::nullopt;
}

template <class T>
std::optional<T> only_if(bool condition, T value) {
    return condition ? std::optional<T>(std::move(value)) : std::nullopt;
}

template <class T>
Omitted<T> omitted_unless(bool condition, T value) {
    return {only_if(condition, std::move(value))};
}

// Figures are rounded so that a page changes, and is sent again, only when a reader could tell.
inline double rounded(double value, int places) {
    double scale = 1;
    for (int place = 0; place < places; ++place) scale *= 10;
    return (std::round(value * scale) / scale) + 0.0;  // adding zero turns -0 into 0
}

inline double share(double value) {
    return rounded(value, 2);
}

inline std::int64_t whole(double value) {
    return std::llround(value);
}

inline Type describe(Tag<std::string_view> /*tag*/) {
    return {Shape::text, sizeof(std::string_view)};
}

template <class T>
Type describe(Tag<std::span<const T>> /*tag*/) {
    using List = std::span<const T>;
    Type type{.shape = Shape::list, .size = sizeof(List), .element = &type_of<T>()};
    type.extent = [](const void* list) { return static_cast<const List*>(list)->size(); };
    type.contents = [](void* list) -> void* { return const_cast<T*>(static_cast<List*>(list)->data()); };
    return type;
}

template <class T>
Type describe(Tag<Omitted<T>> /*tag*/) {
    Type type = type_of<std::optional<T>>();
    type.shape = Shape::omitted;
    return type;
}

template <class T>
Type describe(Tag<Keyed<T>> /*tag*/) {
    const Keyed<T> sample;
    Type type = describe_record(sizeof sample, "names, values", &sample,
                                {value_of(sample.names), value_of(sample.values)});
    type.shape = Shape::keyed;
    type.element = &type_of<T>();
    return type;
}

template <class T>
Type describe(Tag<Stored<T>> /*tag*/) {
    return {.shape = Shape::stored, .size = sizeof(Stored<T>), .element = &type_of<T>()};
}

template <class... Alternatives>
Type describe(Tag<KindOf<std::variant<Alternatives...>>> /*tag*/) {
    return {.shape = Shape::choice, .size = sizeof(std::size_t), .fields = {{kind_name<Alternatives>()}...}};
}

template <class... Views>
    requires((IsView<Views> || std::is_arithmetic_v<Views> || std::same_as<Views, std::string>) && ...)
Type describe(Tag<std::variant<Views...>> /*tag*/) {
    return describe_alternatives<std::variant<Views...>>(Shape::either, {{"", &type_of<Views>()}...});
}

// A record's unsigned 64-bit number is written as a string, but a view's is only ever a count.
template <class T>
using Shown = std::conditional_t<std::is_same_v<T, std::size_t>, std::int64_t,
                                 std::conditional_t<std::is_same_v<T, const char*>, std::string_view, T>>;

void add_computed_field(Type& view, Label label, const Type& type, decltype(Field::compute) compute);

template <class View, int Index = 0>
void describe_fields(Type& type) {
    if constexpr (requires { View::field_label(Nth<Index>{}); }) {
        using Result = Shown<decltype(std::declval<const View&>().field_value(Nth<Index>{}))>;
        add_computed_field(type, View::field_label(Nth<Index>{}), type_of<Result>(),
                           [](const void* view, const std::function<void(const void*)>& use) {
                               const Result result(static_cast<const View*>(view)->field_value(Nth<Index>{}));
                               use(&result);
                           });
        describe_fields<View, Index + 1>(type);
    }
}

template <IsView View>
Type describe(Tag<View> /*tag*/) {
    Type type{.size = sizeof(View), .name = View::view_label.name, .meaning = View::view_label.meaning};
    describe_fields<View>(type);
    return type;
}

// One page of a list.
template <class Item>
struct Listing {
    std::vector<Item> items;
    std::optional<std::int64_t> next;
    SPINDRIFT_VIEW()
    FIELD(items) { return std::span<const Item>(items); }
    FIELD(next, "Pass this as `cursor` for the next page. It is null on the last") {
        return only_if(next.has_value(), std::to_string(next.value_or(0)));
    }
};

}  // namespace spindrift::protocol
