// Asks the rules' conditions of a class, a port or a realm. A port knows its realm only by its last orders,
// and a realm knows its ports only by their last returns.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

struct Vantage {
    const World& world;
    const Statutes& statutes;
    const Port& port;  // a realm's is its capital
    Scope scope = Scope::port;
    std::optional<Calling> calling;
    const Relation* other = nullptr;
    const Realm* capital_of = nullptr;

    Vantage(const World& sea, const Port& town, std::optional<Calling> members = {})
        : world(sea), statutes(town.fealty.statutes), port(town), calling(members) {}
    Vantage(const World& sea, const Realm& realm, const Relation* toward = nullptr)
        : world(sea),
          statutes(realm.statutes),
          port(sea.port(realm.capital)),
          scope(Scope::realm),
          other(toward),
          capital_of(&realm) {}
};

double read(const Vantage& vantage, Measure measure);
bool in_force(const Statutes& statutes, Token name);
bool holds(const Vantage& vantage, const Condition& condition);
bool holds(const Vantage& vantage, const Conditions& conditions);
// The product of the factors that hold.
double weigh(const Vantage& vantage, const Factors& factors);
// A day's roll for a chance event.
bool is_fated(const Vantage& vantage, const ChanceEvent& event);

// How far a port lies from a capital, in days of sail and against the reach of its government.
double days_between(const World& world, PortId one, PortId other);
double remoteness(const World& world, const Port& port);
bool has_claim(const Port& port, RealmId realm);
// From 0 to 1: its clerks against those needed, less the penalties of distance and of having no claim.
double administration(const World& world, const Port& port);

}  // namespace spindrift::sim
