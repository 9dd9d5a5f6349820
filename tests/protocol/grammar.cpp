#include "tests/protocol/grammar.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cctype>

namespace spindrift::protocol {
namespace {

constexpr auto slips = std::to_array<std::string_view>(
    {"{",         "}",       "[",           "]",       "|",          "_",         "  ",     " ,",    " .",
     " :",        ",,",      ",.",          ":.",      "..",         " the the ", " a a",   " a e",  " a i",
     " a o",      " of.",    " at.",        " by.",    " to.",       " and.",     " from.", " the.", " of,",
     " and and ", " 1 days", " 1 settlers", " 1 tons", " 1 barrels", " 0 gold",   " nan ",  " inf "});

bool is_lower(char letter) {
    return std::islower(static_cast<unsigned char>(letter)) != 0;
}

}  // namespace

std::string slip_in(std::string_view text) {
    const auto found = [&](std::string_view slip) { return std::string(slip).append(" in: ").append(text); };
    if (text.empty() || text.find_last_of(".!?") != text.size() - 1) return found("no full stop");
    if (is_lower(text.front()) || text.front() == ' ') return found("no capital");
    for (std::size_t stop = text.find_first_of(".!?");
         stop + 2 < text.size() && stop != std::string_view::npos;
         stop = text.find_first_of(".!?", stop + 1)) {
        if (text[stop + 1] == ' ' && is_lower(text[stop + 2])) return found("no capital");
    }
    const std::string spaced = std::string(" ").append(text);
    for (const std::string_view slip : slips) {
        if (spaced.find(slip) != std::string::npos) return found(slip);
    }
    return {};
}

TEST(Grammar, CatchesTheSlipsOfAnEmptySlot) {
    EXPECT_EQ(slip_in("The Wren sank. Nobody came!"), "");
    for (const char* text :
         {"", "The Wren sank", "the Wren sank.", "She sank. nobody came.", "She sailed from.",
          "She took  and fled.", "She took {gold}.", "1 settlers came.", "It built a armoury."}) {
        EXPECT_NE(slip_in(text), "") << text;
    }
}

}  // namespace spindrift::protocol
