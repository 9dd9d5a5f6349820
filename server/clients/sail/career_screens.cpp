#include "server/clients/sail/career_screens.hpp"

#include "server/clients/sail/fields.hpp"
#include "server/clients/sail/screens.hpp"
#include "server/clients/sail/terminal.hpp"
#include "server/clients/sail/words.hpp"

namespace spindrift::sail {
namespace {

std::string why_not(const Json& offer) {
    return offer.at("refusal").is_null() ? "" : " " + text(offer.at("refusal"), "message");
}

std::string lots_in(const Json& lots, std::string_view before) {
    std::string told;
    for (const Json& lot : lots)
        told += fmt::format("{}{} {}", before, figure(lot, "quantity"), spoken(lot.at("good")));
    return told;
}

void show_purse(const Json& helm) {
    say(fmt::format("Purse {:.2f} gold.", figure(helm.at("ship"), "gold")));
}

}  // namespace

void show_standing_orders(const Json& helm) {
    const Json& orders = helm.at("player").at("standing_orders");
    say(fmt::format("The mate's boldness is {:g}, of 1.", figure(orders, "boldness")));
    say(orders.at("bank_above").is_null()
            ? "She banks nothing."
            : fmt::format("She banks what is over {:g} gold.", figure(orders, "bank_above")));
    say(orders.at("lay_up_days").is_null()
            ? "She never lays up."
            : fmt::format("She lays up after {:g} days{}.", figure(orders, "lay_up_days"),
                          orders.at("make_good") ? ", or later if she has a loss to make good" : ""));
    say(orders.at("keep_prizes") ? "Prizes join your fleet." : "Prizes are not kept.");
}

void show_absence(const Json& helm) {
    const Json& absence = helm.at("absence");
    if (absence.is_null()) return say("You have not been away.");
    say(fmt::format("Days away: {:g}. Calls: {:g}. Ships lost: {:g}.", figure(absence, "days"),
                    figure(absence, "calls"), figure(absence, "ships_lost")));
    for (const Json& incident : absence.at("incidents")) say(dated(incident));
    constexpr std::string_view row = "{:<28}{:>12.2f}";
    say(fmt::format(row, "Gold when you left", figure(absence, "opening_gold")));
    for (const Json& line : absence.at("lines"))
        say(fmt::format(row, text(line, "label"), figure(line, "gold")));
    say(fmt::format(row, "Gold on your return", figure(absence, "closing_gold")));
}

void show_yard(const Json& helm) {
    const Json& yard = helm.at("port").at("yard");
    if (yard.is_null()) return say("There is no shipyard here.");
    for (const Json& hull : yard.at("hulls")) {
        say(fmt::format("A {}, with a hold of {:g} and {:g} guns: {:.0f} gold.{}", text(hull, "hull_class"),
                        figure(hull, "hold"), figure(hull, "guns"), figure(hull, "price"), why_not(hull)));
    }
    say(fmt::format("Your own hull counts for {:.0f} gold.", figure(yard, "trade_in")));
    for (const Json& refit : yard.at("refits")) {
        say(fmt::format("Better {}, now at {:g} of {:g}: {:.0f} gold.{}", text(refit, "improvement"),
                        figure(refit, "level"), figure(refit, "most"), figure(refit, "price"),
                        why_not(refit)));
    }
}

void show_bank(const Json& helm) {
    const Json& bank = helm.at("port").at("bank");
    say(fmt::format("At {} you have {:.2f} gold on deposit, owe {:.2f}, and may borrow {:.2f}.",
                    name_of(helm.at("port")), figure(bank, "deposit"), figure(bank, "loan"),
                    figure(bank, "most_to_borrow")));
    if (const Json& cover = helm.at("ship").at("cover"); !cover.is_null()) {
        say(fmt::format("Your hull is insured for {:g} gold, for {:g} days more.", figure(cover, "gold"),
                        figure(cover, "days_left")));
    } else if (figure(bank, "cover") > 0) {
        say(fmt::format("It would insure your hull for {:g} gold, at {:.2f}.", figure(bank, "cover"),
                        figure(bank, "premium")));
    }
    show_purse(helm);
}

void show_warehouse(const Json& helm) {
    const Json& warehouse = helm.at("port").at("warehouse");
    say(fmt::format("You have room here for {:g}{}. More costs {:g} gold.", figure(warehouse, "room"),
                    lots_in(warehouse.at("goods"), ", with "), figure(warehouse, "price")));
}

void show_shares(const Json& helm) {
    constexpr std::string_view row = "{:<12}{:>14}{:>10}{:>9}{:>9}{:>7}";
    say(fmt::format(row, "Workshop", "Profit a day", "For sale", "Buy at", "Sell at", "Yours"));
    for (const Json& shop : helm.at("port").at("workshops")) {
        say(fmt::format(row, spoken(shop.at("good")), figure(shop, "profit"), figure(shop, "for_sale"),
                        figure(shop, "ask"), figure(shop, "bid"), figure(shop, "held")));
    }
    show_purse(helm);
}

void show_fleet(const Json& helm) {
    if (helm.at("fleet").empty()) return say("You have no fleet.");
    int number = 0;
    for (const Json& ship : helm.at("fleet")) {
        say(fmt::format("{}. {}, a {} with {:.2f} gold. {}", ++number, name_of(ship),
                        text(ship, "hull_class"), figure(ship, "gold"), text(ship, "activity")));
        for (const Json& stop : ship.at("route"))
            say("   " + name_of(stop.at("port")) + lots_in(stop.at("sell"), ", sell ") +
                lots_in(stop.at("buy"), ", buy "));
    }
}

void show_offices(const Json& helm) {
    const Json& player = helm.at("player");
    const Json& held = player.at("office");
    say(held.is_null()
            ? "You hold no office."
            : fmt::format("You hold the {} at {}.", text(held, "office"), name_of(held.at("port"))));
    for (const Json& name : player.at("names"))
        say(fmt::format("Your name with {}: {:g}.", name_of(name.at("realm")), figure(name, "name")));
    if (helm.at("port").is_null()) return;
    for (const Json& offer : helm.at("port").at("offices"))
        say(fmt::format("A {}: {:g} gold.{}", text(offer, "office"), figure(offer, "price"), why_not(offer)));
}

void show_holdings(const Json& helm) {
    say(fmt::format("You are worth {:.2f} gold.", figure(helm.at("player"), "worth")));
    for (const Json& holding : helm.at("holdings")) {
        std::string told = fmt::format("{}: {:.2f} on deposit, {:.2f} owed{}", name_of(holding.at("port")),
                                       figure(holding, "deposit"), figure(holding, "loan"),
                                       lots_in(holding.at("goods"), ", "));
        for (const Json& shares : holding.at("shares"))
            told +=
                fmt::format(", {:g}% of its {} workshop", figure(shares, "held"), spoken(shares.at("good")));
        say(told + ".");
    }
}

void show_leaders(const Json& leaderboard) {
    for (const Json& row : leaderboard.at("items"))
        say(fmt::format("{:>3g}  {:<34}{:>12.0f}", figure(row, "rank"), name_of(row), figure(row, "score")));
}

}  // namespace spindrift::sail
