#include "server/runtime/request_budget.hpp"

#include <gtest/gtest.h>

namespace spindrift::host {
namespace {

TEST(RequestBudgets, LeaveMostOfTheTimeToTheWorldWhateverRequestsCost) {
    for (const double cost : {0.0001, 0.002, 0.04, 0.1}) {
        RequestBudget budget;
        double spent = 0;
        for (int beat = 0; beat < 1000; ++beat) {
            budget.begin_beat();
            while (budget.allows(cost)) {
                budget.spend(cost);
                spent += cost;
            }
        }
        EXPECT_NEAR(spent / 1000, cost < 0.003 ? 0.015 : 0.012, 0.0002) << cost;
    }
}

TEST(RequestBudgets, LetCheapRequestsByWhileACostlyOneIsPaidFor) {
    RequestBudget budget;
    budget.begin_beat();
    budget.spend(0.04);
    EXPECT_FALSE(budget.allows(0.04));
    EXPECT_TRUE(budget.allows(0.001));
}

}  // namespace
}  // namespace spindrift::host
