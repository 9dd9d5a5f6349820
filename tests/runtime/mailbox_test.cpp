#include "server/runtime/mailbox.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace spindrift::host {
namespace {

// Time passes only as the letters say.
class Letters : public testing::Test {
protected:
    Mailbox::Task letter(char mark, double cost = 1) {
        return [this, mark, cost] {
            ran += mark;
            now += cost;
        };
    }

    // How many were taken.
    int send(char sender, int count, double cost = 1) {
        int taken = 0;
        for (int sent = 0; sent < count; ++sent)
            taken += mailbox.offer({sender}, letter(sender, cost)) ? 1 : 0;
        return taken;
    }

    std::string run(int most = 100'000) {
        ran.clear();
        while (most-- > 0 && mailbox.run_letter([this] { return now; })) {
        }
        return ran;
    }

    Mailbox mailbox;
    std::string ran;
    double now = 0;
};

TEST_F(Letters, ANewcomerGoesAheadOfThoseWhoHaveHadTheirTurn) {
    for (const char sender : {'a', 'b', 'c'}) send(sender, 100, 40);
    EXPECT_EQ(run(6), "abcabc");
    send('n', 1);
    EXPECT_EQ(run(2), "na");
    for (int read = 0; read < 10; ++read) {
        send('n', 1);
        EXPECT_EQ(mailbox.next_cost(), 1);
        EXPECT_EQ(run(2).front(), 'n');
        EXPECT_EQ(mailbox.next_cost(), 40);
    }
}

TEST_F(Letters, ACheapReadWaitsForOneLongOrderHoweverManyComeAtOnce) {
    const auto read = [&](char sender, double cost) {
        mailbox.offer({sender}, letter(sender, cost), Mailbox::Errand::read);
    };
    read('r', 0.001);
    read('s', 0.02);
    run();
    for (const char sender : {'a', 'b', 'c'}) send(sender, 1, 0.03);
    for (int count = 0; count < 2; ++count) read('r', 0.001);
    read('s', 0.02);
    EXPECT_EQ(run(), "arbrcs");
}

TEST_F(Letters, SendersShareTimeAndNotTurns) {
    send('a', 100, 10);
    send('b', 100, 1);
    EXPECT_EQ(std::ranges::count(run(55), 'a'), 5);
}

TEST_F(Letters, WaitingForEachAnswerDoesNotWipeOutWhatOneHasHad) {
    send('a', 1, 5);
    send('b', 100);
    EXPECT_EQ(run(1), "a");
    send('a', 1, 5);
    EXPECT_EQ(run(10), "bbbbbbbbba");
}

TEST_F(Letters, NobodySavesUpByKeepingQuiet) {
    send('a', 1);
    send('b', 100);
    run(50);
    send('a', 100);
    EXPECT_LE(std::ranges::count(run(20), 'a'), 11);
}

TEST_F(Letters, LongLinesLeaveRoomForEveryoneElse) {
    EXPECT_EQ(send('a', 2000), 1024);
    EXPECT_EQ(send('b', 2000), 1024);
    EXPECT_EQ(send('c', 2000), 4);
    int taken = 0;
    for (int player = 0; player < 20'000; ++player)
        taken += mailbox.offer(std::to_string(player), letter('p')) ? 1 : 0;
    EXPECT_EQ(taken, 16'384 - 2052);
    EXPECT_EQ(run().size(), 16'384);
    EXPECT_EQ(send('c', 2000), 1024);
}

TEST_F(Letters, AHeldSenderKeepsHerOrderAndDelaysNobody) {
    mailbox.offer("a", [this] { mailbox.hold("a"); });
    send('a', 2);
    send('b', 2);
    EXPECT_EQ(run(), "bb");
    EXPECT_TRUE(mailbox.release("a", letter('r')));
    EXPECT_EQ(run(), "raa");
}

TEST_F(Letters, ClosingFreesWhatWasHeldAndTakesOnlyCommits) {
    mailbox.offer("a", [this] { mailbox.hold("a"); });
    send('a', 1);
    EXPECT_EQ(run(), "");
    mailbox.close();
    EXPECT_EQ(send('b', 1), 0);
    EXPECT_FALSE(mailbox.release("a", letter('r')));
    EXPECT_EQ(run(), "a");
    mailbox.offer_commit(letter('c'));
    mailbox.run_commits();
    EXPECT_EQ(ran, "ac");
}

}  // namespace
}  // namespace spindrift::host
