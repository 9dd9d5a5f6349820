// Writes one channel's message in one form. A keyframe is the delta from nothing.
#pragma once

#include "protocol/stream/delta.hpp"
#include "protocol/stream/frame.hpp"

namespace spindrift::protocol {

class MessageWriter {
public:
    MessageWriter(Form form, ChannelKey key) : form_(form), key_(key) {}

    // `rows` is the table as it stands after `delta`, and `table` its place in the description.
    void add(std::size_t table, const Layout& layout, const Rows& rows, const Delta& delta);

    [[nodiscard]] std::string finish(MessageKind kind, std::uint64_t seq) const;

private:
    Form form_;
    ChannelKey key_;
    std::string body_;
};

}  // namespace spindrift::protocol
