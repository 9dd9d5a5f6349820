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
    MutableValue target;
    const json& given;
    const std::string& path;
    const PatchOptions& options;
    const FieldRange& range;

    [[nodiscard]] const Type& type() const { return *target.type; }
    [[nodiscard]] const std::string& given_text() const { return given.get_ref<const std::string&>(); }

    void boolean() const {
        if (!given.is_boolean()) refuse(path, "true or false", given);
        target.set_whole(given.get<bool>() ? 1 : 0);
    }

    void number() const {
        const FieldRange bounds = range.bounded() && !options.lenient ? range : widest_range(type());
        const bool whole = type().shape != Shape::real;
        const double number = given.is_number() ? given.get<double>() : NAN;
        if (number >= bounds.least && number <= bounds.most && (!whole || number == std::floor(number))) {
            if (!whole) return target.set_real(number);
            return target.set_whole(static_cast<std::uint64_t>(static_cast<std::int64_t>(number)));
        }
        const std::string unit = range.unit.empty() ? "" : fmt::format(" ({})", range.unit);
        refuse(
            path,
            fmt::format("a {}number from {} to {}{}", whole ? "whole " : "", bounds.least, bounds.most, unit),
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
        target.set_whole(number);
    }

    void text() const {
        const std::size_t longest = std::max(longest_text, type().length);
        if (!given.is_string() || (given_text().size() > longest && !options.lenient) ||
            has_controls(given_text()))
            refuse(path, fmt::format("text of at most {} bytes with no control characters", longest), given);
        *static_cast<std::string*>(target.address) = given_text();
    }

    // Whoever uses it reads it as a file.
    void document() const {
        if (!given.is_object()) refuse(path, "an object, in { }", given);
        *static_cast<std::string*>(target.address) = given.dump();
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
                return target.set_whole(options.find_id(type().id_kind, given));
            } catch (const BadInput& error) {
                throw BadInput(path + ": " + error.what());
            }
        }
        if (given.is_null()) return target.set_whole(no_id);
        if (!given.is_number_integer() || given < 0 || given.get<std::uint64_t>() >= no_id) {
            refuse(path, "an id, which is a whole number from 0", given);
        }
        target.set_whole(given.get<std::uint64_t>());
    }

    void fields(MutableValue record, bool has_kind) const {
        if (!given.is_object()) refuse(path, "an object", given);
        const auto names = field_names(*record.type);
        for (const auto& [key, value] : given.items()) {
            if (has_kind && folded(key) == "kind") continue;
            if (options.lenient && !find_name(key, names)) continue;
            const Field& field = record.type->fields[match_name(key, names, path, "key")];
            patch(record.field(field), value, join_path(path, field.name), options,
                  field.range.bounded() ? field.range : range);
        }
    }

    void elements() const {
        if (type().shape == Shape::list) {
            if (!given.is_array() || given.size() > longest_list) {
                refuse(path, fmt::format("a list of at most {}", longest_list), given);
            }
            target.reset(given.size());
        } else if (!given.is_array() || given.size() != type().length) {
            refuse(path, fmt::format("a list of {}", type().length), given);
        }
        for (std::size_t index = 0; index < given.size(); ++index) {
            patch(target.element(index), given[index], fmt::format("{}[{}]", path, index), options, range);
        }
    }

    void optional() const {
        if (given.is_null()) return target.reset(0);
        if (target.value().extent() == 0) target.reset(1);
        patch(target.element(0), given, path, options, range);
    }

    // An alternative may be given by its kind alone.
    void variant() const {
        if (given.is_string()) return target.reset(choose(given, path));
        if (!given.is_object()) refuse(path, "an object with a kind", given);
        if (options.keeps_kind && find_member(given, "kind") == nullptr)
            return fields(target.alternative(), true);
        const std::size_t index = choose(member(given, "kind"), join_path(path, "kind"));
        if (index != target.value().extent()) target.reset(index);
        fields(target.alternative(), true);
    }
};

}  // namespace

void patch(MutableValue target, const json& json, const std::string& path, const PatchOptions& options,
           const FieldRange& range) {
    const Patch change{target, json, path, options, range};
    switch (target.type->shape) {
        case Shape::boolean:
            return change.boolean();
        case Shape::natural:
            return target.type->size == 8 ? change.wide_natural() : change.number();
        case Shape::integer:
        case Shape::real:
            return change.number();
        case Shape::text:
            return change.text();
        case Shape::choice:
            return target.set_whole(change.choose(json, path));
        case Shape::id:
            return change.id();
        case Shape::record:
            return change.fields(target, false);
        case Shape::array:
        case Shape::list:
            return change.elements();
        case Shape::optional:
            return change.optional();
        case Shape::variant:
            return change.variant();
        case Shape::stored:
            return change.document();
        default:
            throw std::logic_error("a view cannot be read");
    }
}

void patch_from_text(MutableValue target, std::string_view text, const std::string& path,
                     const PatchOptions& options) {
    patch(target, parse_json(text, path), path, options);
}

}  // namespace spindrift::protocol
