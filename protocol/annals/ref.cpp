#include "protocol/annals/ref.hpp"

#include <algorithm>

#include "protocol/words/kinds.hpp"

namespace spindrift::protocol::annals {

Ref ref_of(const sim::Party& party) {
    return {static_cast<LinkKind>(party.subject.kind), party.subject.id, party.name};
}

Ref ref_of(const sim::Keeper& person) {
    return {LinkKind::person, person.id.value, person.name};
}

std::optional<sim::Party> party_in(const sim::Event& event, sim::Part part) {
    std::vector<sim::Party> parties = parties_of(event);
    const auto found = std::ranges::find(parties, part, &sim::Party::part);
    return found == parties.end() ? std::nullopt : std::optional(std::move(*found));
}

void set_ref(Slots& slots, std::string_view slot, const Ref& ref) {
    if (ref.kind == LinkKind::ship) return slots.set_ship(slot, ref.name, sim::ShipId{ref.id});
    if (ref.kind == LinkKind::person) return slots.set_person(slot, ref.name, sim::PersonId{ref.id});
    constexpr std::string_view article = "The ";
    Prose prose{ref.kind == LinkKind::war || ref.kind == LinkKind::episode ? "the " : ""};
    prose += ref.kind == LinkKind::episode
                 ? linked(ref.name.substr(ref.name.starts_with(article) ? article.size() : 0),
                          {.subject = no_subject, .episode = ref.id})
                 : linked(ref.name, {*ref.subject()});
    slots.set_prose(slot, std::move(prose));
}

}  // namespace spindrift::protocol::annals
