// How the sea stood at one moment: what no event says, or what stood before the first.
#pragma once

#include "protocol/annals/deeds.hpp"

namespace spindrift::sim {
struct State;
}

namespace spindrift::protocol::annals {

SPINDRIFT_ENUM(PlotState, wild, town, haven, ruin)

struct Plot {
    std::optional<std::uint32_t> realm;
    PlotState state{};
    std::int64_t people = 0;

    SPINDRIFT_VIEW(IslandPlot, "How an island stood")
    FIELD(realm) { return realm; }
    FIELD(state) { return state; }
    FIELD(people, "Taken again whenever it has moved by a quarter") { return people; }

    [[nodiscard]] bool has_the_look_of(const Plot& other) const {
        return realm == other.realm && state == other.state;
    }
};

struct Place {
    std::uint32_t id = 0;
    std::string name;
    sim::Vec2 position;

    SPINDRIFT_VIEW(PortPlace, "A port on the chart")
    FIELD(id) { return id; }
    FIELD(name) { return std::string_view(name); }
    FIELD(x) { return whole(position.x); }
    FIELD(y) { return whole(position.y); }
};

struct PlottedPort {
    Place place;
    Plot plot;
};

struct Banner {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t colour = 0;
    std::uint32_t device = 0;
    sim::Tick from_tick = 0;
    std::optional<sim::Tick> to_tick;

    SPINDRIFT_VIEW(Banner, "A realm that stands, or once did")
    FIELD(id) { return id; }
    FIELD(name) { return std::string_view(name); }
    FIELD(colour) { return colour; }
    FIELD(device) { return device; }
    FIELD(from_tick) { return from_tick; }
    FIELD(to_tick, "Null while it stands") { return to_tick; }
};

struct Survey {
    struct Officer {
        Posting posting;
        sim::Vec2 position;
    };
    struct Power {
        Banner banner;
        std::int64_t ports = 0;
    };

    sim::Tick tick = 0;
    std::int64_t event_seq = 0;  // of the last event before it
    std::uint64_t seed = 0;
    sim::Vec2 size;
    std::int64_t islands = 0;
    std::vector<PlottedPort> ports;
    std::vector<Power> realms;
    std::vector<Officer> officers;
    std::int64_t wars = 0;
    std::int64_t starving_ports = 0;
};

Survey survey_of(const sim::State& state, std::int64_t event_seq);

// Changes the plot of the event's port, as the event did.
void replot(Plot& plot, const sim::Event& event);

}  // namespace spindrift::protocol::annals
