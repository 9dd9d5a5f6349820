#pragma once

#include "protocol/views/parts.hpp"
#include "sim/systems/players/estate/offices.hpp"

namespace spindrift::protocol {

struct AppointmentView {
    const sim::World& world;
    const sim::Appointment& office;
    SPINDRIFT_VIEW(Appointment, "The office that a player holds")
    FIELD(office) { return office.post; }
    FIELD(port) { return mention(world, office.port).value(); }
    FIELD(realm, "Of a commission or a throne") { return mention(world, office.realm); }
    FIELD(since_tick) { return office.since; }
    FIELD(pay, "Gold a day, into her account at that port") {
        return pay_of_office(world.rules, office.post);
    }
    FIELD(agenda, "Of a magistracy or a haven") {
        const auto agenda = [](const auto& ruler) { return sim::name_of(ruler.agenda); };
        return only_if(!office.realm, std::visit(agenda, world.port(office.port).ruler));
    }
};

}  // namespace spindrift::protocol
