#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

constexpr std::size_t longest_text = 200;
constexpr std::size_t longest_list = 1000;

// One value to be patched, and where it is.
struct Patch {
    Place place;
    const json& given;
    const std::string& path;
    const PatchOptions& options;
    const Note& note;

    [[nodiscard]] const Type& type() const { return *place.type; }
    [[nodiscard]] const std::string& given_text() const { return given.get_ref<const std::string&>(); }

    void boolean() const {
        if (!given.is_boolean()) refuse(path, "true or false", given);
        place.set_whole(given.get<bool>() ? 1 : 0);
    }

    void number() const {
        const Note range = note.has_range() && !options.lenient ? note : widest_range(type());
        const bool whole = type().shape != Shape::real;
        const double number = given.is_number() ? given.get<double>() : NAN;
        if (number >= range.least && number <= range.most && (!whole || number == std::floor(number))) {
            if (!whole) return place.set_real(number);
            return place.set_whole(static_cast<std::uint64_t>(static_cast<std::int64_t>(number)));
        }
        const std::string unit = note.unit.empty() ? "" : fmt::format(" ({})", note.unit);
        refuse(
            path,
            fmt::format("a {}number from {} to {}{}", whole ? "whole " : "", range.least, range.most, unit),
            given);
    }

    // A string carries all 64 bits through any JSON library.
    void wide_natural() const {
        const std::string digits = given.is_string() ? given_text() : given.dump();
        const char* const end = digits.data() + digits.size();
        std::uint64_t number = 0;
        const auto [stop, error] = std::from_chars(digits.data(), end, number);
        if (error != std::errc{} || stop != end) {
            refuse(path, fmt::format("a whole number from 0 to {}", UINT64_MAX), given);
        }
        place.set_whole(number);
    }

    void text() const {
        if (!given.is_string() || given_text().size() > longest_text || has_controls(given_text())) {
            refuse(path, fmt::format("text of at most {} bytes with no control characters", longest_text),
                   given);
        }
        *static_cast<std::string*>(place.address) = given_text();
    }

    static bool has_controls(std::string_view text) {
        unsigned char before = 0;
        for (const unsigned char byte : text) {
            if (byte < 0x20 || byte == 0x7f || (before == 0xc2 && byte < 0xa0)) return true;
            before = byte;
        }
        return false;
    }

    [[nodiscard]] std::size_t choose(const json& name, const std::string& name_path) const {
        if (!name.is_string()) {
            refuse(name_path, fmt::format("one of {}", fmt::join(field_names(type()), ", ")), name);
        }
        return match_name(name.get_ref<const std::string&>(), field_names(type()), name_path, "name");
    }

    void id() const {
        if (options.find_id) {
            try {
                return place.set_whole(options.find_id(type().id_kind, given));
            } catch (const BadInput& error) {
                throw BadInput(path + ": " + error.what());
            }
        }
        if (given.is_null()) return place.set_whole(no_id);
        if (!given.is_number_integer() || given < 0 || given.get<std::uint64_t>() >= no_id) {
            refuse(path, "an id, which is a whole number from 0", given);
        }
        place.set_whole(given.get<std::uint64_t>());
    }

    void fields(Place record, bool has_kind) const {
        if (!given.is_object()) refuse(path, "an object", given);
        const auto names = field_names(*record.type);
        for (const auto& [key, value] : given.items()) {
            if (has_kind && folded(key) == "kind") continue;
            if (options.lenient && !find_name(key, names)) continue;
            const Field& field = record.type->fields[match_name(key, names, path, "key")];
            patch(record.field(field), value, join_path(path, field.name), options,
                  field.note.has_range() ? field.note : note);
        }
    }

    void elements() const {
        if (type().shape == Shape::list) {
            if (!given.is_array() || given.size() > longest_list) {
                refuse(path, fmt::format("a list of at most {}", longest_list), given);
            }
            place.reset(given.size());
        } else if (!given.is_array() || given.size() != type().length) {
            refuse(path, fmt::format("a list of {}", type().length), given);
        }
        for (std::size_t index = 0; index < given.size(); ++index) {
            patch(place.element(index), given[index], fmt::format("{}[{}]", path, index), options, note);
        }
    }

    void optional() const {
        if (given.is_null()) return place.reset(0);
        if (place.value().extent() == 0) place.reset(1);
        patch(place.element(0), given, path, options, note);
    }

    // An alternative may be given by its kind alone.
    void variant() const {
        if (given.is_string()) return place.reset(choose(given, path));
        if (!given.is_object()) refuse(path, "an object with a kind", given);
        if (options.keeps_kind && find_member(given, "kind") == nullptr)
            return fields(place.alternative(), true);
        const std::size_t index = choose(member(given, "kind"), join_path(path, "kind"));
        if (index != place.value().extent()) place.reset(index);
        fields(place.alternative(), true);
    }
};

}  // namespace

void patch(Place place, const json& json, const std::string& path, const PatchOptions& options,
           const Note& note) {
    const Patch change{place, json, path, options, note};
    switch (place.type->shape) {
        case Shape::boolean:
            return change.boolean();
        case Shape::natural:
            return place.type->size == 8 ? change.wide_natural() : change.number();
        case Shape::integer:
        case Shape::real:
            return change.number();
        case Shape::text:
            return change.text();
        case Shape::choice:
            return place.set_whole(change.choose(json, path));
        case Shape::id:
            return change.id();
        case Shape::record:
            return change.fields(place, false);
        case Shape::array:
        case Shape::list:
            return change.elements();
        case Shape::optional:
            return change.optional();
        case Shape::variant:
            return change.variant();
        default:
            throw std::logic_error("a view cannot be read");
    }
}

void patch_from_text(Place place, std::string_view text, const std::string& path,
                     const PatchOptions& options) {
    patch(place, parse_json(text, path), path, options);
}

}  // namespace spindrift::protocol
