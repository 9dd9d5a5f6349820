// Everything that a journal can hold: the simulation's own intents, and those of the host, which are made of
// files and prose that the simulation cannot read.
#pragma once

#include <optional>
#include <variant>

#include "protocol/records/view.hpp"
#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// A JSON object that is kept as it came, to be read as a file.
struct Enclosure {
    std::string json = "{}";
};

struct Paragraph {
    static constexpr std::size_t most_bytes = 1000;
    std::string text;
};

inline Type describe(Tag<Enclosure> /*tag*/) {
    return {.shape = Shape::stored, .size = sizeof(Enclosure)};
}

inline Type describe(Tag<Paragraph> /*tag*/) {
    return {.shape = Shape::text, .size = sizeof(Paragraph), .length = Paragraph::most_bytes};
}

struct SetRules {
    static constexpr std::string_view kind = "set_rules";
    Enclosure rules;
    bool defaults = false;  // begin from this release's, and not from the world's
    SPINDRIFT_FIELDS(rules, defaults)
};

struct PatchWorld {
    static constexpr std::string_view kind = "patch";
    Enclosure scenario;
    SPINDRIFT_FIELDS(scenario)
};

struct Announce {
    static constexpr std::string_view kind = "announce";
    Paragraph text;
    SPINDRIFT_FIELDS(text)
};

// Takes a name out of the world as it now is. Whoever serves its past must leave the name out of that too.
struct RedactName {
    static constexpr std::string_view kind = "redact_name";
    std::string name;
    SPINDRIFT_FIELDS(name)
};

template <class... Kinds>
auto with_the_hosts(const std::variant<Kinds...>& intent)
    -> std::variant<Kinds..., SetRules, PatchWorld, Announce, RedactName>;

using Intent = decltype(with_the_hosts(sim::Intent{}));

extern template const Type& type_of<Intent>();

// Nothing for one of the host's.
std::optional<sim::Intent> of_the_simulation(const Intent& intent);

// The same change without `defaults`, which a later release might replay otherwise. Throws BadInput.
SetRules spelt_out(const sim::Rules& rules, const SetRules& intent);

std::optional<sim::Refusal> check(const sim::World& world, const Intent& intent);
double outlay_for(const sim::World& world, const Intent& intent);
// For an intent that `check` has just passed. A host's may still throw BadInput, and has then changed
// nothing.
void apply(sim::World& world, const Intent& intent);

}  // namespace spindrift::protocol
