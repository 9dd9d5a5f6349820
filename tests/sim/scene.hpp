// A small, quiet sea for tests, built with the same scenario and rules files that users write.
//
//   port 0, Home (1000, 1000)    port 1, Near (2200, 1000)
//   port 2, South (1000, 3200)                                 port 3, Far (5000, 3400)
//
// It has no ships, storms, leaks, chance events, turncoats, building or decay until a test asks for them.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Puts a value in place of each `$`, for a pair of scenes that differ in one thing.
std::string with(std::string text, const std::string& value);
std::string with(std::string text, double value);

class Scene {
public:
    explicit Scene(const std::string& scenario = "{}", const std::string& rules = "{}",
                   std::uint64_t seed = 1);

    Port& port(std::uint32_t id) { return world.port(PortId{id}); }
    // Null once she is lost.
    Ship* find(const std::string& name);
    Ship& ship(const std::string& name);

    // Sets an amount of gold, goods or people by hand, and books the difference.
    void set(double& amount, double to);

    void run(double for_days);
    // Each returns whether it came about in time.
    bool run_until(const std::function<bool()>& done, double most_days);
    bool run_until(EventKind kind, double most_days);
    bool run_until(const std::string& ship, Reason reason, double most_days);

    [[nodiscard]] int count(EventKind kind) const;
    [[nodiscard]] const Event& first(EventKind kind) const;

    World world;
    std::size_t events_checked = 0;  // against their declarations, as the scene runs
};

}  // namespace spindrift::sim
