#include "protocol/words/telling.hpp"

#include "protocol/words/figures.hpp"
#include "protocol/words/labels.hpp"
#include "sim/state/career.hpp"

namespace spindrift::protocol {
namespace {

using sim::Cause;
using Kind = sim::EventKind;
using enum Mood;

constexpr Cause any = Cause::none;

constexpr auto all_tellings = std::to_array<Telling>({
#include "protocol/words/tellings/careers.def"
#include "protocol/words/tellings/conflict.def"
#include "protocol/words/tellings/host.def"
#include "protocol/words/tellings/players.def"
#include "protocol/words/tellings/ports.def"
#include "protocol/words/tellings/realms.def"
#include "protocol/words/tellings/sea.def"
#include "protocol/words/tellings/visitations.def"
#include "protocol/words/tellings/wars.def"
});

constexpr bool every_kind_is_told() {
    sim::EnumArray<Kind, bool> told;
    for (const Telling& telling : all_tellings)
        told[telling.kind] = told[telling.kind] || telling.cause == any;
    return told.values == [] {
        std::array<bool, sim::count_of<Kind>> all{};
        all.fill(true);
        return all;
    }();
}
static_assert(every_kind_is_told(), "each kind of event needs a row for any cause in tellings/*.def");

std::string sort_of(const sim::ShipActor& ship) {
    std::string hull = spaced(name_of(ship.hull_class));
    if (ship.role == sim::Role::merchant || ship.role == sim::Role::navy) return hull;
    return ship.role == sim::Role::pirate ? "pirate " + hull : "privateer";
}

void set_ports(Slots& slots, const sim::Event& event) {
    const sim::PortActor port = event.port.value_or(sim::PortActor{});
    const sim::PortActor other = event.other_port.value_or(sim::PortActor{});
    slots.set_link("port", port.name, subject_of(port.id));
    slots.set_person("ruler", port.keeper.name, port.keeper.id, subject_of(port.id));
    slots.set_link("other_port", other.name, subject_of(other.id));
}

void set_ships(Slots& slots, const sim::Event& event) {
    const sim::ShipActor ship = event.ship.value_or(sim::ShipActor{});
    const sim::ShipActor other = event.other_ship.value_or(sim::ShipActor{});
    slots.set_ship("ship", ship.name, ship.id);
    slots.set_ship("ship_in_full", ship.name, ship.id, sort_of(ship));
    slots.set_person("captain", ship.keeper.name, ship.keeper.id, subject_of(ship.id));
    slots.set_ship("other_ship", other.name, other.id);
    slots.set_ship("other_ship_in_full", other.name, other.id, sort_of(other));
}

// Each under the name of its part. A slot keeps the first thing that it is given.
void set_others(Slots& slots, const sim::Event& event) {
    for (const sim::Party& party : event.others)
        slots.set_link(name_of(party.part), party.name, party.subject);
    const auto realm = std::ranges::find(event.others, sim::Part::realm, &sim::Party::part);
    if (realm != event.others.end() && realm->keeper)
        slots.set_person("sovereign", realm->keeper->name, realm->keeper->id, realm->subject);
    slots.set("sovereign", "");
    slots.set_name("storm", event.subject);  // all that an older release kept of one
    for (const sim::Part part : sim::every<sim::Part>) slots.set(name_of(part), "");
}

std::string workshop_called(std::string_view good_name) {
    for (const sim::Good good : sim::workshop_goods) {
        if (name_of(good) == good_name) return std::string(workshop_name(good));
    }
    return "workshop";
}

std::string with_article(const std::string& noun) {
    if (noun.empty() || noun.starts_with("the ")) return noun;
    const bool has_vowel = noun.find_first_of("aeiouAEIOU") == 0 && !noun.starts_with("uni");
    return (has_vowel ? "an " : "a ") + noun;
}

void set_things(Slots& slots, const sim::Event& event) {
    const std::string_view good = event.good ? name_of(*event.good) : "";
    slots.set("good", spaced(good));
    slots.set("workshop", workshop_called(good));
    slots.set("old_workshop", workshop_called(event.subject));
    slots.set_person("visitor", event.subject, event.leader ? event.leader->id : sim::PersonId{});
    slots.set_name("words", event.subject);
    slots.set("subject", spaced(event.subject));
    slots.set("a_subject", with_article(spaced(event.subject)));
    constexpr sim::EnumArray<sim::Task, std::string_view> errands{
        {"to blockade", "to land troops at", "to guard", "to settle", "to proclaim a protectorate on"}};
    for (const sim::Task task : sim::every<sim::Task>) {
        if (event.subject == name_of(task)) slots.set("errand", std::string(errands[task]));
    }
    slots.set("errand", "for");
    constexpr sim::EnumArray<sim::Post, std::string_view> appointments{
        {"a crown’s commission", "the magistracy", "the lordship", "the throne"}};
    for (const sim::Post post : sim::every<sim::Post>) {
        if (event.subject == name_of(post)) slots.set("appointment", std::string(appointments[post]));
    }
    slots.set("appointment", "an office");
    slots.set("office",
              event.former && event.former->office == sim::Office::admiral ? "an admiral" : "a general");
    for (const sim::Season season : sim::every<sim::Season>) {
        slots.set(name_of(season), event.subject == name_of(season) ? event.subject : "");
    }
}

// `amount` in each of the senses that some kind gives it.
void set_amounts(Slots& slots, double amount) {
    slots.set("days", amount >= 0.05 ? span_of_days(amount) : "");
    slots.set("settlers", counted(amount, "settler", "settlers"));
    slots.set("soldiers", counted(amount, "soldier", "soldiers"));
    slots.set("ships", counted(amount, "ship", "ships"));
    slots.set("shares", counted(amount, "share", "shares"));
    slots.set("dead", counted(amount, "dead", "dead"));
    slots.set("witnesses", counted(amount, "witness", "witnesses"));
    slots.set("believers", counted(amount, "islander", "islanders"));
    slots.set("cargo", counted(amount, "ton of cargo", "tons of cargo"));
    slots.set("food", counted(amount, "barrel of food", "barrels of food"));
    slots.set("percent", amount >= 0.005 ? percent(amount) : "");
    slots.set("rank", std::string(rank_name(static_cast<int>(sim::clamp(amount, 0, sim::rank_count)))));
}

}  // namespace

std::span<const Telling> tellings() {
    return all_tellings;
}

Slots slots_of(const sim::Event& event, std::string_view coin) {
    Slots slots;
    set_ports(slots, event);
    set_ships(slots, event);
    set_others(slots, event);
    for (const auto& [slot, person] : {std::pair{"former", &event.former},
                                       {"leader", &event.leader},
                                       {"other_leader", &event.other_leader}})
        slots.set_person(slot, *person ? (*person)->name : "", *person ? (*person)->id : sim::PersonId{});
    slots.set("gold", measured(event.gold, coin));
    set_things(slots, event);
    set_amounts(slots, event.amount);
    return slots;
}

std::uint64_t lot_of(const sim::Event& event) {
    const std::uint64_t port = event.port ? event.port->id.value : 0;
    const std::uint64_t ship = event.ship ? event.ship->id.value : 0;
    const std::uint64_t moment = sim::mix(static_cast<std::uint64_t>(event.tick));
    return sim::mix(moment + (port << 32U) + (ship << 8U) + static_cast<std::uint64_t>(event.kind));
}

}  // namespace spindrift::protocol
