// All that lists, pages, search, the stream and the routes need to know of a kind of subject. Each kind fills
// one in, in its folder in protocol/subjects.
#pragma once

#include <functional>
#include <memory>

#include "protocol/chronicle/entry.hpp"
#include "protocol/records/view.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// A view whose type only its maker knows.
struct AnyView {
    const Type* type = nullptr;
    std::shared_ptr<const void> held;

    explicit operator bool() const { return held != nullptr; }
    [[nodiscard]] Value value() const { return {type, held.get()}; }
};

template <IsView View>
AnyView any_view(View view) {
    return {&type_of<View>(), std::make_shared<View>(std::move(view))};
}

// Wraps a function that gives an optional view of the subject with some id.
template <class Source>
struct ViewMaker {
    const Type* type = nullptr;
    std::function<AnyView(const Source&, std::uint32_t id)> make;

    ViewMaker() = default;
    template <IsView View>
    ViewMaker(std::optional<View> (*show)(const Source&, std::uint32_t))
        : type(&type_of<View>()), make([show](const Source& source, std::uint32_t id) {
              std::optional<View> view = show(source, id);
              return view ? any_view(std::move(*view)) : AnyView{};
          }) {}
};

// The same for a row, which also comes in lists.
struct RowMaker : ViewMaker<sim::World> {
    using Next = std::optional<std::int64_t>;
    const Type* listing_type = nullptr;
    std::function<AnyView(const sim::World&, std::span<const std::uint32_t> ids, Next)> make_listing;

    RowMaker() = default;
    template <IsView Row>
    RowMaker(std::optional<Row> (*show)(const sim::World&, std::uint32_t))
        : ViewMaker(show),
          listing_type(&type_of<Listing<Row>>()),
          make_listing([show](const sim::World& world, std::span<const std::uint32_t> ids, Next next) {
              return any_view(
                  Listing<Row>{each(ids, [&](std::uint32_t id) { return show(world, id).value(); }), next});
          }) {}
};

// Makes a View from the world and whatever `find` points to.
template <IsView View, auto find>
std::optional<View> view_of(const sim::World& world, std::uint32_t id) {
    return if_any<View>(find(world, id), world);
}

struct SubjectNames {
    std::uint32_t id = 0;
    std::string_view name;
    std::string_view keeper;  // of its ruler or captain, if it has one
};

struct Glance {
    std::string_view name;
    sim::Motion motion;
    std::string sort;  // "haven", "merchant brig"
    std::optional<sim::Keeper> keeper;
};

struct SubjectType {
    sim::SubjectKind kind{};
    std::string_view plural;  // names its routes
    // For the API's document: what the list holds, and what a page is of.
    std::string list_summary;
    std::string page_summary;
    // Its ids are the islands', so any other is a mistake and not merely out of date.
    bool one_to_an_island = false;
    // Why the world has none with this id. Not asked if it has remains and no beliefs.
    std::string (*absence)(const sim::World&, std::uint32_t id) = nullptr;

    // All that are in the world, in order of id.
    std::vector<SubjectNames> (*roll)(const sim::World&) = nullptr;
    std::optional<Glance> (*glance)(const sim::World&, std::uint32_t id) = nullptr;
    // A list can be sorted by any field of the row.
    RowMaker row;
    ViewMaker<sim::World> page;
    // The number on the wire of the channel that streams its page. It must be free, and never change.
    std::uint8_t channel = 0;

    struct Beliefs {
        std::string summary;
        const sim::Book& (*book)(const sim::World&, std::uint32_t id) = nullptr;  // of one that is there
        std::uint8_t channel = 0;
    };
    std::optional<Beliefs> beliefs;

    // The page of one that has gone, from its latest few entries of these kinds in the chronicle.
    struct Remains {
        std::vector<std::string> event_kinds;
        ViewMaker<std::vector<Entry>> page;
        std::string (*absence)(std::uint32_t id) = nullptr;  // from the chronicle too
    };
    std::optional<Remains> remains;

    // The figures that are sampled daily, under the names that they have in SQL, JSON and CSV.
    struct Series {
        std::vector<std::string> names;
        // Laid end to end: for each subject, its id and then its figures.
        std::vector<double> (*sample)(const sim::World&) = nullptr;
    };
    std::optional<Series> series;
};

}  // namespace spindrift::protocol
