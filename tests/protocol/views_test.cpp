#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "protocol/chronicle/telling.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/views/almanac.hpp"
#include "protocol/views/history.hpp"
#include "protocol/views/lists.hpp"
#include "protocol/views/pages.hpp"
#include "protocol/words/reasons.hpp"
#include "protocol/words/telling.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/protocol/grammar.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

// A sea with some history, whose events have not been drained.
const sim::World& lived_in() {
    static const sim::World world = [] {
        sim::World sea = build_world({.seed = 5, .islands = 40});
        while (sea.now() < sim::days(80)) step(sea);
        return sea;
    }();
    return world;
}

sim::World scene(const std::string& scenario) {
    return build_world({.seed = 1, .islands = 8, .scenario = Document{"scenario", scenario}});
}

json page(const std::optional<std::string>& text) {
    return json::parse(text.value_or("null"));
}

json items(const std::string& list) {
    return json::parse(std::string("[").append(list).append("]"));
}

template <class Rows>
json all_rows(Rows rows, const std::string& sort, std::size_t limit) {
    json all = json::array();
    for (std::optional<std::int64_t> cursor = 0; cursor;) {
        const RowsText listing = rows(lived_in(), {limit, *cursor, sort});
        for (const json& row : items(listing.items)) all.push_back(row);
        cursor = listing.next;
    }
    return all;
}

std::string all_that_is_shown(const sim::World& world) {
    std::string shown =
        to_json_text(AlmanacView{world}) + port_rows(world, {}).items + search_names(world, "a", 1000).items;
    for (const sim::Port& port : world.state.ports) {
        shown += port_json(world, port.id.value).value_or("") +
                 port_beliefs_json(world, port.id.value).value_or("");
    }
    return shown;
}

TEST(Views, AThiefLooksJustLikeAnHonestRulerUntilExposed) {
    sim::World honest = scene(R"({"ports": [{"id": 1, "ruler": {"kind": "pirate_lord"}},
                                            {"id": 2, "lawlessness": 0.9}, {"id": 3, "loyalty": 0.1}]})");
    sim::World crooked = honest;
    const auto give = [](sim::World& world, double integrity, double hoard, float graft) {
        for (sim::Port& port : world.state.ports) {
            std::visit([&](auto& ruler) { ruler.hoard = hoard; }, port.ruler);
            if (sim::Magistrate* magistrate = port.magistrate()) magistrate->integrity = integrity;
            port.gold_account.today[sim::Flow::income] = 100 + graft;
            port.gold_account.today[sim::Flow::graft] = -graft;
            port.gold_account.yesterday = port.gold_account.today;
        }
    };
    give(honest, 0.95, 0, 0);
    give(crooked, 0.05, 3456, 25);
    EXPECT_EQ(all_that_is_shown(crooked), all_that_is_shown(honest));

    crooked.state.ports[0].magistrate()->exposed = true;
    const json exposed = page(port_json(crooked, 0));
    EXPECT_EQ(exposed["ruler"]["hoard"], 3456);
    EXPECT_EQ(exposed["ruler"]["traits"]["integrity"], 0.05);
    EXPECT_EQ(exposed["why_gold"]["flows"].back()["flow"], "graft");
}

TEST(Views, AStarvingPortSaysWhatKeepsFoodFromIt) {
    sim::World world = scene(R"({"remove_ships": "all", "ports": [{"id": 0, "stock": {"food": 0}}]})");
    world.state.ports[0].famine = true;
    EXPECT_EQ(page(port_json(world, 0))["fortune"], "starving");
    EXPECT_EQ(page(port_json(world, 0))["summary"],
              "There is no food left. It has no ship to send for more.");
    world.state.ports[0].blockaded_until = world.now() + 1;
    EXPECT_EQ(page(port_json(world, 0))["summary"],
              "There is no food left. Pirates were lately off the harbour. It has no ship to send for more.");
}

TEST(Views, APortBelievesWhatItLastHeardAndNotWhatIsSo) {
    sim::World world = lived_in();
    const json before = page(port_beliefs_json(world, 0))["reports"];
    ASSERT_FALSE(before.empty());
    sim::Port& other = world.state.ports[before[0]["id"].get<std::size_t>()];
    other.price[sim::Good::food] = 999;
    other.ruler = sim::PirateLord{};
    json expected = before;
    expected[0]["truly_haven"] = true;
    EXPECT_EQ(page(port_beliefs_json(world, 0))["reports"], expected);
}

TEST(Views, EveryPageOfALivedInSeaIsJsonInGoodEnglish) {
    const sim::World& world = lived_in();
    for (const sim::Port& port : world.state.ports) {
        const json shown = page(port_json(world, port.id.value));
        EXPECT_EQ(slip_in(shown["summary"].get<std::string>()), "");
        EXPECT_EQ(slip_in(shown["why_food"]["text"].get<std::string>()), "");
    }
    for (const sim::ShipHandle ship : world.derived.by_id) {
        EXPECT_EQ(slip_in(page(ship_json(world, ship.id.value))["activity"]["text"].get<std::string>()), "");
    }
    EXPECT_FALSE(port_json(world, 40));
    EXPECT_FALSE(ship_json(world, UINT32_MAX));
}

TEST(Views, EveryReasonIsGrammaticalWhomeverItConcerns) {
    const sim::World& world = lived_in();
    for (const sim::Reason reason : sim::every<sim::Reason>) {
        for (const sim::PortId port : {sim::PortId{}, sim::PortId{2}}) {
            for (const sim::ShipId ship : {sim::ShipId{}, world.derived.by_id.front().id}) {
                EXPECT_EQ(slip_in(explain(world, {.reason = reason, .port = port, .ship = ship}).text), "");
            }
        }
    }
}

TEST(Views, EveryEventThatReallyHappensFillsOneOfItsOwnHeadlines) {
    ASSERT_GT(lived_in().events.size(), 500U);
    for (const sim::Event& event : lived_in().events) {
        const Slots slots = slots_of(event, "gold");
        const auto fits = [&](const Telling& row) {
            return row.suits(event) && slots.fill(draw(row.headline, lot_of(event)));
        };
        EXPECT_TRUE(std::any_of(tellings().begin(), tellings().end(), fits)) << name_of(event.kind);
    }
}

TEST(Views, TheChronicleKeepsEveryFieldOfAnEvent) {
    for (sim::Event event : lived_in().events) {
        const sim::Event kept = event_of(entry_of(event, 1));
        event.position = kept.position;
        ASSERT_EQ(to_json_text(kept), to_json_text(event));
    }
}

TEST(Views, ALogReadsTheSameWhereverItsPagesBreak) {
    std::vector<Entry> entries;
    for (const sim::Event& event : lived_in().events) {
        if (event.port && event.port->id.value == 0)
            entries.insert(entries.begin(), entry_of(event, std::ssize(entries)));
    }
    const auto log = [](std::span<const Entry> some, std::size_t limit) {
        return json::parse(to_json_text(log_page(subject_of(sim::PortId{0}), some, limit)))["items"];
    };
    const json whole = log(entries, entries.size());
    ASSERT_GT(whole.size(), 4U);
    json paged = json::array();
    for (std::span<const Entry> rest = entries; !rest.empty(); rest = rest.subspan(1)) {
        for (const json& item : log(rest.first(std::min<std::size_t>(2, rest.size())), 1)) {
            paged.push_back(item);
        }
    }
    EXPECT_EQ(paged, whole);
}

TEST(Views, PagesOfAnyOrderAddUpToTheWholeListInThatOrder) {
    for (const auto rows : {port_rows, ship_rows}) {
        const json by_id = all_rows(rows, "", 1000);
        EXPECT_EQ(all_rows(rows, "", 7), by_id);
        for (const auto& column : by_id[0].items()) {
            const std::string& field = column.key();
            json expected = by_id;
            std::stable_sort(expected.begin(), expected.end(),
                             [&](const json& a, const json& b) { return b[field] < a[field]; });
            EXPECT_EQ(all_rows(rows, std::string("-").append(field), 17), expected) << field;
        }
        EXPECT_EQ(rows(lived_in(), {.cursor = INT64_MAX, .sort = "name"}).items, "");
        EXPECT_THROW(rows(lived_in(), {.sort = "hoard"}), BadInput);
    }
}

TEST(Views, AShipLostBetweenTwoPagesMakesTheReaderMissNoOther) {
    sim::World world = lived_in();
    const std::int64_t next = ship_rows(world, {.limit = 3}).next.value_or(0);
    const std::string second = ship_rows(world, {.limit = 3, .cursor = next}).items;
    lose_ship(world, *world.find(world.derived.by_id.front()), {.cause = sim::Cause::foundered});
    commit_roster(world);
    EXPECT_EQ(ship_rows(world, {.limit = 3, .cursor = next}).items, second);
}

TEST(Views, SearchPutsTheClosestNameFirstAndFindsPeople) {
    const sim::World world = scene(R"({"ports": [{"id": 0, "name": "Mazzyx"}, {"id": 1, "name": "Old Zzyx"},
        {"id": 2, "name": "Zzyxholm"}, {"id": 3, "name": "Zzyx"}, {"id": 4, "ruler": {"name": "Ann \"Q\" Zzyx"}}]})");
    json ids = json::array();
    for (const json& match : items(search_names(world, "  zZYX ", 10).items)) ids.push_back(match["id"]);
    EXPECT_EQ(ids, json({3, 2, 1, 4, 0}));
    const std::string& name = world.state.ships[0].name;
    EXPECT_EQ(items(search_names(world, "The " + name, 1).items)[0]["name"], name);
    EXPECT_EQ(search_names(world, " ", 10).items, "");
}

}  // namespace
}  // namespace spindrift::protocol
