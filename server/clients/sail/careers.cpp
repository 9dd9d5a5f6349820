#include "server/clients/sail/careers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/clients/sail/career_screens.hpp"
#include "server/clients/sail/screens.hpp"

namespace spindrift::sail {
namespace {

// Takes the first word, which must pick out one of the choices.
std::string take_choice(Words& words, const Words& choices, std::string_view what) {
    const std::string typed = words.empty() ? "" : words.front();
    if (!words.empty()) words.erase(words.begin());
    return choices[choose(typed, choices, what)];
}

Json helm_at_quay(Cabin& cabin) {
    Json helm = cabin.helm_aboard();
    if (helm.at("port").is_null()) throw Refused("she must be lying in a port");
    return helm;
}

// Such as "wrenholm sell 20 wood buy 10 ale".
Json stop_of(Cabin& cabin, Words words) {
    const auto is_deal = [](const std::string& word) { return word == "buy" || word == "sell"; };
    auto deal = std::ranges::find_if(words, is_deal);
    Json stop{{"port", cabin.port_named({words.begin(), deal})}};
    while (deal != words.end()) {
        const auto next = std::find_if(deal + 1, words.end(), is_deal);
        Words lot(deal + 1, next);
        const auto quantity = take_number(lot);
        if (!quantity) throw Refused("a route needs amounts, such as \"buy 20 wood\"");
        std::string good = joined(lot);
        std::ranges::replace(good, ' ', '_');
        stop[*deal].push_back({{"good", good}, {"quantity", *quantity}});
        deal = next;
    }
    return stop;
}

Json route_of(Cabin& cabin, const Words& words) {
    Json stops = Json::array();
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find(first, words.end(), "then");
        stops.push_back(stop_of(cabin, {first, last}));
        first = last == words.end() ? last : last + 1;
    }
    return stops;
}

}  // namespace

void standing_orders(Cabin& cabin, Words words) {
    if (words.empty()) return show_standing_orders(cabin.helm());
    const std::string what = take_choice(words, {"boldness", "bank", "layup", "makegood", "prizes"}, "order");
    Json intent{{"kind", "set_standing_orders"}};
    if (what == "makegood" || what == "prizes") {
        intent[what == "prizes" ? "keep_prizes" : "make_good"] =
            take_choice(words, {"yes", "no"}, "answer") == "yes";
    } else {
        const auto figure = joined(words) == "never" ? -1 : take_amount(words);
        if (!figure) throw Refused("give a number, or \"never\"");
        intent[what == "bank" ? "bank_above" : what == "layup" ? "lay_up_days" : "boldness"] = *figure;
    }
    show_standing_orders(cabin.order(intent));
}

void read_accounts(Cabin& cabin, Words /*words*/) {
    show_absence(cabin.helm());
}

void visit_yard(Cabin& cabin, Words words) {
    if (words.empty()) return show_yard(helm_at_quay(cabin));
    const std::string deed = take_choice(words, {"buy", "add", "refit"}, "business");
    if (deed == "refit") {
        const std::string improvement = take_choice(words, {"sails", "guns", "sheathing"}, "refit");
        return show_yard(cabin.order({{"kind", "refit"}, {"improvement", improvement}}));
    }
    const std::string hull = take_choice(words, {"sloop", "brig", "galleon"}, "hull");
    const Json helm = cabin.order({{"kind", "buy_hull"}, {"hull_class", hull}, {"for_fleet", deed == "add"}});
    deed == "add" ? show_fleet(helm) : show_status(helm);
}

void visit_bank(Cabin& cabin, Words words) {
    if (words.empty()) return show_bank(helm_at_quay(cabin));
    Json intent{
        {"kind", take_choice(words, {"deposit", "withdraw", "borrow", "repay", "insure"}, "business")}};
    if (const auto gold = take_amount(words)) intent["gold"] = *gold;
    show_bank(cabin.order(intent));
}

void visit_warehouse(Cabin& cabin, Words words) {
    const Json helm = helm_at_quay(cabin);
    if (words.empty()) return show_warehouse(helm);
    const std::string deed = take_choice(words, {"buy", "store", "load"}, "business");
    if (deed == "buy") return show_warehouse(cabin.order({{"kind", "buy_warehouse"}}));
    Json intent{{"kind", deed}};
    if (const auto quantity = take_amount(words)) intent["quantity"] = *quantity;
    intent["good"] = named(helm.at("port").at("market"), "good", words, "good").at("good");
    show_warehouse(cabin.order(intent));
}

void deal_in_shares(Cabin& cabin, Words words) {
    const Json helm = helm_at_quay(cabin);
    if (words.empty()) return show_shares(helm);
    const std::string deed = take_choice(words, {"buy", "sell"}, "business");
    const auto shares = static_cast<int>(std::clamp(take_amount(words).value_or(1), 0.0, 100.0));
    const Json good = named(helm.at("port").at("workshops"), "good", words, "workshop").at("good");
    show_shares(cabin.order({{"kind", deed + "_shares"}, {"good", good}, {"shares", shares}}));
}

void order_fleet(Cabin& cabin, Words words) {
    const Json helm = cabin.helm();
    if (words.empty()) return show_fleet(helm);
    const std::string deed = take_choice(words, {"route", "purse", "board", "insure", "sell"}, "order");
    const Json& fleet = helm.at("fleet");
    const double place = words.empty() ? 0 : number_in(words.front()).value_or(0);
    if (place < 1 || place > static_cast<double>(fleet.size()))
        throw Refused("give her number, as \"fleet\" lists it");
    words.erase(words.begin());
    const Json& consort = fleet.at(static_cast<std::size_t>(place) - 1);
    Json intent{{"kind", deed == "board"  ? "shift_flag"
                         : deed == "sell" ? "sell_hull"
                                          : "insure"},
                {"consort", consort.at("id")}};
    if (deed == "route") {
        intent.update(
            {{"kind", "set_route"}, {"stops", route_of(cabin, words)}, {"purse", consort.at("purse")}});
    } else if (deed == "purse") {
        Json stops = consort.at("route");
        for (Json& stop : stops) stop["port"] = Json(stop.at("port").at("id"));
        intent.update({{"kind", "set_route"}, {"stops", stops}, {"purse", take_amount(words).value_or(0)}});
    }
    show_fleet(cabin.order(intent));
}

void seek_office(Cabin& cabin, Words words) {
    if (words.empty()) return show_offices(cabin.helm());
    const std::string deed = take_choice(words, {"take", "agenda", "resign"}, "business");
    Json intent{{"kind", "leave_office"}};
    if (deed == "take") {
        intent = {{"kind", "take_office"},
                  {"office", take_choice(words, {"commission", "magistracy", "haven", "throne"}, "office")}};
    } else if (deed == "agenda") {
        const Json held = cabin.helm().at("player").at("office");
        const bool lord = !held.is_null() && held.at("office") == "haven";
        intent = {{"kind", "set_agenda"}, {lord ? "war_agenda" : "agenda", joined(words)}};
    }
    show_offices(cabin.order(intent));
}

void list_holdings(Cabin& cabin, Words /*words*/) {
    show_holdings(cabin.helm());
}

void list_leaders(Cabin& cabin, Words words) {
    Json request{{"type", "leaderboard"}, {"limit", 20}};
    if (const auto days = take_amount(words)) request["days"] = static_cast<int>(std::clamp(*days, 0.0, 1e6));
    if (!words.empty()) request["by"] = take_choice(words, {"worth", "fame", "infamy"}, "merit");
    show_leaders(cabin.line.ask(request));
}

}  // namespace spindrift::sail
