// What the RapidCheck tests share. Its headers are slow to compile, so few units should include this.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdlib>
#include <sstream>
#include <string>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

// The seed is fixed, unless the environment says otherwise: RC_PARAMS="seed=7 max_success=5000". RapidCheck's
// own entry points would draw it at random.
template <class Property>
void expect_property(int trials, Property property) {
    rc::detail::Configuration usual;
    usual.testParams.seed = 1;
    usual.testParams.maxSuccess = trials;
    const char* asked = std::getenv("RC_PARAMS");
    const auto chosen = rc::detail::configFromString(asked != nullptr ? asked : "", usual);
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, chosen.testParams,
                                                  silent, chosen.reproduce);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

// From `least` to `most` evenly. RapidCheck's own range stays near `least` in the early trials.
inline rc::Gen<std::int64_t> any_between(std::int64_t least, std::int64_t most) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

// Gives a record of any described type generated contents. `fill_leaf` chooses its numbers, ids and text.
inline void fill_generated(MutableValue place, void (*fill_leaf)(MutableValue)) {
    constexpr std::int64_t longest_list = 2;
    const Type& type = *place.type;
    const auto last_name = static_cast<std::int64_t>(type.fields.size()) - 1;
    const auto up_to = [](std::int64_t most) { return static_cast<std::size_t>(*any_between(0, most)); };
    switch (type.shape) {
        case Shape::boolean:
            return place.set_whole(up_to(1));
        case Shape::choice:
            return place.set_whole(up_to(last_name));
        case Shape::record:
            for (const Field& field : type.fields) fill_generated(place.field(field), fill_leaf);
            return;
        case Shape::variant:
            place.reset(up_to(last_name));
            return fill_generated(place.alternative(), fill_leaf);
        case Shape::list:
        case Shape::optional:
            place.reset(up_to(type.shape == Shape::list ? longest_list : 1));
            [[fallthrough]];
        case Shape::array:
            for (std::size_t index = 0; index < place.value().extent(); ++index)
                fill_generated(place.element(index), fill_leaf);
            return;
        default:
            return fill_leaf(place);
    }
}

}  // namespace spindrift::protocol
