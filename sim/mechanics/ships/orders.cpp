#include "sim/mechanics/ships/orders.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/lanes/courses.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/flight.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"

namespace spindrift::sim {
namespace {

constexpr double assisting_distance = 40;
constexpr double shadowing_distance = 420;
constexpr double landing_offing = 70;
constexpr double escorting_distance = 120;
constexpr double line_distance = 75;
constexpr double steering_reach = 300;  // too near for the helmsman to tack of his own accord
constexpr double easy_sail = 0.6;
constexpr double lead_ticks = 15;
constexpr Vec2 circling_lead{0.92106, 0.38942};  // 0.4 radians ahead

class Helmsman {
public:
    Helmsman(World& world, const Ship& ship)
        : world_(world), ship_(ship), helm_(world.helm(ship)), here_(world.position(ship)) {}

    void operator()(const Idle&) { lie_still(); }
    void operator()(const Trading&) { lie_still(); }
    void operator()(const Sheltering&) { lie_still(); }
    void operator()(const HoveTo&) { lie_still(); }
    void operator()(const Mutinous&) { lie_still(); }
    void operator()(const Adrift&) {
        lie_still();
        helm_.drifting = !helm_.moored;
    }
    void operator()(const Sailing& order) {
        make_for(order.port);
        keep_pace();
    }
    void operator()(const Cruising& order) { steer_for(order.point); }
    void operator()(const Fleeing& order) {
        const Ship* threat = world_.find(order.from);
        if (order.refuge) {
            make_for(order.refuge);
        } else if (threat != nullptr) {
            steer_for(flight_mark(world_, ship_, *threat));
        }
    }
    void operator()(const Chasing& order) {
        const Ship* quarry = world_.find(order.quarry);
        if (quarry == nullptr) return;
        const auto [mark, sail] = manoeuvre_against(world_, ship_, *quarry, best_speed(world_.rules, ship_));
        steer_for(mark, sail);
        helm_.engaged = order.quarry.slot;
    }
    void operator()(const Steering& order) {
        steer_for(here_ + order.course * steering_reach, order.sail);
        if (world_.afloat(order.quarry)) helm_.engaged = order.quarry.slot;
    }
    void operator()(const Shadowing& order) { keep_station(order.quarry, shadowing_distance); }
    void operator()(const Assisting& order) { keep_station(order.stricken, assisting_distance); }
    void operator()(const Escorting& order) { keep_station(order.charge, escorting_distance); }
    void operator()(const InLine& order) { keep_station(order.ahead, line_distance); }
    void operator()(const Raiding& order) { stand_in(order.port); }
    void operator()(const Landing& order) { stand_in(order.port); }
    void operator()(const Blockading& order) { circle(order.port, world_.rules.piracy.blockade_range); }
    void operator()(const Patrolling& order) { circle(order.port, world_.rules.navy.patrol_range); }
    void operator()(const Besieging& order) { circle(order.port, world_.rules.havens.siege_range); }

private:
    void lie_still() {
        if (!helm_.moored) leave_harbour(world_, helm_);
        helm_.pace = 0;
    }

    void make_sail(double share) {
        helm_.pace = static_cast<float>(best_speed(world_.rules, ship_) * share);
        helm_.handling = static_cast<float>(ship_.captain.seamanship * world_.rules.sailing.tacking_skill);
    }

    void keep_pace() {
        if (ship_.convoy.commodore) helm_.pace = static_cast<float>(lesser(helm_.pace, ship_.convoy.pace));
    }

    void stand_in(PortId port) {
        const Island& island = world_.island(port);
        steer_for(island.position + direction(here_ - island.position) * (island.shore + landing_offing));
    }

    void make_for(PortId port) {
        if (helm_.harbour != port) {
            cast_off(world_, ship_.handle.slot);
            helm_.harbour = port;
            helm_.mark = world_.position(port);
        }
        if (!helm_.moored) make_sail(1);
    }

    void steer_for(Vec2 point, double sail = 1) {
        cast_off(world_, ship_.handle.slot);
        helm_.mark = open_water(world_, point);
        make_sail(sail);
    }

    void keep_station(ShipHandle other, double gap) {
        if (!world_.afloat(other)) return;
        const Motion& motion = world_.state.motions[other.slot];
        steer_for(motion.position + motion.velocity * lead_ticks + direction(here_ - motion.position) * gap);
    }

    void circle(PortId port, double range) {
        const Vec2 centre = world_.position(port);
        const Vec2 ahead = centre + rotated(direction(here_ - centre), circling_lead) * range;
        steer_for(ahead, on_station(world_, ship_, port, range) ? easy_sail : 1);
        keep_pace();
    }

    World& world_;
    const Ship& ship_;
    Helm& helm_;
    Vec2 here_;
};

}  // namespace

void give_order(World& world, Ship& ship, const Order& order) {
    const Decision& before = ship.decision;
    const bool unchanged = before.reason == order.why.reason && before.port == order.why.port &&
                           before.ship == order.why.ship && before.other == order.why.other;
    const Tick decided = unchanged ? before.tick : world.now();
    if (order.why.reason == Reason::jury_rig && !unchanged) {
        announce(world, EventKind::hove_to, {.ship = &ship, .amount = ship.hull});
    }
    ship.activity = order.activity;
    ship.decision = order.why;
    ship.decision.tick = decided;
    follow_order(world, ship);
}

void follow_order(World& world, Ship& ship) {
    Helm& helm = world.helm(ship);
    helm.engaged = no_slot;
    helm.drifting = false;
    const PortId bound_for = helm.harbour;
    helm.holding = false;
    std::visit(Helmsman(world, ship), ship.activity);
    if (helm.on_course) resume_course(world, ship);
    if (helm.harbour && helm.harbour != bound_for) choose_course(world, ship);
}

double best_speed(const Rules& rules, const Ship& ship) {
    const EnumArray<Role, double> by_role{{1, rules.sailing.pirate_speed, rules.sailing.privateer_speed, 1}};
    return rules.hulls[ship.hull_class].speed * by_role[ship.role] * ship.fittings.speed *
           lerp(rules.sailing.bare_poles, 1, ship.rig);
}

bool on_station(const World& world, const Ship& ship, PortId port, double range) {
    return within(world.position(ship), world.position(port), range * 1.25);
}

}  // namespace spindrift::sim
