#include "protocol/stream/reader.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <unordered_map>
#include <unordered_set>

#include "protocol/stream/frame.hpp"

namespace spindrift::protocol {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size()) throw BadFrame("the frame is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t next = byte();
            value |= (next & 127) << shift;
            if (next < 128) return value;
        }
        throw BadFrame("a number is longer than 64 bits");
    }

private:
    std::string_view rest_;
};

struct TableShape {
    std::string name;
    std::vector<bool> is_string;  // by field
};

using Ids = std::unordered_set<std::uint64_t>;

struct HeldChannel {
    std::uint8_t seq = 0;
    std::map<std::size_t, Ids> tables;
};

void read_rows(Cursor& body, const TableShape& shape, Ids& ids) {
    body.number();  // the ticks elapsed
    std::uint64_t id = 0;
    for (std::uint64_t gone = body.number(); gone > 0; --gone) {
        id += body.number();
        if (ids.erase(id) == 0) throw BadFrame("a row of " + shape.name + " was removed but never sent");
    }
    id = 0;
    for (std::uint64_t changed = body.number(); changed > 0; --changed) {
        id += body.number();
        ids.insert(id);
        std::uint64_t fields = body.number();
        for (const bool is_string : shape.is_string) {
            const std::uint64_t value = (fields & 1) != 0 ? body.number() : 0;
            if (is_string) body.take(value);
            fields >>= 1;
        }
        if (fields != 0) throw BadFrame("a row of " + shape.name + " has a field that was not described");
    }
}

void read_tables(Cursor body, const std::vector<TableShape>& shapes, HeldChannel& channel) {
    while (!body.done()) {
        const std::uint64_t table = body.number();
        if (table >= shapes.size()) throw BadFrame("a table was not described");
        read_rows(body, shapes[table], channel.tables[table]);
    }
}

}  // namespace

struct FrameReader::Memory {
    std::vector<TableShape> shapes;
    std::unordered_map<ChannelKey, HeldChannel> channels;
};

FrameReader::FrameReader() : memory_(std::make_unique<Memory>()) {}

FrameReader::FrameReader(std::string_view description) : FrameReader() {
    const auto world = nlohmann::json::parse(description);
    for (const auto& table : world.at("tables")) {
        TableShape& shape = memory_->shapes.emplace_back(TableShape{table.at("name")});
        for (const auto& field : table.at("fields")) {
            const auto& type = field.at("type");
            shape.is_string.push_back(type == "text" || type == "json" || type == "bytes");
        }
    }
}

FrameReader::~FrameReader() = default;
FrameReader::FrameReader(FrameReader&&) noexcept = default;
FrameReader& FrameReader::operator=(FrameReader&&) noexcept = default;

FrameHead FrameReader::read(std::string_view frame) {
    Cursor cursor{frame};
    FrameHead head{cursor.number(), static_cast<std::int64_t>(cursor.number())};
    while (!cursor.done()) {
        const std::uint8_t first = cursor.byte();
        const auto kind = static_cast<MessageKind>(first & 3);
        const ChannelKey key = cursor.number() << 8 | static_cast<ChannelKey>(first >> 2);
        const std::uint8_t seq = cursor.byte();
        const Cursor body{cursor.take(cursor.number())};
        if (kind == MessageKind::closing) {
            memory_->channels.erase(key);
            continue;
        }
        if (kind == MessageKind::keyframe) memory_->channels[key] = {};
        const auto held = memory_->channels.find(key);
        if (held == memory_->channels.end()) throw BadFrame("a delta came before its keyframe");
        if (kind == MessageKind::delta && seq != static_cast<std::uint8_t>(held->second.seq + 1)) {
            throw BadFrame("a channel skipped a number");
        }
        held->second.seq = seq;
        ++(kind == MessageKind::keyframe ? head.keyframes : head.deltas);
        if (!memory_->shapes.empty()) read_tables(body, memory_->shapes, held->second);
    }
    return head;
}

std::size_t FrameReader::count_rows(std::string_view table) const {
    std::size_t count = 0;
    for (const auto& [key, channel] : memory_->channels) {
        for (const auto& [index, ids] : channel.tables) {
            if (memory_->shapes[index].name == table) count += ids.size();
        }
    }
    return count;
}

}  // namespace spindrift::protocol
