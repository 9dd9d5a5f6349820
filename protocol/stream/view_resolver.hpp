// Turns a viewer's `view` request into channels, knowing only the description in the welcome.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/stream/channel.hpp"

namespace spindrift::protocol {

// Its message names the field and what is allowed.
struct BadView : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class ViewResolver {
public:
    // `description` is the text that describe_world() gave.
    explicit ViewResolver(std::string_view description);

    // What a viewer watches until it asks for something else. Sorted.
    [[nodiscard]] std::vector<ChannelKey> whole_sea() const;

    // Sorted, and over 25 tiles at most, whatever is asked. Throws BadView.
    [[nodiscard]] std::vector<ChannelKey> channels_for(const nlohmann::json& view) const;

private:
    double width_ = 0;
    double height_ = 0;
    std::uint32_t islands_ = 0;
    std::vector<std::string> overlays_;
    std::vector<std::string> links_;
};

}  // namespace spindrift::protocol
