#pragma once

#include "protocol/words/link_view.hpp"
#include "protocol/words/slots.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol::annals {

struct Ref {
    LinkKind kind{};
    std::uint32_t id = 0;
    std::string name;

    SPINDRIFT_VIEW(Ref, "Anything that has a page, under the name that it had then")
    FIELD(kind) { return kind; }
    FIELD(id) { return id; }
    FIELD(name) { return std::string_view(name); }

    [[nodiscard]] bool is(const Ref& other) const { return kind == other.kind && id == other.id; }
    // Nothing for a person or an episode.
    [[nodiscard]] std::optional<sim::Subject> subject() const {
        if (kind == LinkKind::person || kind == LinkKind::episode) return std::nullopt;
        return sim::Subject{static_cast<sim::SubjectKind>(kind), id};
    }
};

Ref ref_of(const sim::Party& party);
Ref ref_of(const sim::Keeper& person);

// Whoever played that part in the event, if anyone did.
std::optional<sim::Party> party_in(const sim::Event& event, sim::Part part);

// As a sentence has it: "the Wren", "the Tern Cay War".
void set_ref(Slots& slots, std::string_view slot, const Ref& ref);

}  // namespace spindrift::protocol::annals
