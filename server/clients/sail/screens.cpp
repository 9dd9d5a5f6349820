#include "server/clients/sail/screens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "server/clients/sail/fields.hpp"
#include "server/clients/sail/terminal.hpp"
#include "server/clients/sail/words.hpp"

namespace spindrift::sail {
namespace {

// A server from before realms names none.
std::string flag_of(const Json& holder) {
    const Json realm = holder.value("colours", Json());
    return realm.is_null() ? "" : ", under the flag of " + realm.at("name").get<std::string>();
}

double distance_between(const Json& from, const Json& to) {
    return std::hypot(figure(to, "x") - figure(from, "x"), figure(to, "y") - figure(from, "y"));
}

double bearing_between(const Json& from, const Json& to) {
    return std::atan2(figure(to, "x") - figure(from, "x"), figure(from, "y") - figure(to, "y")) * 180 /
           std::numbers::pi;
}

Json cargo_of(const Json& helm, const Json& good) {
    for (const Json& cargo : helm.at("cargo")) {
        if (cargo.at("good") == good) return cargo;
    }
    return {{"quantity", 0}};
}

// Where she has heard that a good fetches the most.
std::string best_market(const Json& helm, const std::string& good) {
    double best = 0;
    std::string where;
    for (const Json& port : helm.at("ports")) {
        const Json& news = port.at("news");
        if (!port.at("refusal").is_null() || news.is_null() || news.at("prices").is_null()) continue;
        const double price = news.at("prices").at(good);
        if (price <= best) continue;
        best = price;
        where = fmt::format("{:.1f} at {}, {:.1f} days ago", price, name_of(port), figure(news, "age_days"));
    }
    return where;
}

void show_contract(std::string_view heading, const Json& contract) {
    if (contract.is_null()) return;
    say(fmt::format("{}: {} for {}, at {} gold a unit over the price, up to {} gold, within {} days.",
                    heading, spoken(contract.at("good")), name_of(contract.at("port")),
                    figure(contract, "reward"), figure(contract, "purse"), figure(contract, "days_left")));
}

std::string news_of(const Json& news) {
    if (news.is_null()) return "no news";
    std::string told = fmt::format("{:.1f} days old", figure(news, "age_days"));
    if (news.at("haven")) told += ", a pirate haven";
    if (news.value("shipyard", false)) told += ", a shipyard";
    if (figure(news, "danger") > 0) told += fmt::format(", danger {:.0f}%", 100 * figure(news, "danger"));
    if (!news.at("contract").is_null()) told += ", a contract for " + spoken(news.at("contract"));
    return told;
}

// None is shown where the port would not deal at it.
std::string price_of(const Json& stall, const char* price, const char* quantity) {
    return figure(stall, quantity) > 0 ? fmt::format("{:.2f}", figure(stall, price)) : "-";
}

}  // namespace

std::string spoken(const Json& name) {
    std::string words = name;
    std::ranges::replace(words, '_', ' ');
    return words;
}

void show_place(const Json& page, const Json& helm) {
    say(text(page, "title"));
    say(text(page, "prose"));
    Words exits;
    for (const Json& exit : page.at("exits")) {
        if (exit.at("open"))
            exits.push_back(spoken(exit.at("direction")) + (exit.at("lane") ? " (lane)" : ""));
    }
    if (!exits.empty()) say(fmt::format("Exits: {}.", fmt::join(exits, ", ")));
    for (const Json& signpost : page.at("signposts")) say("Signpost: " + text(signpost, "text"));
    for (const Json& landmark : page.at("landmarks")) say("Landmark: " + text(landmark, "text"));
    for (const Json& sail : helm.at("sails")) {
        say(fmt::format("Sail: {}, a {} {}, {} u {}{}.", name_of(sail), text(sail, "role"),
                        text(sail, "hull_class"), figure(sail, "distance"),
                        compass_point(figure(sail, "bearing")), flag_of(sail)));
    }
}

void show_incidents(const Json& helm, double since_tick) {
    for (const Json& incident : helm.at("player").at("incidents")) {
        if (figure(incident, "tick") >= since_tick) say(dated(incident));
    }
}

void show_status(const Json& helm) {
    const Json& player = helm.at("player");
    const Json& ship = helm.at("ship");
    if (ship.is_null()) {
        show_incidents(helm, 0);
        return say(fmt::format(R"({} has no ship. Type "log" to read her log, or "again" to start again.)",
                               name_of(player)));
    }
    say(fmt::format("{} of the {} {} {}. {}", name_of(player), text(ship, "role"), text(ship, "hull_class"),
                    name_of(ship), text(ship, "activity")));
    say(fmt::format(
        "Purse {:.2f} gold. Hull {:.0f}%, rig {:.0f}%, morale {:.0f}%. Guns {} of {}. Food for {} days.",
        figure(ship, "gold"), 100 * figure(ship, "hull"), 100 * figure(ship, "rig"),
        100 * figure(ship, "morale"), figure(ship, "guns"), figure(ship, "gun_ports"),
        figure(ship, "food_days")));
    if (helm.contains("guns") && !helm.at("guns").is_null()) say(text(helm.at("guns"), "text"));
    Words cargo;
    for (const Json& lot : helm.at("cargo"))
        cargo.push_back(fmt::format("{} {}", figure(lot, "quantity"), spoken(lot.at("good"))));
    say(fmt::format("Hold {} of {}{}{}.", figure(ship, "hold_used"), figure(ship, "hold"),
                    cargo.empty() ? "" : ": ", fmt::join(cargo, ", ")));
    if (figure(player, "debt") > 0) say(fmt::format("You owe {:.2f} gold.", figure(player, "debt")));
    show_contract("Your contract", helm.at("contract"));
    if (player.at("helm") != "mate") return;
    say(player.value("laid_up", false) ? "She is laid up, until you give an order."
                                       : "The mate has the helm, until you give an order.");
    if (helm.contains("absence")) say(R"(Type "accounts" to read what has happened.)");
}

void show_market(const Json& helm) {
    const Json& port = helm.at("port");
    if (port.is_null()) throw Refused("there is no market at sea: \"ports\" lists those that you know of");
    say(fmt::format("The market at {}. Purse {:.2f} gold.", name_of(port), figure(helm.at("ship"), "gold")));
    constexpr std::string_view row = "{:<15}{:>7}{:>9}{:>9}{:>10}{:>8}  {}";
    say(fmt::format(row, "Good", "Buy at", "Can buy", "Sell at", "Can sell", "Aboard",
                    "Best price heard of"));
    for (const Json& stall : port.at("market")) {
        say(fmt::format(row, spoken(stall.at("good")), price_of(stall, "ask", "for_sale"),
                        figure(stall, "most_to_buy"), price_of(stall, "bid", "wanted"),
                        figure(stall, "most_to_sell"), figure(cargo_of(helm, stall.at("good")), "quantity"),
                        best_market(helm, stall.at("good"))));
    }
    if (const std::string flag = flag_of(port); !flag.empty())
        say(name_of(port) + " lies" + flag.substr(1) + ".");
    show_contract("Contract on offer", port.at("contract"));
}

void show_ports(const Json& helm) {
    const Json& ship = helm.at("ship");
    std::vector<Json> ports = helm.at("ports");
    std::ranges::stable_sort(ports, {}, [&](const Json& port) { return distance_between(ship, port); });
    for (const Json& port : ports) {
        say(fmt::format("{:<24}{:>6.0f} u {:<11} {}", name_of(port), distance_between(ship, port),
                        compass_point(bearing_between(ship, port)), news_of(port.at("news"))));
    }
}

void show_course(const Json& passage) {
    Words legs;
    for (const Json& mark : passage.at("waypoints"))
        legs.push_back(fmt::format("{} u on {:03.0f}°", figure(mark, "distance"), figure(mark, "bearing")));
    if (legs.empty()) return;
    const Json& port = passage.at("port");
    say(fmt::format("Bound for {}: {}.", port.is_null() ? "open water" : name_of(port),
                    fmt::join(legs, ", ")));
}

void show_log(const Json& entries) {
    if (entries.empty()) say("Nothing is written in the log yet.");
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) say(dated(*entry));
}

void show_realms(const Json& realms) {
    if (realms.empty()) say("There are no realms: every port is free.");
    for (const Json& realm : realms) {
        say(fmt::format("{:>3}. The {} of {}: {} people in {} port{}, under the {}.", figure(realm, "rank"),
                        text(realm, "style"), name_of(realm), figure(realm, "people"), figure(realm, "ports"),
                        realm.at("ports") == 1 ? "" : "s", spoken(realm.at("party"))));
    }
}

void show_players(const Json& players) {
    for (const Json& player : players) {
        if (player.at("ship").is_null()) {
            say(name_of(player) + ", ashore with no ship");
            continue;
        }
        say(fmt::format("{}, of the {} {}{}", name_of(player), text(player, "role"),
                        name_of(player.at("ship")), player.at("helm") == "mate" ? " (away)" : ""));
    }
}

}  // namespace spindrift::sail
