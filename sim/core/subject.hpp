#pragma once

#include "sim/core/ids.hpp"

namespace spindrift::sim {

// The kinds of thing that have a page, a log and links. Each has a folder in protocol/subjects.
SPINDRIFT_ENUM(SubjectKind, port, ship, storm, realm, war, crisis)

struct Subject {
    SubjectKind kind{};
    std::uint32_t id = 0;
    SPINDRIFT_FIELDS(kind, id)

    constexpr auto operator<=>(const Subject&) const = default;
};

constexpr Subject subject_of(PortId port) {
    return {SubjectKind::port, port.value};
}

constexpr Subject subject_of(ShipId ship) {
    return {SubjectKind::ship, ship.value};
}

constexpr Subject subject_of(StormId storm) {
    return {SubjectKind::storm, storm.value};
}
constexpr Subject subject_of(RealmId realm) {
    return {SubjectKind::realm, realm.value};
}

constexpr Subject subject_of(WarId war) {
    return {SubjectKind::war, war.value};
}

constexpr Subject subject_of(CrisisId crisis) {
    return {SubjectKind::crisis, crisis.value};
}

}  // namespace spindrift::sim
