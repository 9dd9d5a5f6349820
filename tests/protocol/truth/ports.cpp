// What is said of ports, and what must be so for it to be true.
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/words/figures.hpp"
#include "protocol/words/fortunes.hpp"
#include "protocol/words/labels.hpp"
#include "protocol/words/reasons.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "tests/protocol/pages.hpp"
#include "tests/protocol/truth/audit.hpp"

namespace spindrift::protocol {
namespace {

using namespace sim;
using nlohmann::json;

double larder(const Said& said) {
    return food_days(said.world.rules, *said.port);
}

bool gives_days(const Said& said, std::size_t part) {
    return said.gives(part, larder(said), larder(said) < 9.95 ? 0.1 : 1);
}

template <class Post>
bool is_posted_off(const Said& said, double range) {
    return std::ranges::any_of(said.world.state.ships, [&](const Ship& ship) {
        return ship.doing<Post>() && ship.doing<Post>()->port == said.port->id &&
               within(said.world.position(ship), said.world.position(said.port->id), 1.25 * range);
    });
}

bool has_blockader(const Said& said) {
    return is_posted_off<Blockading>(said, said.world.rules.piracy.blockade_range);
}

bool is_blockaded_by(const Said& said, Role role) {
    return std::ranges::any_of(said.world.state.ships, [&](const Ship& ship) {
        const auto* post = ship.doing<Blockading>();
        return post != nullptr && post->port == said.port->id && ship.role == role;
    });
}

bool has_besieger(const Said& said) {
    return is_posted_off<Besieging>(said, said.world.rules.havens.siege_range);
}

struct Fleet {
    int hulls = 0;
    int in_harbour = 0;
    int sent = 0;
    int bringing = 0;
    double coming = 0;
};

Fleet fleet_of(const Said& said) {
    Fleet fleet;
    for (const Ship& ship : said.world.state.ships) {
        if (ship.home != said.port->id || ship.role == Role::pirate || ship.player) continue;
        const Voyage& voyage = ship.voyage;
        const bool in_harbour = port_of(said.world, ship) == ship.home;
        ++fleet.hulls;
        fleet.in_harbour += in_harbour ? 1 : 0;
        if (in_harbour && voyage.next_stop == voyage.stops.size()) continue;
        std::vector<double> lots;
        for (std::size_t stop = 0; stop < voyage.stops.size(); ++stop) {
            for (const Deal& deal : voyage.deals) {
                if (deal.port != voyage.stops[stop].port || deal.side != Side::buy) continue;
                if (deal.good == Good::food || is_crop(deal.good))
                    lots.push_back(stop < voyage.next_stop ? ship.cargo[deal.good] : deal.quantity);
            }
        }
        fleet.sent += lots.empty() ? 0 : 1;
        std::erase_if(lots, [](double lot) { return lot < 1; });
        fleet.bringing += lots.empty() ? 0 : 1;
        for (const double lot : lots) fleet.coming += lot;
    }
    return fleet;
}

bool counts_the_fetchers(const Said& said) {
    double sum = 0;
    double lots = 0;
    const std::string list = " " + said.parts[2];
    for (std::size_t at = 1; at < list.size(); ++at) {
        if (list[at - 1] != ' ' || std::isdigit(static_cast<unsigned char>(list[at])) == 0) continue;
        sum += Said{.world = said.world, .parts = {list.substr(at)}}.number(0);
        ++lots;
    }
    const Fleet fleet = fleet_of(said);
    return said.gives(0, fleet.bringing) && std::abs(sum - fleet.coming) <= lots / 2;
}

bool names_the_worst_push(const Said& said) {
    const Magistrate& ruler = *said.port->magistrate();
    const bool lawless = fortune_of(said.world, *said.port) == Fortune::lawless;
    const Influences pushes = known_influences(
        (lawless ? lawlessness_influences : loyalty_influences)(said.world, *said.port, ruler), ruler);
    const auto harm = [&](Influence push) {
        return push == Influence::base ? 0 : pushes[push] * (lawless ? 1 : -1);
    };
    const Influence worst = std::ranges::max(every<Influence>, {}, harm);
    return harm(worst) > 0 && label_of(worst).substr(1) == said.parts[0].substr(1);
}

bool gives_means(const Said& said, bool dry, bool plain) {
    const auto& rules = said.world.rules.society;
    const Port& port = *said.port;
    return said.gives(0, port.gold) && gives_days(said, 1) &&
           dry == (2 * port.stock[Good::ale] < rules.ale_per_head * port.population) &&
           plain == (2 * port.stock[Good::luxuries] < rules.luxuries_per_head * port.population);
}

bool gives_appetite(const Said& said, bool grows) {
    return said.gives(0, food_per_day(said.world.rules, *said.port)) &&
           grows == (!said.port->is_ruin() && (is_crop(said.port->primary) || is_crop(said.port->secondary)));
}

bool names_a_blight(const Said& said) {
    return grows_food(*said.port) && std::ranges::any_of(said.port->modifiers, [&](const Modifier& modifier) {
               return spaced(modifier.name) == said.parts[0] &&
                      std::ranges::any_of(modifier.effects, [](Effect effect) {
                          return effect.stat == Stat::food_crops && effect.amount < 0;
                      });
           });
}

bool happened(const Said& said, EventKind kind) {
    return std::ranges::any_of(said.world.events, [&](const Event& event) {
        return event.kind == kind && event.port && event.port->id == said.port->id;
    });
}

// clang-format off
#define CLAIM(pattern, test) {pattern, [](const Said& s) -> bool { return test; }}
constexpr auto fortunes = std::to_array<Claim>({
    CLAIM("There is no food left.", larder(s) < 0.05),
    CLAIM("There is food for * day*.", gives_days(s, 0)),
    CLAIM("Its people eat * a day, and the island grows its own.", gives_appetite(s, true)),
    CLAIM("Its people eat * a day, and the island grows none.", gives_appetite(s, false)),
    CLAIM("* lie off the harbour.", has_blockader(s) && is_blockaded_by(s, s.parts[0] == "Pirates" ? Role::pirate : Role::navy)),
    CLAIM("An enemy was lately off the harbour.", !has_blockader(s) && s.port->blockaded_until > s.world.now()),
    CLAIM("The rising has stopped most work.", s.port->unrest.risen() && factor(s.world, *s.port, Stat::output) < 0.5),
    CLAIM("The * has cut its crops.", names_a_blight(s)),
    CLAIM("Honest ships will not call.", s.port->is_haven()),
    CLAIM("Its treasury of * cannot pay for a day’s bread.",
          s.gives(0, s.port->gold) && s.port->gold < s.port->price[Good::food] * food_per_day(s.world.rules, *s.port)),
    CLAIM("It has no ship to send for more.", s.world.derived.hulls[s.port->id.value] == 0),
    CLAIM("Every ship it has is away on other business.",
          fleet_of(s).hulls > 0 && fleet_of(s).in_harbour == 0 && fleet_of(s).sent == 0),
    CLAIM("None of its ships is away for more.", fleet_of(s).hulls > 0 && fleet_of(s).sent == 0),
    CLAIM("* ship* fetching more, with *.", counts_the_fetchers(s)),
    CLAIM("* ship* sent for more will bring none.", s.gives(0, fleet_of(s).sent - fleet_of(s).bringing)),
    CLAIM("Its fields are gone, and * people live on by the shore.", s.port->is_ruin() && s.gives(0, s.port->population)),
    CLAIM("The people have risen.", s.port->unrest.risen()),
    CLAIM("Loyalty stands at *%.", s.gives(0, 100 * s.port->loyalty)),
    CLAIM("Lawlessness stands at *%.", s.gives(0, 100 * s.port->lawlessness)),
    CLAIM("The chief known cause: *.", names_the_worst_push(s)),
    CLAIM("Privateers are battering its defences, which stand at *%.",
          has_besieger(s) && s.gives(0, 100 * s.port->defences.strength)),
    CLAIM("Privateers were lately battering its defences, which stand at *%.",
          !has_besieger(s) && s.port->is_besieged(s.world.now()) && s.gives(0, 100 * s.port->defences.strength)),
    CLAIM("Pirates rule here, behind defences that stand at *%.", s.port->is_haven() && s.gives(0, 100 * s.port->defences.strength)),
    CLAIM("It has * gold, food for * day*, and ale and luxuries to hand.", gives_means(s, false, false)),
    CLAIM("It has * gold, food for * day*, and too little ale.", gives_means(s, true, false)),
    CLAIM("It has * gold, food for * day*, and too few luxuries.", gives_means(s, false, true)),
    CLAIM("It has * gold, food for * day*, and too little ale and too few luxuries.", gives_means(s, true, true)),
});

constexpr auto rulings = std::to_array<Claim>({
    CLAIM("There was nothing both worth doing*.", s.port->policy.next_action < s.world.now()),
    CLAIM("A workshop had stood idle too long*.", happened(s, EventKind::workshop_demolished)),
    CLAIM("There was a free site*a workshop was built.", happened(s, EventKind::workshop_built)),
    CLAIM("The fleet was as large as trade called for*.",
          happened(s, EventKind::hull_ordered) && s.port->policy.decision.weighed[0].value >= hulls_wanted(s.world.rules, *s.port)),
    CLAIM("*a festival was held.", happened(s, EventKind::festival)),
    CLAIM("Gold was spent on public works*.", happened(s, EventKind::public_works)),
    CLAIM("Every workshop site was taken*.",
          happened(s, EventKind::development) && s.port->workshops.size() + 1 >= workshop_sites(s.world.rules, *s.port)),
    CLAIM("Another trade promised better*.", happened(s, EventKind::workshop_switched)),
    CLAIM("A workshop had fallen into disrepair*.", happened(s, EventKind::workshop_repaired)),
    CLAIM("*another raider was built.", happened(s, EventKind::ship_launched)),
    CLAIM("A derelict workshop was turned over to making guns.",
          happened(s, EventKind::workshop_switched) && has_workshop(*s.port, Good::weapons)),
});
#undef CLAIM
// clang-format on

bool fortune_fits(const World& world, const Port& port, Fortune fortune) {
    switch (fortune) {
        case Fortune::ruined:
            return port.works[Work::land].level == 0;
        case Fortune::in_revolt:
            return port.unrest.risen();
        case Fortune::besieged:
            return port.is_besieged(world.now());
        case Fortune::starving:
            return port.famine;
        case Fortune::blockaded:
            return port.blockaded_until > world.now();
        case Fortune::haven:
            return port.is_haven();
        case Fortune::restless:
            return port.loyalty < world.rules.society.rebel_below + world.rules.politics.organised_rising *
                                                                        port.fealty.faction.organisation;
        case Fortune::hungry:
            return food_days(world.rules, port) < world.rules.population.secure_food_days;
        case Fortune::lawless:
            return port.lawlessness > 0.4;
        case Fortune::poor:
            return port.prosperity < 0.4;
        case Fortune::thriving:
            return port.prosperity > 0.6 && !port.famine;
        case Fortune::steady:
            break;
    }
    return !port.famine && !port.unrest.risen() && !port.is_haven();
}

void audit_modifier(Audit& audit, const World& world, const Port& port, const Modifier& modifier,
                    const json& shown) {
    const std::string text = shown.dump();
    audit.note("modifier effects", shown["effects"].size() == modifier.effects.size(), world, text);
    for (std::size_t index = 0; index < modifier.effects.size(); ++index) {
        const std::string words = shown["effects"].at(index)["text"];
        const double size = std::stod(words.substr(words.find_first_of("0123456789")));
        const double points = words.find('+') == std::string::npos ? -size : size;
        const bool counted = words.starts_with("Levels") || words.starts_with("Focuses") ||
                             words.find(" right to ") != std::string::npos;
        audit.note("modifier effects",
                   std::abs(points - (counted ? 1 : 100) * modifier.effects[index].amount) <= 0.5001, world,
                   text);
    }
    if (modifier.name != garrison_modifier) return;
    const double least = world.rules.policy.garrison_weapons;
    audit.note("garrison",
               shown["special"] == "Weapons wanted: at least " + whole_text(least) &&
                   wants(world, port)[Good::weapons] >= least,
               world, text);
}

}  // namespace

void require_port_kinds(Audit& audit) {
    audit.require(fortunes);
    audit.require(rulings);
    audit.require<Fortune>("fortune");
    audit.require({"modifier effects", "garrison", "days of food", "pushes", "fleet afloat", "fleet lost",
                   "fleet pirate", "fleet deserted"});
}

void audit_fortune(Audit& audit, const World& world, const Port& port) {
    const Fortune fortune = fortune_of(world, port);
    audit.note("fortune " + std::string(sim::name_of(fortune)), fortune_fits(world, port, fortune), world,
               port.name);
    audit.judge(fortunes, explain_fortune(world, port) + " " + explain_food(world, port),
                {.world = world, .port = &port});
}

void audit_ruling(Audit& audit, const World& world, const Port& port) {
    const Decision& decision = port.policy.decision;
    const bool holds = audit.judge(rulings, explain(world, decision).text, {.world = world, .port = &port});
    audit.note("reason " + std::string(name_of(decision.reason)), holds, world, port.name);
}

void audit_port_page(Audit& audit, const World& world, const Port& port) {
    const json page = page_of(world, port.id);
    audit.note("days of food", span_of_days(page["food_days"]) == span_of_days(food_days(world.rules, port)),
               world, port.name);
    for (std::size_t index = 0; index < port.modifiers.size(); ++index)
        audit_modifier(audit, world, port, port.modifiers[index], page["modifiers"].at(index));
    for (const json& why : {page["why_loyalty"], page["why_lawlessness"]}) {
        if (why.is_null()) continue;
        double sum = 0;
        for (const json& push : why["pushes"]) sum += push["amount"].get<double>();
        audit.note("pushes", std::abs(clamp01(sum) - why["settles_at"].get<double>()) < 0.05, world,
                   why.dump());
    }
    for (const json& entry : page["fleet"]) {
        const Ship* ship = world.find(world.handle_of(ShipId{entry["id"].get<std::uint32_t>()}));
        const std::string fate = entry["fate"];
        bool holds = ship == nullptr;
        if (fate != "lost") {
            const bool is_there =
                ship != nullptr && (!entry["due"].is_null() || port_of(world, *ship) == port.id);
            holds = fate == "afloat" ? is_there && ship->home == port.id
                                     : ship != nullptr && (fate == "pirate" ? ship->role == Role::pirate
                                                                            : ship->home != port.id);
        }
        audit.note("fleet " + fate, holds, world, port.name + " " + entry.dump());
    }
}

}  // namespace spindrift::protocol
