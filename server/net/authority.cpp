#include "server/net/authority.hpp"

#include <algorithm>

namespace spindrift::net {

using protocol::ChannelDemand;
using protocol::Form;

Demand merge_demands(const std::vector<const Demand*>& demands) {
    Demand merged;
    std::vector<ChannelDemand> all;
    for (const Demand* const demand : demands) {
        merged.runner = demand->runner;
        merged.viewers += demand->viewers;
        merged.welcome |= demand->welcome;
        all.insert(all.end(), demand->channels.begin(), demand->channels.end());
    }
    std::sort(all.begin(), all.end(),
              [](const auto& left, const auto& right) { return left.key < right.key; });
    for (const ChannelDemand& channel : all) {
        if (merged.channels.empty() || merged.channels.back().key != channel.key) {
            merged.channels.push_back({.key = channel.key});
        }
        for (const Form form : {Form::binary, Form::json}) {
            merged.channels.back().delta[form] |= channel.delta[form];
            merged.channels.back().keyframe[form] |= channel.keyframe[form];
        }
    }
    return merged;
}

}  // namespace spindrift::net
