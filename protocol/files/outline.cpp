#include "protocol/files/outline.hpp"

#include <deque>
#include <mutex>
#include <stdexcept>
#include <string>

namespace spindrift::protocol {

const Type& keep(Type type) {
    static std::mutex mutex;
    static std::deque<Type> kept;
    const std::scoped_lock lock(mutex);
    return kept.emplace_back(std::move(type));
}

const Type& narrowed(const Type& type, const std::vector<Outline>& outline) {
    Type narrow = type;
    if (outline.empty()) return keep(narrow);
    narrow.plain = false;
    if (type.element != nullptr) {
        narrow.element = &narrowed(*type.element, outline);
        return keep(narrow);
    }
    // A variant keeps all its alternatives, since they are known by position.
    if (type.shape == Shape::record) narrow.fields.clear();
    for (const Outline& part : outline) {
        const auto index = find_field(type, part.name);
        if (!index) throw std::logic_error("no field is called " + std::string(part.name));
        Field& field = type.shape == Shape::record ? narrow.fields.emplace_back(type.fields[*index])
                                                   : narrow.fields[*index];
        field.type = &narrowed(*field.type, part.inside);
        field.range = part.range;
    }
    return keep(narrow);
}

}  // namespace spindrift::protocol
