// A port's ruler and its accounts. Nothing here may tell a thief from an honest ruler until he is exposed.
#pragma once

#include <utility>

#include "protocol/views/accounts.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/fortunes.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/estates/renown.hpp"

namespace spindrift::protocol {

inline bool is_exposed(const sim::Port& port) {
    return port.magistrate() != nullptr && port.magistrate()->exposed;
}

struct MagistrateTraitsView {
    const sim::Magistrate& ruler;
    SPINDRIFT_VIEW(MagistrateTraits)
    FIELD(firmness) { return share(ruler.firmness); }
    FIELD(generosity) { return share(ruler.generosity); }
    FIELD(integrity, "Null until exposed") { return only_if(ruler.exposed, share(ruler.integrity)); }
};

struct PirateLordTraitsView {
    const sim::PirateLord& ruler;
    SPINDRIFT_VIEW(PirateLordTraits)
    FIELD(cruelty) { return share(ruler.cruelty); }
    FIELD(cunning) { return share(ruler.cunning); }
    FIELD(avarice) { return share(ruler.avarice); }
};

// What a magistrate and a pirate lord both have.
template <class Read>
auto of_ruler(const sim::Port& port, Read read) {
    return std::visit(read, port.ruler);
}

struct RulerView {
    const sim::World& world;
    const sim::Port& port;
    const sim::Magistrate* magistrate = port.magistrate();
    SPINDRIFT_VIEW(Ruler)
    FIELDS_OF() { return PersonView{keeper_of(port)}; }
    FIELD(player, "Null unless a player rules") { return player_behind(world, keeper_of(port).id); }
    FIELD(since, "A tick") {
        return of_ruler(port, [](const auto& ruler) { return ruler.since; });
    }
    FIELD(skill) {
        return of_ruler(port, [](const auto& ruler) { return share(ruler.skill); });
    }
    FIELD(traits) {
        using Traits = std::variant<MagistrateTraitsView, PirateLordTraitsView>;
        return magistrate != nullptr ? Traits(MagistrateTraitsView{*magistrate})
                                     : Traits(PirateLordTraitsView{*port.lord()});
    }
    FIELD(agenda) {
        return of_ruler(port, [](const auto& ruler) { return sim::name_of(ruler.agenda); });
    }
    FIELD(aim, "The agenda in words") {
        return of_ruler(port, [](const auto& ruler) { return label_of(ruler.agenda); });
    }
    FIELD(hoard, "Null until exposed") {
        return is_exposed(port) ? std::optional(whole(magistrate->hoard)) : std::nullopt;
    }
    FIELD(agenda_progress, "A magistrate's, from 0 to 1")->std::optional<double> {
        if (magistrate == nullptr) return std::nullopt;
        return share((1 + agenda_progress(world.rules, port, magistrate->agenda)) / 2);
    }
};

struct UnrestView {
    const sim::World& world;
    const sim::Port& port;
    const sim::Magistrate& ruler;
    SPINDRIFT_VIEW()
    FIELD(days, "Spent with loyalty under `below`") { return rounded(port.unrest.days, 1); }
    FIELD(grace_days, "The days after which the people rise") {
        return rounded(grace_days(world.rules, port, ruler), 1);
    }
    FIELD(below) { return share(line_of_discontent(world.rules, port)); }
    FIELD(risen) { return port.unrest.risen(); }
};

struct FoodAccountView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW()
    FIELD(text) { return explain_food(world, port); }
    FIELD(flows) { return flows_of(port.food_account); }
};

struct GoldAccountView {
    const sim::Port& port;
    SPINDRIFT_VIEW()
    FIELD(flows, "Graft is taken off income until it is exposed") {
        sim::Account account = port.gold_account;
        if (is_exposed(port)) return flows_of(account);
        for (auto* day : {&account.today, &account.yesterday})
            (*day)[sim::Flow::income] += std::exchange((*day)[sim::Flow::graft], 0.0F);
        return flows_of(account);
    }
};

struct PushView {
    sim::Influence influence{};
    double amount = 0;
    SPINDRIFT_VIEW(Push)
    FIELD(influence) { return influence; }
    FIELD(label) { return label_of(influence); }
    FIELD(amount) { return amount; }
};

struct PushesView {
    sim::Influences known;
    SPINDRIFT_VIEW(
        Pushes,
        "What moves a level. Integrity and graft are left out, of the sum too, until the magistrate "
        "is exposed")
    FIELD(settles_at) { return share(sim::clamp01(sim::total(known))); }
    FIELD(pushes) {
        std::vector<PushView> pushes;
        for (const sim::Influence influence : sim::every<sim::Influence>) {
            if (share(known[influence]) != 0) pushes.push_back({influence, share(known[influence])});
        }
        return pushes;
    }
};

// Null for a haven.
template <auto influences_of>
std::optional<PushesView> pushes_on(const sim::World& world, const sim::Port& port) {
    const sim::Magistrate* ruler = port.magistrate();
    if (ruler == nullptr) return std::nullopt;
    return PushesView{known_influences(influences_of(world, port, *ruler), *ruler)};
}

}  // namespace spindrift::protocol
