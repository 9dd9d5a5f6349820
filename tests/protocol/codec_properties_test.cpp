#include <cmath>
#include <map>
#include <utility>

#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "protocol/stream/message.hpp"
#include "protocol/stream/varint.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/state.hpp"
#include "tests/protocol/property.hpp"

namespace spindrift::protocol {
namespace {

// Anything that a file may hold, with the ends of each range and the awkward values made likely.
void fill_storable(MutableValue place) {
    static const auto letters = rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("a", "Z", " ", "\"", "\\", "/", "//", "{", ",", "é", "鄭", "🌊"));
    static const auto real = rc::gen::oneOf(
        rc::gen::element(0.0, -0.0, 0.1, 1e12, -1e12, 1e-40, 5e-324),
        rc::gen::apply([](std::int64_t digits, std::int64_t scale) { return std::ldexp(digits, scale); },
                       any_between(-(1LL << 53), 1LL << 53), any_between(-90, -14)));
    const Type& type = *place.type;
    if (type.shape == Shape::text) {
        for (const std::string& letter : *rc::gen::scale(0.2, letters))
            *static_cast<std::string*>(place.address) += letter;
    } else if (type.shape == Shape::real) {
        place.set_real(*real);
    } else if (type.shape == Shape::natural && type.size == 8) {
        place.set_whole(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    } else {
        const FieldRange range = widest_range(type);
        const auto least = static_cast<std::int64_t>(range.least);
        const auto most = static_cast<std::int64_t>(range.most);
        place.set_whole(*rc::gen::oneOf(rc::gen::element(least, most), any_between(least, most)));
    }
}

template <class Record>
Record any_storable() {
    Record record{};
    fill_generated(mutable_value_of(record), fill_storable);
    return record;
}

// Each codec is judged by the other's writer as well as its own, so that neither can hide what it drops.
template <class Record>
void survives_both_codecs() {
    const auto record = any_storable<Record>();
    const std::string text = to_json_text(record);
    const Checkpoint saved = save_checkpoint(value_of(record));

    Record loaded{};
    RC_ASSERT(load_checkpoint(mutable_value_of(loaded), saved.bytes).empty());
    for (const Record& copy : {loaded, from_json_text<Record>(text, "record")}) {
        RC_ASSERT(to_json_text(copy) == text);
        RC_ASSERT(digest(value_of(copy)) == saved.digest);
    }
}

TEST(CodecProperties, AnyRecordComesBackBitForBitFromACheckpointAndFromJson) {
    expect_property(200, survives_both_codecs<sim::Intent>);
    expect_property(50, survives_both_codecs<sim::Event>);
    expect_property(10, survives_both_codecs<sim::State>);
}

TEST(CodecProperties, ADamagedCheckpointIsRefusedOrElseLosesNothing) {
    expect_property(100, [] {
        const auto event = any_storable<sim::Event>();
        auto [bytes, whole] = save_checkpoint(value_of(event));
        const auto at = static_cast<std::size_t>(*any_between(0, std::ssize(bytes) - 1));
        bytes[at] = static_cast<char>(bytes[at] ^ *any_between(1, 255));
        if (*any_between(0, 1) == 1) bytes.resize(at);
        sim::Event loaded;
        try {
            load_checkpoint(mutable_value_of(loaded), bytes);
        } catch (const DamagedCheckpoint&) {
            return;
        }
        RC_ASSERT(digest(value_of(loaded)) == whole);
    });
}

// Reads the wire as docs/stream.md describes it, and shares no code with the writer.
struct WireCursor {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        RC_ASSERT(count <= rest.size());
        return std::exchange(rest, rest.substr(count)).substr(0, count);
    }
    std::uint64_t natural() {
        const auto byte = static_cast<std::uint8_t>(take(1)[0]);
        return byte < 128 ? byte : byte - 128U + 128 * natural();
    }
    std::int64_t integer() {
        const std::uint64_t zigzag = natural();
        const auto half = static_cast<std::int64_t>(zigzag / 2);
        return zigzag % 2 == 0 ? half : -half - 1;
    }
};

TEST(CodecProperties, AnyRunOfVarintsReadsBack) {
    expect_property(100, [](std::vector<std::int64_t> numbers) {
        numbers.insert(numbers.end(), {INT64_MIN, -65, -64, 0, 63, 64, 127, 128, INT64_MAX});
        std::string bytes;
        for (const std::int64_t number : numbers) {
            append_unsigned(bytes, static_cast<std::uint64_t>(number));
            append_signed(bytes, number);
        }
        WireCursor wire{bytes};
        for (const std::int64_t number : numbers) {
            RC_ASSERT(wire.natural() == static_cast<std::uint64_t>(number));
            RC_ASSERT(from_zigzag(WireCursor{wire}.natural()) == number);
            RC_ASSERT(wire.integer() == number);
        }
        RC_ASSERT(wire.rest.empty());
    });
}

// A row in the steps of the wire.
struct StreamedSail {
    std::array<std::int64_t, 5> numbers{};  // x, y, vx, vy and hull
    std::string name;

    void run_on(std::int64_t ticks) {
        for (const std::size_t axis : {0, 1}) numbers[axis] += numbers[axis + 2] * ticks;
    }
};

using StreamedSails = std::map<std::int64_t, StreamedSail>;
constexpr std::int64_t streamed_hull_tolerance = 3;

Layout layout_of_sails() {
    Layout layout;
    RowWriter writer(layout);
    writer.motion({}, {});
    writer.number("hull", 0, 1, streamed_hull_tolerance);
    writer.text("name", "");
    return layout;
}

Rows rows_of_sails(const StreamedSails& sails, std::int64_t tick) {
    Rows rows{.tick = tick};
    for (const auto& [id, sail] : sails) {
        rows.ids.push_back(id);
        rows.numbers.insert(rows.numbers.end(), sail.numbers.begin(), sail.numbers.end());
        rows.strings.push_back(sail.name);
    }
    return rows;
}

void change_any_sails(StreamedSails& sails, std::int64_t elapsed) {
    for (auto& [id, sail] : sails) sail.run_on(elapsed);
    for (std::int64_t changes = *any_between(0, 4); changes > 0; --changes) {
        const auto id = *rc::gen::element<std::int64_t>(0, 1, 2, 200, 1 << 20);
        const auto what = static_cast<std::size_t>(*any_between(0, 6));
        if (what < 5)
            sails[id].numbers[what] +=
                *rc::gen::oneOf(any_between(-5, 5), any_between(-40, 40), any_between(-99999, 99999));
        if (what == 5) sails[id].name = *rc::gen::string<std::string>();
        if (what == 6) sails.erase(id);
    }
}

void read_sails(StreamedSails& seen, std::string_view message) {
    WireCursor wire{message};
    wire.take(1);
    wire.natural();
    wire.take(1);
    wire = {wire.take(wire.natural())};
    RC_ASSERT(wire.natural() == 0U);
    const std::int64_t elapsed = wire.integer();
    for (auto& [id, sail] : seen) sail.run_on(elapsed);
    for (std::uint64_t gone = wire.natural(), id = 0; gone > 0; --gone) {
        id += wire.natural();
        RC_ASSERT(seen.erase(static_cast<std::int64_t>(id)) == 1U);
    }
    for (std::uint64_t changed = wire.natural(), id = 0; changed > 0; --changed) {
        id += wire.natural();
        StreamedSail& sail = seen[static_cast<std::int64_t>(id)];
        std::uint64_t mask = wire.natural();
        for (std::int64_t& number : sail.numbers)
            number += std::exchange(mask, mask / 2) % 2 == 1 ? wire.integer() : 0;
        if (mask == 1) sail.name = wire.take(wire.natural());
    }
    RC_ASSERT(wire.rest.empty());
}

TEST(CodecProperties, AViewerOfAnyRunOfDeltasHoldsWhatTheServerThinksAndIsNearTheTruth) {
    const Layout layout = layout_of_sails();
    expect_property(100, [&] {
        StreamedSails sails;
        StreamedSails seen;
        Rows held;
        for (std::int64_t frames = *any_between(1, 30); frames > 0; --frames) {
            const std::int64_t elapsed = *any_between(0, 20);
            change_any_sails(sails, elapsed);
            Rows rows = rows_of_sails(sails, held.tick + elapsed);
            Delta delta;
            reconcile(layout, held, rows, delta);
            held = rows;
            MessageWriter writer(Form::binary, 0);
            writer.add(0, layout, held, delta);
            read_sails(seen, writer.finish(MessageKind::delta, 0));

            const Rows viewed = rows_of_sails(seen, held.tick);
            RC_ASSERT(viewed.ids == rows_of_sails(sails, held.tick).ids);
            RC_ASSERT(viewed.numbers == held.numbers);
            for (const auto& [id, sail] : sails) {
                const auto error = [&](std::size_t field) {
                    return std::abs(seen[id].numbers[field] - sails[id].numbers[field]);
                };
                RC_ASSERT(std::max(error(0), error(1)) < steps_per_quantum);
                RC_ASSERT(error(4) <= streamed_hull_tolerance);
                RC_ASSERT(seen[id].name == sail.name);
            }
        }
    });
}

}  // namespace
}  // namespace spindrift::protocol
