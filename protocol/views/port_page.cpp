#include <algorithm>
#include <utility>

#include "protocol/views/pages.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/views/visitations.hpp"
#include "protocol/words/fortunes.hpp"
#include "protocol/words/labels.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::protocol {
namespace {

using sim::Flow;
using sim::Good;
using sim::Port;
using sim::World;

bool is_exposed(const Port& port) {
    return port.magistrate() != nullptr && port.magistrate()->exposed;
}

JsonText traits_json(const sim::Magistrate& ruler) {
    return JsonText::object({{"firmness", share(ruler.firmness)},
                             {"generosity", share(ruler.generosity)},
                             {"integrity", ruler.exposed ? share(ruler.integrity) : JsonText()}});
}

JsonText traits_json(const sim::PirateLord& ruler) {
    return JsonText::object({{"cruelty", share(ruler.cruelty)},
                             {"cunning", share(ruler.cunning)},
                             {"avarice", share(ruler.avarice)}});
}

JsonText ruler_json(const World& world, const Port& port) {
    JsonText json = JsonText(PersonView{keeper_of(port)});
    std::visit(
        [&](const auto& ruler) {
            json.add({{"since", ruler.since},
                      {"skill", share(ruler.skill)},
                      {"traits", traits_json(ruler)},
                      {"agenda", ruler.agenda},
                      {"aim", label_of(ruler.agenda)},
                      {"hoard", is_exposed(port) ? rounded(ruler.hoard) : JsonText()}});
        },
        port.ruler);
    const sim::Magistrate* magistrate = port.magistrate();
    return json.add("agenda_progress",
                    magistrate != nullptr
                        ? share((1 + agenda_progress(world.rules, port, magistrate->agenda)) / 2)
                        : JsonText());
}

JsonText unrest_json(const World& world, const Port& port) {
    if (port.is_haven()) return {};
    return JsonText::object({{"days", rounded(port.unrest.days, 1)},
                             {"grace_days", rounded(grace_days(world.rules, port, *port.magistrate()), 1)},
                             {"below", world.rules.society.rebel_below},
                             {"risen", port.unrest.risen()}});
}

JsonText workshop_json(const sim::Workshop& workshop) {
    return JsonText::object({{"good", workshop.good},
                             {"name", workshop_name(workshop.good)},
                             {"status", workshop.status},
                             {"condition", share(workshop.condition)}});
}

JsonText market_json(const World& world, const Port& port) {
    return array_of(sim::every<Good>, [&](Good good) {
        return JsonText::object({{"good", good},
                                 {"stock", sim::round_down(port.stock[good])},
                                 {"wanted", rounded(port.target[good])},
                                 {"price", rounded(port.price[good], 1)},
                                 {"base_price", world.rules.goods[good].base_price}});
    });
}

JsonText exports_held_json(const sim::Policy& policy) {
    JsonText goods = JsonText::array();
    if (policy.holds_food) goods.push(Good::food);
    if (policy.holds_weapons) goods.push(Good::weapons);
    return goods;
}

JsonText contract_json(const std::optional<sim::Contract>& contract) {
    if (!contract) return {};
    return JsonText::object(
        {{"good", contract->good}, {"gold", rounded(contract->escrow)}, {"until", contract->until}});
}

// Those it has had dealings with, and any neighbour that it resents without them. Friends come first.
JsonText relations_json(const World& world, const Port& port) {
    std::vector<std::pair<double, sim::PortId>> others;
    for (const sim::Opinion& opinion : port.opinions) others.emplace_back(-share(opinion.value), opinion.of);
    for (const sim::PortId other : world.derived.neighbours[port.id.value]) {
        if (find_opinion(port, other) != nullptr || stance_toward(world, port, other) == sim::Stance::neutral)
            continue;
        others.emplace_back(-share(opinion_of(world, port, other)), other);
    }
    std::sort(others.begin(), others.end());
    return array_of(others, [&](const auto& entry) {
        const auto [dislike, other] = entry;
        return JsonText(mention(world, other))
            .add({{"opinion", -dislike},
                  {"stance", stance_toward(world, port, other)},
                  {"their_stance", stance_toward(world, world.port(other), port.id)}});
    });
}

// The port's own list, beside the truth that it may not have learned.
JsonText fleet_json(const World& world, const Port& port) {
    return array_of(port.fleet, [&](const sim::FleetEntry& entry) {
        const sim::Ship* ship = world.find(entry.ship);
        std::string_view fate = "lost";
        if (ship != nullptr) fate = ship->home == port.id ? "afloat" : "deserted";
        if (ship != nullptr && ship->role == sim::Role::pirate && !port.is_haven()) fate = "pirate";
        return JsonText::object({{"id", entry.ship.id},
                                 {"name", entry.name},
                                 {"hull_class", entry.hull_class},
                                 {"due", deadline(entry.due)},
                                 {"fate", fate}});
    });
}

JsonText modifier_json(const World& world, const sim::Modifier& modifier) {
    const std::string special = describe_special(world.rules, modifier);
    const JsonText effects = array_of(modifier.effects, [](const sim::Effect& effect) {
        return JsonText::object(
            {{"stat", effect.stat}, {"amount", rounded(effect.amount, 4)}, {"text", describe(effect)}});
    });
    return JsonText::object({{"name", modifier.name},
                             {"source", modifier.source},
                             {"until", deadline(modifier.until)},
                             {"effects", effects},
                             {"special", special.empty() ? JsonText() : special}});
}

JsonText flows_json(const sim::Account& account) {
    JsonText flows = JsonText::array();
    for (const Flow flow : sim::every<Flow>) {
        const double today = rounded(account.today[flow]);
        const double yesterday = rounded(account.yesterday[flow]);
        if (today == 0 && yesterday == 0) continue;
        flows.push(JsonText::object(
            {{"flow", flow}, {"label", label_of(flow)}, {"today", today}, {"yesterday", yesterday}}));
    }
    return flows;
}

// Until it is exposed, graft looks like income that never came.
sim::Account published_gold_account(const Port& port) {
    sim::Account account = port.gold_account;
    if (is_exposed(port)) return account;
    for (auto* day : {&account.today, &account.yesterday})
        (*day)[Flow::income] += std::exchange((*day)[Flow::graft], 0.0F);
    return account;
}

JsonText pushes_json(const World& world, const Port& port,
                     sim::Influences (*influences_of)(const World&, const Port&, const sim::Magistrate&)) {
    const sim::Magistrate* ruler = port.magistrate();
    if (ruler == nullptr) return {};
    const sim::Influences known = known_influences(influences_of(world, port, *ruler), *ruler);
    JsonText pushes = JsonText::array();
    for (const sim::Influence influence : sim::every<sim::Influence>) {
        if (share(known[influence]) == 0) continue;
        pushes.push(JsonText::object(
            {{"influence", influence}, {"label", label_of(influence)}, {"amount", share(known[influence])}}));
    }
    return JsonText::object({{"settles_at", share(sim::clamp01(sim::total(known)))}, {"pushes", pushes}});
}

}  // namespace

std::optional<std::string> port_json(const World& world, std::uint32_t id) {
    const Port* found = find_port(world, id);
    if (found == nullptr) return std::nullopt;
    const Port& port = *found;
    const JsonText why_food =
        JsonText::object({{"text", explain_food(world, port)}, {"flows", flows_json(port.food_account)}});
    return port_row(world, port)
        .add({{"tick", world.now()},
              {"summary", explain_fortune(world, port)},
              {"raw_goods",
               array_of(std::array{port.primary, port.secondary}, [](Good good) { return good; })},
              {"ruler", ruler_json(world, port)},
              {"defences", port.is_haven() ? share(port.defences.strength) : JsonText()},
              {"approval", share(port.approval)},
              {"unrest", unrest_json(world, port)},
              {"workshop_sites", workshop_sites(world.rules, port)},
              {"workshops", array_of(port.workshops, workshop_json)},
              {"market", market_json(world, port)},
              {"exports_held", exports_held_json(port.policy)},
              {"contract", contract_json(port.contract)},
              {"relations", relations_json(world, port)},
              {"fleet", fleet_json(world, port)},
              {"modifiers",
               array_of(port.modifiers,
                        [&](const sim::Modifier& modifier) { return modifier_json(world, modifier); })},
              {"visitation", PortVisitationView{world, port.id}},
              {"knowledge", knowledge_json(world, port.book)},
              {"decision", decided(world, port.policy.decision)},
              {"why_food", why_food},
              {"why_gold", JsonText::object({{"flows", flows_json(published_gold_account(port))}})},
              {"why_loyalty", pushes_json(world, port, sim::loyalty_influences)},
              {"why_lawlessness", pushes_json(world, port, sim::lawlessness_influences)}})
        .text();
}

}  // namespace spindrift::protocol
