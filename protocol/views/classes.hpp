// The people of one port, or of many together.
#pragma once

#include <span>

#include "protocol/views/parts.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::protocol {

struct ClassView {
    const sim::World& world;
    std::vector<sim::PortId> ports;
    sim::Calling calling{};

    template <class Read>
    [[nodiscard]] double total(Read read) const {
        double sum = 0;
        for (const sim::PortId id : ports) sum += read(world.port(id), world.port(id).folk.classes[calling]);
        return sum;
    }
    [[nodiscard]] double people() const {
        return total([](const sim::Port& port, const sim::SocialClass& members) {
            return members.share * port.population;
        });
    }
    [[nodiscard]] double mean(
        const std::function<double(const sim::Port&, const sim::SocialClass&)>& read) const {
        const auto weighed = [&](const sim::Port& port, const sim::SocialClass& members) {
            return read(port, members) * members.share * port.population;
        };
        return share(total(weighed) / sim::greater(people(), 1e-9));
    }
    [[nodiscard]] double mean(double sim::SocialClass::* level) const {
        return mean([level](const sim::Port&, const sim::SocialClass& members) { return members.*level; });
    }

    SPINDRIFT_VIEW(SocialClass, "Levels run from 0 to 1")
    FIELD(calling) { return calling; }
    FIELD(stratum) { return stratum_of(calling); }
    FIELD(people) { return rounded(people(), 1); }
    FIELD(employed) { return mean(&sim::SocialClass::employed); }
    FIELD(income, "Gold a head a day, before tax") {
        return rounded(total([](const sim::Port&, const sim::SocialClass& members) {
                           return members.income;
                       }) / sim::greater(people(), 1e-9),
                       1);
    }
    FIELD(savings, "In hand and in the bank") {
        return whole(total(
            [](const sim::Port&, const sim::SocialClass& members) { return members.gold + members.banked; }));
    }
    FIELD(needs, "How far each is met: food; ale and clothing; luxuries") {
        sim::EnumArray<sim::Need, double> met;
        for (const sim::Need need : sim::every<sim::Need>)
            met[need] =
                mean([need](const sim::Port&, const sim::SocialClass& members) { return members.met[need]; });
        return met;
    }
    FIELD(literacy) { return mean(&sim::SocialClass::literacy); }
    FIELD(consciousness) { return mean(&sim::SocialClass::consciousness); }
    FIELD(militancy) { return mean(sim::militancy_of); }
    FIELD(ideologies, "Its support for each; empty outside a realm") {
        Keyed<double> support;
        for (std::size_t place = 0; place < world.rules.ideologies.size(); ++place) {
            const double level = mean([place](const sim::Port&, const sim::SocialClass& members) {
                return sim::share_at(members.ideologies, place);
            });
            if (level > 0) support.add(world.rules.ideologies[place].name, level);
        }
        return support;
    }
};

inline std::vector<ClassView> classes_of(const sim::World& world, const std::vector<sim::PortId>& ports) {
    return each<ClassView>(sim::every<sim::Calling>, world, ports);
}

struct MovementView {
    const sim::World& world;
    sim::Movement movement;
    SPINDRIFT_VIEW(PopularMovement)
    FIELD(cause, "The law that it wants, or `independence`") {
        return cause_called(world.rules, movement.cause);
    }
    FIELD(people) { return whole(movement.people); }
    FIELD(radicalism, "At 1 its people take up arms") { return share(movement.radicalism); }
};

// Null if no rebels are meant, or the rules have lost them.
inline std::optional<std::string_view> rebels_called(const sim::World& world, sim::Token kind) {
    const sim::RebelKind* rebels = find_named(world.rules.rebels, kind);
    return rebels != nullptr ? std::optional<std::string_view>(rebels->name) : std::nullopt;
}

struct FactionView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW(Faction, "The rebels of one port")
    FIELD(port) { return mention(world, port.id).value(); }
    FIELD(rebels) { return rebels_called(world, port.fealty.faction.kind); }
    FIELD(organisation, "From 0 to 1") { return share(port.fealty.faction.organisation); }
    FIELD(holding_since, "A tick, if they hold the port") {
        return only_if(port.fealty.is_held(), port.fealty.faction.holding_since);
    }
};

}  // namespace spindrift::protocol
