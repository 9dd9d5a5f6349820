// A field that a request may have. Its limits are checked, and told in the OpenAPI document, from this.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/records/type.hpp"

namespace spindrift::host {

struct Parameter {
    enum class Kind : std::uint8_t { whole, number, flag, text, object, list };

    Kind kind{};
    std::string name;
    std::string meaning;
    std::int64_t least = 0;  // of a whole number
    std::int64_t most = 0;   // of a whole number, or of a text's characters or a list's items
    protocol::FieldRange range;
    const protocol::Type* type = nullptr;  // of a list's items, or of an object that is not a file
    bool required = false;
    std::string example;

    // A POST's body that has a `kind` is this alone.
    [[nodiscard]] bool may_be_the_body() const {
        return kind == Kind::object && type != nullptr && type->shape == protocol::Shape::variant;
    }

    [[nodiscard]] Parameter needed(std::string such_as = {}) const {
        Parameter copy = *this;
        copy.required = true;
        copy.example = std::move(such_as);
        return copy;
    }
};

namespace takes {

inline Parameter whole(std::string name, std::string meaning, std::int64_t least = 0,
                       std::int64_t most = INT64_MAX) {
    return {Parameter::Kind::whole, std::move(name), std::move(meaning), least, most};
}

inline Parameter id(std::string name, std::string meaning) {
    return whole(std::move(name), std::move(meaning), 0, protocol::no_id);
}

// Without a range, its handler must give one.
inline Parameter number(std::string name, std::string meaning, protocol::FieldRange range = {}) {
    return {Parameter::Kind::number, std::move(name), std::move(meaning), 0, 0, range};
}

inline Parameter flag(std::string name, std::string meaning) {
    return {Parameter::Kind::flag, std::move(name), std::move(meaning)};
}

inline Parameter text(std::string name, std::string meaning, std::int64_t longest) {
    return {Parameter::Kind::text, std::move(name), std::move(meaning), 0, longest};
}

inline Parameter object(std::string name, std::string meaning, const protocol::Type* type = nullptr) {
    return {Parameter::Kind::object, std::move(name), std::move(meaning), 0, 0, {}, type};
}

inline Parameter list(std::string name, std::string meaning, const protocol::Type& item, std::int64_t most) {
    return {Parameter::Kind::list, std::move(name), std::move(meaning), 1, most, {}, &item};
}

inline Parameter limit() {
    return whole("limit", "The most items in a page: 100 if left out", 1, 1000);
}

inline Parameter cursor() {
    return whole("cursor", "An earlier page's `next`");
}

}  // namespace takes
}  // namespace spindrift::host
