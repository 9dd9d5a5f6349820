#include "protocol/files/document.hpp"

#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/parse_json.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {

void with_document(const Document& file, const std::function<void(nlohmann::json&)>& use) {
    nlohmann::json json = parse_document(file.text, file.name);
    try {
        if (!json.is_object()) refuse("", "an object, in { }", json);
        json.erase("$schema");
        use(json);
    } catch (const BadInput& error) {
        throw BadInput(file.name + ": " + error.what());
    }
}

bool same_meaning(const Document& one, const Document& other) {
    return parse_document(one.text, one.name) == parse_document(other.text, other.name);
}

}  // namespace spindrift::protocol
