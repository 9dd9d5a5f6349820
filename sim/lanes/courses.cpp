#include "sim/lanes/courses.hpp"

#include "sim/lanes/routing.hpp"

namespace spindrift::sim {
namespace {

void steer_by(Helm& helm, Course& course) {
    helm.on_course = !course.waypoints.empty();
    if (helm.berth == no_berth) helm.mark = helm.on_course ? course.waypoints.front() : course.destination;
}

}  // namespace

void set_course(World& world, Ship& ship, const Route& route) {
    Helm& helm = world.helm(ship);
    Course& course = ship.course;
    course.destination = route.waypoints.back().point;
    course.waypoints.clear();
    if (helm.berth == no_berth) {
        for (const Waypoint& waypoint : route.waypoints) course.waypoints.push_back(waypoint.point);
        course.waypoints.pop_back();
    }
    steer_by(helm, course);
}

void resume_course(World& world, Ship& ship) {
    Helm& helm = world.helm(ship);
    Course& course = ship.course;
    const auto* sailing = ship.doing<Sailing>();
    const auto* cruising = ship.doing<Cruising>();
    const bool leads_there = (sailing != nullptr && world.position(sailing->port) == course.destination) ||
                             (cruising != nullptr && within(helm.mark, course.destination, 1));
    if (!leads_there) {
        course.waypoints.clear();
        course.destination = helm.harbour ? world.position(helm.harbour) : helm.mark;
    }
    steer_by(helm, course);
}

void choose_course(World& world, Ship& ship) {
    const Helm& helm = world.helm(ship);
    const double bold =
        ship.player ? world.rules.absence.open_sea_boldness : world.rules.lanes.cautious_boldness;
    if (ship.role != Role::merchant || ship.by_hand || ship.captain.boldness >= bold) return;
    const bool pressing =
        ship.decision.reason == Reason::seek_larder || ship.voyage.plan.reason == Reason::fetch_food;
    if (pressing || !ship.doing<Sailing>()) return;
    set_course(world, ship, sketch_route(world, world.position(ship), helm.harbour));
}

void pass_waypoint(World& world, Slot slot) {
    Helm& helm = world.state.helms[slot];
    Course& course = world.state.ships[slot].course;
    auto& waypoints = course.waypoints;
    if (helm.berth != no_berth) waypoints.clear();
    if (!waypoints.empty()) waypoints.erase(waypoints.begin());
    steer_by(helm, course);
}

}  // namespace spindrift::sim
