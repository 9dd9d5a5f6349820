// A port's side of belonging to a realm.
#pragma once

#include "sim/state/dispatch.hpp"

namespace spindrift::sim {

// The crown's gold at one port.
struct Chest {
    double gold = 0;
    Account gold_account;
    SPINDRIFT_FIELDS(gold, gold_account)
};

// A work or a workshop that goes up as its gold is spent on labour, timber and iron.
struct Project {
    std::optional<Work> work;
    Good good{};
    Proprietor owner{};
    double gold = 0;
    double progress = 0;  // of a workshop; a work keeps its own
    SPINDRIFT_FIELDS(work, good, owner, gold, progress)
};

struct Faction {
    Token kind = no_token;
    double organisation = 0;
    Tick holding_since = 0;  // 0 unless it holds the port
    SPINDRIFT_FIELDS(kind, organisation, holding_since)
};

// The last time that a realm's ships or soldiers came against a port.
struct Assault {
    RealmId realm;
    Tick tick = 0;
    SPINDRIFT_FIELDS(realm, tick)
};

struct Fealty {
    RealmId realm;  // none for a free port. It may have ended, and the port not have heard
    PortId capital;
    RealmId occupier;
    std::vector<RealmId> foes;  // those in its statutes, and those that have come against it
    Tick since = 0;             // when it joined, or became free
    Tick heard = 0;             // when the last orders to reach it were sent
    Tick reported = 0;
    bool has_news = false;  // that will not wait for its next return
    Faction faction;
    EnumArray<Service, double> services{{0.15, 0.15, 0.15, 0.15}};  // as really paid for
    double balance = 0;  // the chest's takings less its bills, a day lately
    double duties = 0;   // tariffs that the town has taken since it last paid the crown
    Goods magazine;
    Chest chest;
    Statutes statutes;
    Ballot ballot;
    std::vector<double> party_loyalty;  // by ideology
    std::vector<Movement> movements;
    Tenure tenure{};
    std::vector<Assault> assaults;
    std::optional<Keel> keel;
    double men_lost = 0;  // for its next return
    double battles = 0;
    SPINDRIFT_FIELDS(realm, capital, occupier, foes, since, heard, reported, has_news, faction, services,
                     balance, duties, magazine, chest, statutes, ballot, party_loyalty, movements, tenure,
                     assaults, keel, men_lost, battles)

    [[nodiscard]] bool is_held() const { return faction.holding_since != 0; }
};

// A realm's lasting claim on a port.
struct RealmClaim {
    RealmId realm;
    Tick until = 0;
    SPINDRIFT_FIELDS(realm, until)
};

}  // namespace spindrift::sim
