#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "protocol/chronicle/telling.hpp"
#include "protocol/files/origin.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/subjects/rows.hpp"
#include "protocol/subjects/search.hpp"
#include "protocol/views/almanac.hpp"
#include "protocol/views/beliefs.hpp"
#include "protocol/views/history.hpp"
#include "protocol/words/reasons.hpp"
#include "protocol/words/telling.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/protocol/grammar.hpp"
#include "tests/protocol/pages.hpp"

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

json beliefs(const sim::World& world, sim::PortId port) {
    return json_of(value_of(beliefs_of(world, subject_type(sim::SubjectKind::port), port.value).value()));
}

json rows_of(const sim::World& world, sim::SubjectKind kind, const ListQuery& query) {
    return json_of(list_rows(world, subject_type(kind), query).value());
}

json matches(const sim::World& world, const std::string& text, std::size_t limit) {
    return json_of(value_of(Listing<MatchView>{search_names(world, text, limit)}))["items"];
}

json all_rows(sim::SubjectKind kind, const std::string& sort, std::size_t limit) {
    json all = json::array();
    for (json cursor = "0"; !cursor.is_null();) {
        const json listing = rows_of(lived_in(), kind, {limit, std::stoll(cursor.get<std::string>()), sort});
        for (const json& row : listing["items"]) all.push_back(row);
        cursor = listing["next"];
    }
    return all;
}

json all_that_is_shown(const sim::World& world) {
    json shown{to_json_text(AlmanacView{world}), rows_of(world, sim::SubjectKind::port, {}),
               matches(world, "a", 1000)};
    for (const sim::Port& port : world.state.ports) {
        if (port.wild) continue;
        shown.push_back(page_of(world, port.id));
        shown.push_back(beliefs(world, port.id));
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
    const json exposed = page_of(crooked, sim::PortId{0});
    EXPECT_EQ(exposed["ruler"]["hoard"], 3456);
    EXPECT_EQ(exposed["ruler"]["traits"]["integrity"], 0.05);
    EXPECT_EQ(exposed["why_gold"]["flows"].back()["flow"], "graft");
}

TEST(Views, AStarvingPortSaysWhatKeepsFoodFromIt) {
    sim::World world = scene(R"({"remove_ships": "all", "ports": [{"id": 0, "stock": {"food": 0}}]})");
    world.state.ports[0].famine = true;
    EXPECT_EQ(page_of(world, sim::PortId{0})["fortune"], "starving");
    EXPECT_EQ(page_of(world, sim::PortId{0})["summary"],
              "There is no food left. It has no ship to send for more.");
    world.state.ports[0].blockaded_until = world.now() + 1;
    EXPECT_EQ(page_of(world, sim::PortId{0})["summary"],
              "There is no food left. An enemy was lately off the harbour. It has no ship to send for more.");
}

TEST(Views, APortBelievesWhatItLastHeardAndNotWhatIsSo) {
    sim::World world = lived_in();
    const json before = beliefs(world, sim::PortId{0})["reports"];
    ASSERT_FALSE(before.empty());
    sim::Port& other = world.state.ports[before[0]["id"].get<std::size_t>()];
    other.price[sim::Good::food] = 999;
    other.ruler = sim::PirateLord{};
    json expected = before;
    expected[0]["truly_haven"] = true;
    EXPECT_EQ(beliefs(world, sim::PortId{0})["reports"], expected);
}

TEST(Views, EveryPageOfALivedInSeaIsJsonInGoodEnglish) {
    const sim::World& world = lived_in();
    for (const sim::Port& port : world.state.ports) {
        const json shown = page_of(world, port.id);
        ASSERT_EQ(shown.is_null(), port.wild);
        if (port.wild) continue;
        EXPECT_EQ(slip_in(shown["summary"].get<std::string>()), "");
        EXPECT_EQ(slip_in(shown["why_food"]["text"].get<std::string>()), "");
    }
    for (const sim::ShipHandle ship : world.derived.by_id) {
        EXPECT_EQ(slip_in(page_of(world, ship.id)["activity"]["text"].get<std::string>()), "");
    }
    EXPECT_TRUE(page_of(world, sim::PortId{400}).is_null());
    EXPECT_TRUE(page_of(world, sim::ShipId{UINT32_MAX}).is_null());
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
    for (const sim::SubjectKind kind : {sim::SubjectKind::port, sim::SubjectKind::ship}) {
        const json by_id = all_rows(kind, "", 1000);
        EXPECT_EQ(all_rows(kind, "", 7), by_id);
        for (const auto& column : by_id[0].items()) {
            const std::string& field = column.key();
            json expected = by_id;
            std::stable_sort(expected.begin(), expected.end(),
                             [&](const json& a, const json& b) { return b[field] < a[field]; });
            EXPECT_EQ(all_rows(kind, std::string("-").append(field), 17), expected) << field;
        }
        EXPECT_EQ(rows_of(lived_in(), kind, {.cursor = INT64_MAX, .sort = "name"})["items"], json::array());
        EXPECT_THROW(rows_of(lived_in(), kind, {.sort = "hoard"}), BadInput);
    }
}

TEST(Views, AShipLostBetweenTwoPagesMakesTheReaderMissNoOther) {
    sim::World world = lived_in();
    const auto ships = [&](std::int64_t cursor) {
        return rows_of(world, sim::SubjectKind::ship, {.limit = 3, .cursor = cursor});
    };
    const std::int64_t next = std::stoll(ships(0)["next"].get<std::string>());
    const json second = ships(next)["items"];
    lose_ship(world, *world.find(world.derived.by_id.front()), {.cause = sim::Cause::foundered});
    commit_roster(world);
    EXPECT_EQ(ships(next)["items"], second);
}

TEST(Views, SearchPutsTheClosestNameFirstAndFindsPeople) {
    const sim::World world = scene(R"({"ports": [{"id": 0, "name": "Mazzyx"}, {"id": 1, "name": "Old Zzyx"},
        {"id": 2, "name": "Zzyxholm"}, {"id": 3, "name": "Zzyx"}, {"id": 4, "ruler": {"name": "Ann \"Q\" Zzyx"}}]})");
    json ids = json::array();
    for (const json& match : matches(world, "  zZYX ", 10)) ids.push_back(match["id"]);
    EXPECT_EQ(ids, json({3, 2, 1, 4, 0}));
    const std::string& name = world.state.ships[0].name;
    EXPECT_EQ(matches(world, "The " + name, 1)[0]["name"], name);
    EXPECT_EQ(matches(world, " ", 10), json::array());
}

}  // namespace
}  // namespace spindrift::protocol
