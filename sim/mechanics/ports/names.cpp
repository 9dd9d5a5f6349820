#include "sim/mechanics/ports/names.hpp"

#include <array>
#include <span>

namespace spindrift::sim {
namespace {

// clang-format off
constexpr auto place_roots = std::to_array<std::string_view>({"Alder", "Amber", "Ash", "Barrow", "Bell",
    "Birch", "Bram", "Brine", "Cald", "Carn", "Cinder", "Cold", "Copper", "Corm", "Crane", "Dun", "Eider",
    "Elder", "Ember", "Fal", "Fern", "Flint", "Fulmar", "Gannet", "Glen", "Gorse", "Gull", "Hale", "Harrow",
    "Hazel", "Heron", "Holly", "Ivory", "Kelp", "Kestrel", "Lark", "Linden", "Ling", "Marl", "Marten", "Mew",
    "Mist", "Moss", "Nether", "Oaken", "Osier", "Otter", "Pen", "Plover", "Quill", "Raven", "Reed", "Rook",
    "Rowan", "Rush", "Sable", "Sedge", "Shale", "Skua", "Sloe", "Sorrel", "Stour", "Swan", "Tarn", "Teal",
    "Tern", "Thorn", "Thrift", "Wether", "Whin", "Willow", "Wrack", "Wren", "Yarrow"});
constexpr auto place_endings = std::to_array<std::string_view>({"holm", "ey", "wick", "mouth", "ness",
    "stead", "by", "ford", "combe", "mere", "cliff", "strand", "firth", "reach", "hythe", "dale"});
constexpr auto first_syllables = std::to_array<std::string_view>({"Al", "An", "Bar", "Bel", "Cal", "Cor",
    "Dal", "Es", "Fa", "Gal", "Hal", "Il", "Jar", "Ka", "Lo", "Mar", "Mon", "Nar", "Or", "Pal", "Ros", "Sal",
    "San", "Ser", "Tal", "Tor", "Ul", "Val", "Ver", "Zan"});
constexpr auto middle_syllables = std::to_array<std::string_view>({"a", "e", "i", "o", "an", "ar", "en", "er",
    "il", "in", "or", "av", "ed", "is"});
constexpr auto last_syllables = std::to_array<std::string_view>({"da", "go", "la", "lo", "na", "no", "ra",
    "ro", "sa", "ta", "to", "va", "via", "que", "ca"});
constexpr auto place_titles = std::to_array<std::string_view>({"Port", "Cape", "Great", "Little", "Fort",
    "Saint", "Old", "New"});
constexpr auto place_kinds = std::to_array<std::string_view>({"Cay", "Rock", "Isle", "Sound", "Head", "Roads",
    "Bight", "Point"});
constexpr auto given_names = std::to_array<std::string_view>({"Abel", "Ada", "Agnes", "Amara", "Ambrose",
    "Anouk", "Ansel", "Beatriz", "Bram", "Caleb", "Catalina", "Cormac", "Dagny", "Davit", "Edda", "Elias",
    "Esme", "Ezra", "Farida", "Fenna", "Gaspar", "Greta", "Hamish", "Hester", "Idris", "Ines", "Isolde",
    "Jonas", "Josune", "Kaito", "Keziah", "Lazlo", "Leonor", "Lucan", "Mabel", "Malik", "Marit", "Mateo",
    "Nadia", "Niall", "Odile", "Osric", "Perpetua", "Piet", "Quirin", "Rafael", "Rosalind", "Rufus", "Sabine",
    "Silas", "Sunniva", "Tamsin", "Teodor", "Thandi", "Tobias", "Ursula", "Vasco", "Wenna", "Xavier", "Yusuf",
    "Yvette", "Zelie"});
constexpr auto family_names = std::to_array<std::string_view>({"Abara", "Achterberg", "Alvar", "Ashdown",
    "Barros", "Bellamy", "Blount", "Brandvold", "Cadogan", "Carvalho", "Chaudry", "Colquhoun", "Crewe",
    "Dacosta", "Delorme", "Dray", "Eklund", "Esparza", "Fairlie", "Falk", "Ferreira", "Gallow", "Garrick",
    "Haddad", "Halloran", "Hask", "Ibarra", "Ingram", "Jansz", "Joyner", "Kamara", "Keel", "Kessler", "Lacey",
    "Larrain", "Lindqvist", "Maddern", "Marchetti", "Mbeki", "Moray", "Nakamura", "Norcott", "Oakes", "Okoro",
    "Orsini", "Pascoe", "Penhale", "Quill", "Quintana", "Rasmus", "Renard", "Rourke", "Sandoval", "Sayle",
    "Soares", "Strand", "Tallis", "Thorne", "Trevail", "Ulloa", "Underhay", "Vance", "Verhoef", "Voss",
    "Warrick", "Whitlock", "Wray", "Yeo", "Zabala", "Zorn"});
constexpr auto epithets = std::to_array<std::string_view>({"Black", "Red", "Mad", "Long", "Iron", "Grinning",
    "Salt", "Cold", "Lucky", "Silent", "Old", "Bloody", "Gentle", "Crooked", "Hungry", "Barefoot"});
constexpr auto ship_firsts = std::to_array<std::string_view>({"Amber", "Autumn", "Bold", "Bonny", "Brave",
    "Bright", "Constant", "Crimson", "Dancing", "Dauntless", "Eager", "Eastern", "Evening", "Fair",
    "Faithful", "Fleet", "Flying", "Fortunate", "Gallant", "Gentle", "Gilded", "Golden", "Good", "Grey",
    "Happy", "Hardy", "Honest", "Hopeful", "Jolly", "Kindly", "Laughing", "Little", "Loyal", "Merry",
    "Morning", "Nimble", "Noble", "Northern", "Patient", "Proud", "Prudent", "Quiet", "Restless", "Roving",
    "Royal", "Scarlet", "Silver", "Singing", "Southern", "Speedy", "Steady", "Stout", "Summer", "Swift",
    "Thrifty", "True", "Wandering", "Western", "White", "Wild", "Winter"});
constexpr auto ship_seconds = std::to_array<std::string_view>({"Albatross", "Anne", "Arrow", "Bee", "Bess",
    "Bride", "Comet", "Compass", "Cormorant", "Curlew", "Dolphin", "Dove", "Drake", "Duchess", "Endeavour",
    "Falcon", "Fancy", "Finch", "Fox", "Friend", "Gannet", "Grace", "Gull", "Hare", "Harriet", "Heron",
    "Hind", "Hope", "Jenny", "Kate", "Kestrel", "Kite", "Lady", "Lantern", "Lark", "Linnet", "Magpie", "Maid",
    "Marlin", "Martha", "Mermaid", "Moll", "Moon", "Nancy", "Osprey", "Otter", "Pearl", "Pelican", "Petrel",
    "Pilgrim", "Plover", "Promise", "Raven", "Rose", "Rover", "Sally", "Seal", "Sparrow", "Star", "Susan",
    "Swallow", "Swan", "Tern", "Thistle", "Venture", "Vixen", "Wren"});
// clang-format on

std::string two_words(std::string_view first, std::string_view second) {
    return std::string(first).append(" ").append(second);
}

std::string northern_name(Dice& dice) {
    std::string name(dice.pick(place_roots));
    const std::string_view ending = dice.pick(place_endings);
    return name.append(name.back() == ending.front() ? ending.substr(1) : ending);
}

std::string southern_name(Dice& dice) {
    std::string name(dice.pick(first_syllables));
    const bool open = name.back() == 'a' || name.back() == 'o';
    if (!open) name.append(dice.pick(middle_syllables));
    return name.append(dice.pick(last_syllables));
}

std::string roman_numeral(std::size_t number) {
    constexpr auto letters = std::to_array<std::pair<std::size_t, std::string_view>>({{1000, "M"},
                                                                                      {900, "CM"},
                                                                                      {500, "D"},
                                                                                      {400, "CD"},
                                                                                      {100, "C"},
                                                                                      {90, "XC"},
                                                                                      {50, "L"},
                                                                                      {40, "XL"},
                                                                                      {10, "X"},
                                                                                      {9, "IX"},
                                                                                      {5, "V"},
                                                                                      {4, "IV"},
                                                                                      {1, "I"}});
    std::string numeral;
    for (const auto& [value, written] : letters) {
        for (; number >= value; number -= value) numeral.append(written);
    }
    return numeral;
}

}  // namespace

std::string island_name(Dice& dice) {
    const double style = dice.share();
    if (style < 0.33) return northern_name(dice);
    if (style < 0.66) return southern_name(dice);
    if (style < 0.8) {
        const std::string_view root = dice.pick(place_roots);
        return two_words(root, dice.pick(place_kinds));
    }
    const std::string name = dice.chance(0.5) ? northern_name(dice) : southern_name(dice);
    return style < 0.92 ? two_words(dice.pick(place_titles), name) : two_words(name, dice.pick(place_kinds));
}

std::string realm_name(Dice& dice) {
    constexpr auto northern = std::to_array<std::string_view>({"mark", "land", "gard", "march"});
    constexpr auto southern =
        std::to_array<std::string_view>({"dria", "lonia", "mora", "ria", "tania", "vence"});
    if (dice.chance(0.45)) {
        std::string name(dice.pick(place_roots));
        return name.append(dice.pick(northern));
    }
    std::string name(dice.pick(first_syllables));
    if (name.back() != 'a' && name.back() != 'o')
        name.append(dice.pick(std::span(middle_syllables).first(4)));
    return name.append(dice.pick(southern));
}

std::string person_name(Dice& dice) {
    const std::string_view given = dice.pick(given_names);
    return two_words(given, dice.pick(family_names));
}

std::string pirate_name(Dice& dice) {
    const std::string_view epithet = dice.pick(epithets);
    return two_words(epithet, person_name(dice));
}

std::string storm_name(std::uint32_t number) {
    return std::string(given_names[number % given_names.size()]);
}

std::string ship_name(std::uint64_t seed, ShipId id) {
    // Stepping by a prime larger than either list visits every pair once before any comes round again.
    constexpr std::size_t pairs = ship_firsts.size() * ship_seconds.size();
    const std::size_t pair = (mix(seed) % pairs + std::size_t{id.value} * 1543) % pairs;
    const std::string name =
        two_words(ship_firsts[pair % ship_firsts.size()], ship_seconds[pair / ship_firsts.size()]);
    return id.value < pairs ? name : two_words(name, roman_numeral(id.value / pairs + 1));
}

}  // namespace spindrift::sim
