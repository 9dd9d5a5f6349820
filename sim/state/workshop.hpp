#pragma once

#include <cstdint>

#include "sim/state/goods.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(WorkshopStatus, running, idle, derelict)
SPINDRIFT_ENUM(Proprietor, town, merchants, crown)

struct Workshop {
    Good good = Good::clothing;
    double condition = 1;
    WorkshopStatus status = WorkshopStatus::running;
    double idle_days = 0;
    std::uint32_t level = 1;
    Proprietor owner{};
    bool subsidised = false;
    bool hires_first = false;
    double hired = 1;    // the share of its posts that are filled
    double takings = 0;  // what its work has added to its materials since it last paid out
    double profit = 0;   // a day, lately
    SPINDRIFT_FIELDS(good, condition, status, idle_days, level, owner, subsidised, hires_first, hired,
                     takings, profit)
};

}  // namespace spindrift::sim
