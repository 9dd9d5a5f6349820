#include "sim/systems/trade/planner.hpp"

#include <algorithm>

namespace spindrift::sim {
namespace {

constexpr double least_lot = 3;  // units; less is not worth a line in the manifest
constexpr double desperate_food_days = 1.2;
constexpr double starving_food_days = 1;
constexpr double passing_detour = 1000;

struct Offer {
    Prospect* prospect = nullptr;
    Good good{};
    double quantity = 0;
    double price = 0;
    double score = 0;
};

double most_of_one_good(const Planner& planner) {
    return planner.rules.hulls[planner.ship.hull_class].hold * planner.rules.voyages.cargo_share;
}

// Food, or the meat or grain to make it, from whoever can send the most soonest. Price hardly matters.
void fetch_food(Planner& planner) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    double coming = home.inbound[Good::food];
    for (const Good crop : {Good::meat, Good::grain}) coming += home.inbound[crop];
    const double expected_days = (home.stock[Good::food] + coming) / food_per_day(rules, home);
    if (expected_days >= rules.voyages.hungry_food_days * planner.larder_wanted) return;

    const double needed = greater(home.target[Good::food] - home.stock[Good::food] - coming, least_lot);
    const double most = lesser(needed, planner.room_back * rules.voyages.food_hold_share);
    Offer best;
    for (Prospect& prospect : planner.prospects) {
        const double trouble = (1 + prospect.from_home / 1500) * (1 + prospect.belief.danger());
        if (most * rules.production.food_per_meat / trouble <= best.score) continue;
        for (const Good good : {Good::food, Good::meat, Good::grain}) {
            const double price = prospect.belief.price(good);
            const double quantity = lesser(most, prospect.belief.will_sell(good));
            const double nourishment = quantity * (good == Good::meat ? rules.production.food_per_meat : 1);
            const double score = nourishment / (trouble * (1 + price / 20));
            if (quantity >= least_lot && score > best.score) best = {&prospect, good, quantity, price, score};
        }
    }
    planner.found_no_food = best.prospect == nullptr;
    if (planner.found_no_food) return;
    planner.add_deal(*best.prospect, best.good, Side::buy, Reason::fetch_food, best.quantity, best.price);
    planner.decide(Reason::fetch_food, *best.prospect, {Figure::food_days, food_days(rules, home)});
    planner.pressed = food_days(rules, home) < desperate_food_days;
}

void carry_aid(Planner& planner) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    if (!planner.voyage.stops.empty() || planner.now < home.next_aid || planner.aid_readiness <= 0) return;
    const double spare = home.stock[Good::food] -
                         food_per_day(rules, home) * rules.voyages.aid_food_days / planner.aid_readiness;
    const double gift = lesser(lesser(spare, rules.voyages.aid_food), planner.room_out);
    if (gift < least_lot) return;
    Prospect* neediest = nullptr;
    double least_days = starving_food_days * planner.aid_readiness;
    for (const Opinion& opinion : home.opinions) {
        Prospect* ally = opinion.stance == Stance::ally ? planner.prospect_for(opinion.of) : nullptr;
        if (ally == nullptr || ally->belief.food_days() >= least_days) continue;
        neediest = ally;
        least_days = ally->belief.food_days();
    }
    if (neediest == nullptr) return;
    planner.add_deal(*neediest, Good::food, Side::give, Reason::carry_aid, gift, 0);
    planner.decide(Reason::carry_aid, *neediest, {Figure::food_days, least_days});
}

// The ally pays her own market price, and takes what she has room for.
void supply_ally(Planner& planner) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    const double lot = lesser(food_for_ally(rules, home), planner.room_out);
    if (!planner.voyage.stops.empty() || lot < least_lot) return;
    for (const Supply& supply : home.supplied) {
        Prospect* ally = planner.now >= supply.due ? planner.prospect_for(supply.to) : nullptr;
        if (ally == nullptr) continue;
        planner.add_deal(*ally, Good::food, Side::sell, Reason::supply_ally, lot,
                         ally->belief.price(Good::food));
        planner.decide(Reason::supply_ally, *ally, {Figure::food_days, ally->belief.food_days()});
        return;
    }
}

// It takes a ship that has no errand yet, or one that is passing, until it has waited too long.
void carry_dispatch(Planner& planner) {
    Prospect* addressee = planner.packet.port ? planner.prospect_for(planner.packet.port) : nullptr;
    if (addressee == nullptr || !planner.may_call(*addressee)) return;
    if (!planner.voyage.stops.empty() && !planner.packet.overdue && addressee->detour > passing_detour)
        return;
    planner.call_at(*addressee, Reason::carry_dispatch);
    planner.decide(Reason::carry_dispatch, *addressee, {Figure::distance, addressee->from_home});
}

void send_for_hull(Planner& planner) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    const std::size_t wanted =
        std::min(hulls_wanted(rules, home) + (home.policy.wants_hull ? 1 : 0), rules.fleets.most_hulls);
    if (home.fleet.size() >= wanted || planner.now < home.next_errand || home.launch_due != 0 ||
        !planner.sea_has_room)
        return;
    Offer best;
    for (Prospect& prospect : planner.prospects) {
        if (!planner.may_call(prospect) || prospect.belief.will_sell(Good::ships) < 1) continue;
        const double price = prospect.belief.price(Good::ships);
        const double score = 1 / (price + planner.travel_cost(prospect));
        if (score > best.score) best = {&prospect, Good::ships, 1, price, score};
    }
    if (best.prospect == nullptr) return;
    for (const HullClass hull : {HullClass::galleon, HullClass::brig, HullClass::sloop}) {
        const double price = best.price * rules.hulls[hull].price;
        if (price * rules.fleets.purse_margin > planner.budget ||
            home.gold - price < rules.hulls[hull].treasury)
            continue;
        planner.add_deal(*best.prospect, Good::ships, Side::buy, Reason::buy_hull, 1, price);
        planner.decide(Reason::buy_hull, *best.prospect,
                       {Figure::fleet, static_cast<double>(home.fleet.size())});
        return;
    }
}

Offer best_market(Planner& planner, Good good, double most) {
    const auto& rules = planner.rules;
    const double at_home = planner.home.price[good];
    Offer best;
    for (Prospect& prospect : planner.prospects) {
        if (!planner.may_call(prospect)) continue;
        const double price = prospect.belief.price(good) * (1 - rules.market.spread);
        double margin = price - at_home - prospect.peril;
        if (prospect.belief.contract_for(good)) margin += rules.market.contract_reward;
        if (good == Good::luxuries && prospect.belief.festival()) margin += rules.voyages.festival_pull;
        if (most * margin - planner.travel_cost(prospect) <= best.score) continue;
        const double quantity = lesser(most, prospect.belief.will_buy(good));
        const double score = quantity * margin - planner.travel_cost(prospect);
        if (quantity >= least_lot && score > best.score) best = {&prospect, good, quantity, price, score};
    }
    return best;
}

// Goods in falling order of how much they matter, leaving out those that do not.
template <class Weigh>
std::vector<Good> ranked(Weigh weigh) {
    std::vector<std::pair<double, Good>> weighed;
    weighed.reserve(cargo_goods.size());
    for (const Good good : cargo_goods) {
        const double weight = weigh(good);
        if (weight > 0) weighed.emplace_back(-weight, good);
    }
    std::ranges::sort(weighed);
    std::vector<Good> goods(weighed.size());
    std::ranges::transform(weighed, goods.begin(), &std::pair<double, Good>::second);
    return goods;
}

void export_surplus(Planner& planner) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    const auto surplus = [&](Good good) {
        if (home.stock[good] <= rules.market.export_above * home.target[good] || planner.deals_in(good))
            return 0.0;
        return lesser(lesser(home.stock[good] - home.target[good], for_sale(rules, home, good)),
                      most_of_one_good(planner));
    };
    std::uint32_t cargoes = 0;
    for (const Good good : ranked([&](Good of) { return surplus(of) * rules.goods[of].base_price; })) {
        if (cargoes == rules.voyages.most_cargoes || planner.room_out < least_lot) return;
        const Offer best = best_market(planner, good, lesser(surplus(good), planner.room_out));
        if (best.prospect == nullptr) continue;
        ++cargoes;
        planner.add_deal(*best.prospect, good, Side::sell, Reason::export_surplus, best.quantity, best.price);
        planner.profit += best.quantity * (best.price - home.price[good]);
        planner.decide(Reason::export_surplus, *best.prospect, {Figure::distance, best.prospect->from_home});
    }
}

// The younger children of a full island will try a ruin.
void settle_ruin(Planner& planner) {
    const auto& rules = planner.rules.population;
    const Port& home = planner.home;
    if (planner.room_out < rules.migrant_batch || rules.migrant_batch <= 0 ||
        home.prosperity < rules.draw_above ||
        home.population < greater(0.85 * home.capacity, 8 * rules.migrant_batch) ||
        !planner.dice.chance(planner.rules.building.settling_odds * planner.ship.captain.wanderlust))
        return;
    Prospect* nearest = nullptr;
    for (Prospect& prospect : planner.prospects) {
        if (prospect.belief.ruin() && planner.may_call(prospect) &&
            (nearest == nullptr || prospect.detour < nearest->detour))
            nearest = &prospect;
    }
    if (nearest != nullptr) planner.carry_people(*nearest, Reason::settle_ruin);
}

// The wretched will go anywhere better. Anyone else goes only if the ship is bound somewhere much better
// anyway.
void carry_migrants(Planner& planner) {
    const auto& rules = planner.rules.population;
    const Port& home = planner.home;
    if (planner.migrants > 0 || planner.room_out < rules.migrant_batch ||
        home.population < 4 * rules.migrant_batch + rules.least_people)
        return;
    const bool pushed = home.famine || home.prosperity < rules.leave_below || home.population > home.capacity;
    Prospect* best = nullptr;
    double best_prosperity = greater(home.prosperity + rules.migration_gap, pushed ? 0 : rules.draw_above);
    for (Prospect& prospect : planner.prospects) {
        if (!(pushed ? planner.may_call(prospect) : prospect.is_stop)) continue;
        const Belief& belief = prospect.belief;
        if (belief.prosperity() < best_prosperity || belief.food_days() < rules.secure_food_days ||
            belief.crowding() > 0.85 || belief.ruin())
            continue;
        best = &prospect;
        best_prosperity = belief.prosperity();
    }
    if (best != nullptr && rules.migrant_batch > 0) planner.carry_people(*best, Reason::carry_migrants);
}

void shop_for(Planner& planner, Good good, Reason reason) {
    const auto& rules = planner.rules;
    const Port& home = planner.home;
    const double most =
        lesser(lesser(home.target[good] - home.stock[good] - home.inbound[good], planner.room_back),
               most_of_one_good(planner));
    const double means = lesser(planner.budget, purse_for(rules, home, good));
    if (most < least_lot || means <= 0) return;
    const double reward = reason == Reason::fill_contract ? rules.market.contract_reward : 0;
    Offer best;
    for (Prospect& prospect : planner.prospects) {
        if (!planner.may_call(prospect)) continue;
        const double price = prospect.belief.price(good) * (1 + rules.market.spread);
        const double margin = home.price[good] + reward - price - prospect.peril;
        if (most * margin - planner.travel_cost(prospect) <= best.score) continue;
        const double quantity = lesser(lesser(most, means / price), prospect.belief.will_sell(good));
        const double score = quantity * margin - planner.travel_cost(prospect);
        if (quantity >= least_lot && score > best.score) best = {&prospect, good, quantity, price, score};
    }
    if (best.prospect == nullptr) return;
    planner.add_deal(*best.prospect, good, Side::buy, reason, best.quantity, best.price);
    planner.profit += best.quantity * (home.price[good] + reward - best.price);
    planner.decide(reason, *best.prospect, {Figure::distance, best.prospect->from_home});
}

void fill_contract(Planner& planner) {
    const auto& contract = planner.home.contract;
    if (contract && !planner.deals_in(contract->good))
        shop_for(planner, contract->good, Reason::fill_contract);
}

void backhaul(Planner& planner) {
    const Port& home = planner.home;
    const auto shortage = [&](Good good) {
        if (home.target[good] <= 0 || planner.deals_in(good)) return 0.0;
        return planner.rules.market.import_below -
               (home.stock[good] + home.inbound[good]) / home.target[good];
    };
    for (const Good good : ranked(shortage)) shop_for(planner, good, Reason::backhaul);
}

void import_luxuries(Planner& planner) {
    if (planner.budget > planner.rules.voyages.luxury_budget && !planner.deals_in(Good::luxuries)) {
        shop_for(planner, Good::luxuries, Reason::import_luxuries);
    }
}

double least_profit(const Planner& planner) {
    return planner.rules.voyages.least_profit * (1 + 9 * planner.ship.captain.greed);
}

void reject_poor_trade(Planner& planner) {
    const bool pure_trade = std::ranges::all_of(planner.voyage.stops, [](const Stop& stop) {
        return !stop.lands_migrants &&
               (stop.reason == Reason::export_surplus || stop.reason == Reason::backhaul ||
                stop.reason == Reason::import_luxuries);
    });
    if (pure_trade && !planner.voyage.stops.empty() && planner.profit < least_profit(planner))
        planner.start_over();
}

void scout(Planner& planner) {
    const auto& rules = planner.rules;
    if (!planner.voyage.stops.empty() ||
        !planner.dice.chance(rules.voyages.scouting * planner.ship.captain.wanderlust))
        return;
    Offer best;
    for (Prospect& prospect : planner.prospects) {
        const Tick priced = prospect.belief.priced();
        const double ignorance =
            priced < 0 ? 1 : clamp01(in_days(planner.now - priced) / rules.knowledge.price_fade_days);
        const double score = ignorance * planner.dice.between(0.5, 1) /
                             (rules.voyages.range + prospect.from_home) / (1 + prospect.peril);
        if (score > best.score) best = {.prospect = &prospect, .score = score};
    }
    if (best.prospect == nullptr) return;
    planner.call_at(*best.prospect, Reason::scout);
    planner.decide(Reason::scout, *best.prospect, {Figure::distance, best.prospect->from_home});
}

// Earn before spending, and empty the hold before filling it.
void order_stops(Planner& planner) {
    Voyage& voyage = planner.voyage;
    const auto bought = [&](const Stop& stop) {
        double net = 0;
        for (const Deal& deal : voyage.deals) {
            if (deal.port == stop.port) net += deal.side == Side::buy ? deal.quantity : -deal.quantity;
        }
        return std::pair{net, stop.port};
    };
    std::ranges::sort(voyage.stops, {}, bought);
}

// Unlike the other ladders, every rung has its turn, each with what the ones above it have left.
constexpr std::array voyage_ladder{fetch_food,     carry_aid,     supply_ally,     carry_dispatch,
                                   send_for_hull,  fill_contract, export_surplus,  settle_ruin,
                                   carry_migrants, backhaul,      import_luxuries, reject_poor_trade,
                                   scout,          order_stops};

}  // namespace

void plan_voyage(Planner& planner) {
    for (const auto& rung : voyage_ladder) rung(planner);
    Decision& plan = planner.voyage.plan;
    if (planner.voyage.stops.empty()) plan = {Reason::nothing_worth_sailing_for};
    plan.weighed[1] = {Figure::expected_profit, planner.profit};
    plan.weighed[2] = {Figure::least_profit, least_profit(planner)};
}

}  // namespace spindrift::sim
