#include "protocol/stream/channel.hpp"

#include <stdexcept>

#include "protocol/subjects/kinds.hpp"

namespace spindrift::protocol {
namespace {

std::vector<ChannelType> declare_channels() {
    std::vector<ChannelType> types;
    const auto declare = [&types](auto kind, ChannelType type) {
        const auto number = static_cast<std::size_t>(kind);
        if (number >= types.size()) types.resize(number + 1);
        if (!types[number].name.empty()) throw std::logic_error("the channel of " + type.name + " is taken");
        types[number] = std::move(type);
    };
    declare(ChannelKind::hot, {"hot"});
    declare(ChannelKind::cold, {"cold"});
    declare(ChannelKind::overview, {"overview"});
    declare(ChannelKind::overlay, {"overlay"});
    declare(ChannelKind::links, {"links"});
    declare(ChannelKind::weather, {"weather"});
    declare(ChannelKind::news, {"news"});
    declare(ChannelKind::visitation, {"visitation"});
    declare(ChannelKind::helm, {"helm"});
    declare(ChannelKind::lanes, {"lanes"});
    for (const SubjectType& subject : subject_types()) {
        const std::string name(sim::name_of(subject.kind));
        declare(subject.channel, {name, &subject});
        if (subject.beliefs) declare(subject.beliefs->channel, {name + "_beliefs", &subject});
    }
    return types;
}

}  // namespace

const std::vector<ChannelType>& channel_types() {
    static const std::vector<ChannelType> all = declare_channels();
    return all;
}

std::string channel_name(ChannelKey key) {
    const Channel channel = Channel::of(key);
    std::string name = channel.type().name;
    const auto [level, column, row] = channel.tile;
    for (const std::uint32_t part : std::array<std::uint32_t, 4>{level, column, row, channel.subject}) {
        name += '/';
        name += std::to_string(part);
    }
    return name;
}

}  // namespace spindrift::protocol
