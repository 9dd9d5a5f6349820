#include "server/clients/sail/verbs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "server/clients/sail/careers.hpp"
#include "server/clients/sail/screens.hpp"

namespace spindrift::sail {
namespace {

constexpr double cell = 100;  // of the chart, in world units
constexpr std::chrono::milliseconds glance{100};
constexpr int glances_at_a_paused_sea = 10;  // word that it has resumed may be on its way

void drop(Words& words, std::initializer_list<std::string_view> fillers) {
    if (!words.empty() && std::ranges::count(fillers, words.front()) > 0) words.erase(words.begin());
}

void look(Cabin& cabin, Words /*words*/) {
    const Json page = cabin.line.ask({{"type", "look"}});
    show_place(page, cabin.helm());
}

bool is_busy(const Json& helm) {
    const Json& ship = helm.at("ship");
    if (ship.is_null() || helm.at("player").at("helm") == "mate") return false;
    return ship.at("repairing") || (ship.at("state") != "idle" && ship.at("state") != "steering");
}

// Waits for her to finish what she was told, and says where that has left her.
void see_through(Cabin& cabin, Json helm) {
    const double began = helm.at("tick");
    for (int paused_for = 0; is_busy(helm); paused_for = cabin.line.paused() ? paused_for + 1 : 0) {
        if (paused_for == glances_at_a_paused_sea)
            return say("The sea is paused. The order stands: type \"wait\" once it runs.");
        if (cabin.keyboard.interrupts()) return;
        cabin.line.listen(glance);
        helm = cabin.helm();
    }
    if (helm.at("ship").is_null()) return show_status(helm);
    show_incidents(helm, began);
    const Json& passage = helm.at("passage");
    const bool halted =
        !passage.is_null() && !passage.at("halt").is_null() && passage.at("halt") != "ordered";
    say(halted ? passage.at("text").get<std::string>() : helm.at("ship").at("activity").get<std::string>());
    look(cabin, {});
}

// A port by name, or a point as two numbers.
Json destination(Cabin& cabin, Words words) {
    if (words.size() == 2 && number_in(words[0]) && number_in(words[1]))
        return {{"point", {{"x", number_in(words[0]).value_or(0)}, {"y", number_in(words[1]).value_or(0)}}}};
    return {{"port", cabin.port_named(words)}};
}

void go(Cabin& cabin, Words words) {
    drop(words, {"to"});
    if (words.empty()) throw Refused("go where? Give a direction, a port, or a point as x y");
    Words direction = words;
    const double cells = take_number(direction).value_or(1);
    Json intent;
    if (const auto bearing = compass_bearing(direction)) {
        const Json ship = cabin.helm_aboard().at("ship");
        const double radians = *bearing * std::numbers::pi / 180;
        intent["point"] = {{"x", ship.at("x").get<double>() + std::round(std::sin(radians)) * cell * cells},
                           {"y", ship.at("y").get<double>() - std::round(std::cos(radians)) * cell * cells}};
    } else {
        intent = destination(cabin, words);
    }
    intent["kind"] = "sail_to";
    see_through(cabin, cabin.order(intent));
}

void travel(Cabin& cabin, Words words) {
    drop(words, {"to"});
    const Json before = cabin.helm_aboard().at("passage");
    if (words.empty() && before.is_null()) throw Refused("travel where? Give a port, or a point as x y");
    Json intent;
    if (!words.empty()) {
        intent = destination(cabin, words);
    } else if (before.at("port").is_null()) {
        intent["point"] = {{"x", before.at("x")}, {"y", before.at("y")}};
    } else {
        intent["port"] = before.at("port").at("id");
    }
    intent["kind"] = "travel";
    const Json helm = cabin.order(intent);
    if (!helm.at("passage").is_null()) show_course(helm.at("passage"));
    see_through(cabin, helm);
}

double purse_of(const Json& helm) {
    return helm.at("ship").is_null() ? 0 : helm.at("ship").at("gold").get<double>();
}

double debt_of(const Json& helm) {
    return helm.at("player").at("debt");
}

double carried(const Json& helm, const Json& good) {
    for (const Json& lot : helm.at("cargo")) {
        if (lot.at("good") == good) return lot.at("quantity");
    }
    return 0;
}

void deal(Cabin& cabin, Words words, const std::string& kind) {
    const Json before = cabin.helm_aboard();
    if (before.at("port").is_null()) throw Refused("she must be lying in a port");
    Json intent{{"kind", kind}};
    if (const auto quantity = take_number(words)) intent["quantity"] = *quantity;
    std::erase_if(words,
                  [](const std::string& word) { return word == "all" || word == "max" || word == "of"; });
    const bool only_cargo = words.empty() && kind == "sell" && before.at("cargo").size() == 1;
    const Json good =
        named(only_cargo ? before.at("cargo") : before.at("port").at("market"), "good", words, "good")
            .at("good");
    intent["good"] = good;
    const Json after = cabin.order(intent);
    const double repaid = debt_of(before) - debt_of(after);
    say(fmt::format("{} {:g} {} for {:.2f} gold{}. Purse {:.2f} gold.", kind == "buy" ? "Bought" : "Sold",
                    std::abs(carried(after, good) - carried(before, good)), spoken(good),
                    std::abs(purse_of(after) - purse_of(before)) + repaid,
                    repaid > 0 ? fmt::format(", of which {:.2f} went to your debt", repaid) : "",
                    purse_of(after)));
}

// An order with at most one number to it.
void give(Cabin& cabin, const char* kind, Words words = {}, const char* field = "") {
    Json intent{{"kind", kind}};
    if (const auto number = take_amount(words)) intent[field] = *number;
    show_status(cabin.order(intent));
}

void steer(Cabin& cabin, Words words) {
    auto heading = compass_bearing(words);
    if (!heading) heading = take_number(words);
    if (!heading) throw Refused("steer where? Give a direction, or degrees clockwise from north");
    cabin.order({{"kind", "steer"}, {"heading", *heading}});
    say(fmt::format("Steering {:03.0f}°, until you type \"stop\".", *heading));
}

void attack(Cabin& cabin, Words words) {
    drop(words, {"the"});
    Json sails = cabin.helm_aboard().at("sails");
    if (sails.empty()) throw Refused("there is no sail in sight");
    const Json target = words.empty() ? sails.front() : named(sails, "name", words, "ship");
    see_through(cabin, cabin.order({{"kind", "attack"}, {"target", target.at("id")}}));
}

void aim(Cabin& cabin, Words words) {
    drop(words, {"at"});
    const Words marks{"hull", "rig", "usual"};
    const std::string& mark = marks[choose(joined(words), marks, "aim")];
    cabin.order({{"kind", "aim"}, {"at", mark}});
    say("The gunners' aim: " + mark + ".");
}

void read_log(Cabin& cabin, Words words) {
    const auto lines = static_cast<int>(std::clamp(take_number(words).value_or(10), 1.0, 1000.0));
    const Json player = cabin.helm().at("player");
    const Json ship = player.at(player.at("ship").is_null() ? "lost_ship" : "ship").at("id");
    show_log(cabin.line.ask({{"type", "logbook"}, {"ship", ship}, {"limit", lines}}).at("items"));
}

Json all_of(Cabin& cabin, const char* list) {
    Json request{{"type", list}};
    Json items = Json::array();
    while (true) {
        const Json page = cabin.line.ask(request);
        items.insert(items.end(), page.at("items").begin(), page.at("items").end());
        if (page.at("next").is_null()) return items;
        request["cursor"] = page.at("next");
    }
}

void who(Cabin& cabin, Words /*words*/) {
    show_players(all_of(cabin, "players"));
}

void list_realms(Cabin& cabin, Words /*words*/) {
    std::multimap<int, Json> ranked;
    for (const Json& realm : all_of(cabin, "realms")) ranked.emplace(realm.at("rank").get<int>(), realm);
    Json realms = Json::array();
    for (const auto& [rank, realm] : ranked) realms.push_back(realm);
    show_realms(realms);
}

void help(Cabin& cabin, Words words);

struct Verb {
    std::string_view name;
    std::string_view takes;
    std::string_view does;
    void (*act)(Cabin&, Words);
    bool in_full = false;  // it cannot be undone, so no slip of a finger should do it
};

// An abbreviation means the first that it fits.
// clang-format off
constexpr auto verbs = std::to_array<Verb>({
    {"look", "", "The pilot book's page for these waters, and the sails in sight", look},
    {"go", "DIRECTION [CELLS] | PORT | X Y", "Sail straight there; n, ne, e and so on work alone", go},
    {"travel", "[PORT | X Y]", "Follow the lanes, halting for trouble; alone, it resumes", travel},
    {"market", "", "Prices here, and the best that you have heard of", [](Cabin& cabin, Words) { show_market(cabin.helm_aboard()); }},
    {"buy", "[AMOUNT] GOOD", "With no amount, all that you can", [](Cabin& cabin, Words words) { deal(cabin, std::move(words), "buy"); }},
    {"sell", "[AMOUNT] GOOD", "With no amount, all that they will take", [](Cabin& cabin, Words words) { deal(cabin, std::move(words), "sell"); }},
    {"log", "[LINES]", "Your ship's log", read_log},
    {"who", "", "The players", who},
    {"help", "", "This list", help},
    {"status", "", "Your ship, purse and cargo", [](Cabin& cabin, Words) { show_status(cabin.helm()); }},
    {"ports", "", "The ports that you know of, nearest first", [](Cabin& cabin, Words) { show_ports(cabin.helm_aboard()); }},
    {"wait", "", "Until she has done what she was told", [](Cabin& cabin, Words) { see_through(cabin, cabin.helm()); }},
    {"steer", "DIRECTION | DEGREES", "Hold a course", steer},
    {"stop", "", "Take in all sail", [](Cabin& cabin, Words) { show_status(cabin.order({{"kind", "steer"}, {"sail", 0}})); }},
    {"provision", "[DAYS]", "Buy stores", [](Cabin& cabin, Words words) { give(cabin, "provision", std::move(words), "days"); }},
    {"repair", "", "At the yard, or as best you can at sea", [](Cabin& cabin, Words) { see_through(cabin, cabin.order({{"kind", "repair"}})); }},
    {"arm", "[GUNS]", "Mount guns, up to so many in all", [](Cabin& cabin, Words words) { give(cabin, "arm", std::move(words), "guns"); }},
    {"contract", "", "Take the contract on offer here", [](Cabin& cabin, Words) { give(cabin, "take_contract"); }},
    {"marque", "", "Take a letter of marque against this realm's enemies", [](Cabin& cabin, Words) { give(cabin, "take_marque"); }},
    {"commission", "", "Become this port's privateer", [](Cabin& cabin, Words) { give(cabin, "take_commission"); }},
    {"attack", "[SHIP]", "Alone, the nearest enemy", attack},
    {"aim", "hull | rig | usual", "Lay the guns", aim},
    {"break", "", "Break off, and run", [](Cabin& cabin, Words) { see_through(cabin, cabin.order({{"kind", "break_off"}})); }},
    {"strike", "", "Surrender to a pirate", [](Cabin& cabin, Words) { give(cabin, "strike"); }, true},
    {"pirate", "", "Raise the black flag", [](Cabin& cabin, Words) { give(cabin, "raise_black_flag"); }, true},
    {"mate", "", "Give the mate the helm", [](Cabin& cabin, Words) { give(cabin, "hand_over"); }},
    {"again", "", "Start again on a loan, once your ship or purse is lost", [](Cabin& cabin, Words) { give(cabin, "start_again"); }},
    {"quit", "", "Leave; your token brings you back", [](Cabin& cabin, Words) { cabin.done = true; }},
    {"realms", "", "The realms of the sea, by rank", list_realms},
    {"layup", "", "Lay up in port, where nothing befalls her", [](Cabin& cabin, Words) { give(cabin, "lay_up"); }},
    {"orders", "[ORDER VALUE]", "The mate's: boldness 0.3, bank 500, layup never, makegood no, prizes yes", standing_orders},
    {"accounts", "", "What happened while you were away", read_accounts},
    {"yard", "[buy | add HULL | refit PART]", "Move into a new hull, add one to your fleet, or refit", visit_yard},
    {"bank", "[BUSINESS [GOLD]]", "Deposit, withdraw, borrow, repay or insure", visit_bank},
    {"warehouse", "[BUSINESS]", "Buy; or store or load [AMOUNT] GOOD", visit_warehouse},
    {"shares", "[buy | sell [N] TRADE]", "In the workshops here", deal_in_shares},
    {"fleet", "[ORDER NUMBER ...]", "Board, insure, sell, purse GOLD, or route PORT buy 20 ale then PORT sell 20 ale", order_fleet},
    {"office", "[BUSINESS]", "Take OFFICE, agenda AGENDA, or resign", seek_office},
    {"holdings", "", "What you have in each port", list_holdings},
    {"leaders", "[MERIT] [DAYS]", "By worth, fame or infamy", list_leaders},
});
// clang-format on

void help(Cabin& /*cabin*/, Words /*words*/) {
    for (const Verb& verb : verbs)
        say(fmt::format("{:<36}{}", fmt::format("{} {}", verb.name, verb.takes), verb.does));
    say("Commands, goods and names may be in any case and cut short, but for strike and pirate.");
}

}  // namespace

Json Cabin::order(const Json& intent) {
    line.ask({{"type", "intent"}, {"intent", intent}});
    return helm();
}

Json Cabin::helm_aboard() {
    Json seen = helm();
    if (seen.at("ship").is_null()) throw Refused("you have lost your ship: type \"again\" to start again");
    return seen;
}

Json Cabin::port_named(const Words& words) {
    const Json found = line.ask({{"type", "find_ports"}, {"name", joined(words)}}).at("items");
    return named(found.empty() ? helm().at("ports") : found, "name", words, "port").at("id");
}

Json named(const Json& items, const char* key, const Words& words, std::string_view what) {
    Words names;
    for (const Json& item : items) names.push_back(spoken(item.at(key)));
    return items.at(choose(joined(words), names, what));
}

std::optional<double> take_amount(Words& words) {
    const auto number = take_number(words);
    // Passed over, "1,5" would order the default amount.
    if (!number && joined(words).find_first_of("0123456789") != std::string::npos)
        throw Refused(fmt::format(R"("{}" is no number: write it as 12 or 1.5)", joined(words)));
    return number;
}

void obey(Cabin& cabin, Words words) {
    if (compass_bearing(words)) return go(cabin, words);
    const std::string typed = words.front() == "?"      ? "help"
                              : words.front() == "exit" ? "quit"
                                                        : words.front();
    words.erase(words.begin());
    const auto* verb = std::ranges::find_if(verbs, [&](const Verb& known) {
        return known.in_full ? known.name == typed : known.name.starts_with(typed);
    });
    if (verb == verbs.end()) throw Refused(fmt::format(R"("{}" is no command: "help" lists them)", typed));
    verb->act(cabin, std::move(words));
}

}  // namespace spindrift::sail
