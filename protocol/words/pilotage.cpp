#include "protocol/words/pilotage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"

namespace spindrift::protocol {
namespace {

using sim::Terrain;

// clang-format off
constexpr auto epithets = std::to_array<std::string_view>({
    "Pewter", "Whalers’", "Widows’", "Glass", "Petrel", "Herring", "Sullen", "Amber", "Lantern", "Cinder", "Mackerel",
    "Pilgrims’", "Slate", "Fulmar", "Hollow", "Bell", "Tinkers’", "Copper", "Drowsy", "Gannet", "Salt", "Indigo",
    "Beggars’", "Thunder", "Narwhal", "Candle", "Bitter", "Silver", "Shearwater", "Idle", "Kelp", "Coopers’", "Opal",
    "Moaning", "Dolphin", "Tallow", "Restless", "Jade", "Cormorant", "Lenten", "Flint", "Sailmakers’", "Misty",
    "Turtle", "Vesper", "Brass", "Halcyon", "Squall"});
constexpr auto waters = std::to_array<std::string_view>({
    "Sound", "Deep", "Reach", "Sea", "Gulf", "Main", "Passage", "Basin", "Grounds", "Waters", "Swell", "Race"});
constexpr auto qualifiers = std::to_array<std::string_view>({
    "", "Great ", "Little ", "Outer ", "Inner ", "Old ", "Far ", "Middle "});

// In each, {0} is the region and {1} the port.
struct Passage {
    std::string_view title;
    std::array<std::string_view, 4> variants;
};

constexpr auto passages = glossary<Terrain, Passage>({
    {Terrain::open_water, {"The {0}", {
        "The lead finds no bottom here. A long swell runs across the {0}, and nothing is buoyed.",
        "Deep water, dark as slate. A ship that opens a seam here must trust to her own pumps.",
        "There is sea room on every hand, and no mark to steer by but the sun.",
        "An empty stretch of the {0}. Weed drifts by in long rows, laid out by the wind."}}},
    {Terrain::coastal_water, {"Inshore in the {0}", {
        "The water pales from blue to green, and shore birds pass over at dusk.",
        "Good holding in twenty fathoms, sand and shell. The land is near enough to smell.",
        "The swell comes back off the shore here and makes a short, cross sea.",
        "Fishermen set their pots in this part of the {0}. Keep a hand forward to watch for the floats."}}},
    {Terrain::shoal, {"Shoals in the {0}", {
        "The bottom rises to three fathoms and shows yellow through the water. Keep the lead going.",
        "Seas hump and break here with no wind to account for them. The buoy tenders go round if they can.",
        "A bank of sand and coral heads, which no two surveys draw alike.",
        "Thin water over weed and stones. A laden hull stirs up a brown wake."}}},
    {Terrain::lane, {"A lane through the {0}", {
        "Red buoys lie on one hand and green on the other. No ship has foundered between them.",
        "The channel is swept and sounded, and each buoy can be seen from the last.",
        "A bell buoy tolls in the swell. Careful masters keep to this water, as every raider finds out.",
        "The lane runs on across the {0}, its buoys white with gulls."}}},
    {Terrain::junction, {"A meeting of lanes in the {0}", {
        "The lanes part at a tall, banded buoy with the names of the ports painted on its cage.",
        "Several channels meet here. Keep a good lookout, and give way to starboard.",
        "A lantern buoy marks the fork. Ships from half the {0} pass within hail of it.",
        "The buoys crowd together where the lanes join, and a stranger should count them twice."}}},
    {Terrain::port, {"{1} roads", {
        "The lane ends under the lee of {1}, in six fathoms and good mud.",
        "Bring the quay of {1} open and stand in. Boats will come off before the anchor is down.",
        "This is the anchorage of {1}. The water is smooth, and smells of tar and cooking fires.",
        "The fairway buoy of {1} lies here, and the berths are just beyond it."}}},
    {Terrain::land, {"The island of {1}", {
        "Dry land. The paths of {1} all lead down to the harbour, and no keel passes here.",
        "Rock and rough pasture, with the smoke of {1} beyond. Ships must go round.",
        "The shore of {1} stands up out of the {0}, ringed with surf.",
        "Goats and thorn bushes hold this part of {1}. There is no passage."}}},
});
// clang-format on

std::string fill(std::string_view wording, const sim::World& world, const sim::PilotEntry& entry) {
    return fmt::format(fmt::runtime(wording), region_name(world.state.seed, entry.region),
                       entry.port ? world.port(entry.port).name : "");
}

std::string point_name(sim::Compass direction) {
    std::string name(sim::name_of(direction));
    std::ranges::replace(name, '_', '-');
    return name;
}

}  // namespace

std::string region_name(std::uint64_t seed, std::uint32_t region) {
    // A stride with no factor in common with the number of pairs meets each pair once.
    constexpr std::size_t pairs = epithets.size() * waters.size();
    constexpr std::size_t stride = 245;
    const std::size_t pair = (sim::mix(seed) % pairs + region * stride) % pairs;
    return fmt::format("{}{} {}", qualifiers[region / pairs % qualifiers.size()],
                       epithets[pair % epithets.size()], waters[pair / epithets.size()]);
}

std::string pilot_title(const sim::World& world, const sim::PilotEntry& entry) {
    return fill(passages[entry.terrain].title, world, entry);
}

std::string pilot_prose(const sim::World& world, const sim::PilotEntry& entry) {
    const auto& variants = passages[entry.terrain].variants;
    return fill(variants[entry.hash % variants.size()], world, entry);
}

std::string signpost_text(const sim::World& world, const sim::Pointer& signpost) {
    std::string point = point_name(signpost.direction);
    point[0] = static_cast<char>(point[0] - 'a' + 'A');
    return fmt::format("{} by the lane to {}, {} u.", point, world.port(signpost.port).name,
                       whole_text(signpost.distance));
}

std::string landmark_text(const sim::World& world, const sim::Pointer& landmark) {
    return fmt::format("{} bears {}, {} u.", world.port(landmark.port).name, point_name(landmark.direction),
                       whole_text(landmark.distance));
}

}  // namespace spindrift::protocol
