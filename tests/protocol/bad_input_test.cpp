#include "protocol/records/bad_input.hpp"

#include <gtest/gtest.h>

namespace spindrift::protocol {

TEST(Messages, RepeatUsersTextWithoutControlCharactersOrBrokenBytes) {
    EXPECT_EQ(in_quotes("Île Sèche"), "\"Île Sèche\"");
    EXPECT_EQ(in_quotes("a\x1b[2J\nb"), R"("a\x1b[2J\nb")");
    EXPECT_EQ(in_quotes("caf\xe9"), R"("caf\xe9")");
    EXPECT_LT(in_quotes(std::string(100'000, 'x')).size(), 100U);
}

}  // namespace spindrift::protocol
