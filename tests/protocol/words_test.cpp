#include <gtest/gtest.h>

#include <set>

#include "protocol/chronicle/telling.hpp"
#include "protocol/legends/articles.hpp"
#include "protocol/legends/lives.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/conditions.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/link_view.hpp"
#include "protocol/words/logbook.hpp"
#include "protocol/words/refusals.hpp"
#include "protocol/words/voices.hpp"
#include "sim/state/intent.hpp"
#include "tests/protocol/grammar.hpp"

namespace spindrift::protocol {
namespace {

using sim::Cause;
using sim::Event;
using sim::EventKind;
using sim::Keeper;
using sim::Office;
using sim::Part;

// An event with every fact, whether or not its kind has a use for it.
Event full_event(EventKind kind, Cause cause = Cause::none) {
    return {.kind = kind,
            .port = {{{3}, "Wrenholm", {{1}, "Ada Falk", Office::magistrate}}},
            .other_port = {{{4}, "Oravia", {{2}, "Piet Dray", Office::magistrate}}},
            .ship = {{{7}, "Bold Otter", {{3}, "Ines Keel", Office::captain}}},
            .other_ship = {{{8}, "Amber Hind", {{4}, "Silas Hask", Office::captain}}},
            .former = {{{5}, "Edda Moray", Office::captain}},
            .cause = cause,
            .good = sim::Good::precious_metal,
            .amount = 3,
            .gold = 1250,
            .subject = "winter",
            .others = {
                {Part::storm, subject_of(sim::StormId{2}), "Agnes"},
                {Part::war, subject_of(sim::WarId{1}), "War of Wrenholm"},
                {Part::crisis, subject_of(sim::CrisisId{1}), "Wrenholm Crisis"},

                {Part::realm, subject_of(sim::RealmId{1}), "Avalon", {{{6}, "Orla Venn", Office::sovereign}}},
                {Part::other_realm,
                 subject_of(sim::RealmId{2}),
                 "Lyonesse",
                 {{{7}, "Bram Toll", Office::sovereign}}}}};
}

// The full event, then that with each fact missing or singular in turn.
std::vector<Event> variations(const Telling& telling) {
    std::vector<Event> events(13, full_event(telling.kind, telling.cause));
    events[1].port.reset();
    events[2].other_port.reset();
    events[3].ship.reset();
    events[4].other_ship.reset();
    events[5].former.reset();
    events[6].good.reset();
    events[7].subject = "locust swarms";
    events[8].amount = 0;
    events[9].gold = 0.2;
    events[10].amount = events[10].gold = 1;
    events[11] = {.kind = telling.kind, .cause = telling.cause};
    events[12].others.clear();
    return events;
}

Keeper keeper_with(const Voice& voice) {
    for (std::uint32_t id = 100;; ++id) {
        for (const Office office : {Office::captain, Office::pirate_captain}) {
            Keeper keeper{{id}, "Marit Lacey", office};
            if (&voice_of(keeper) == &voice) return keeper;
        }
    }
}

Event kept_by(Event event, const Keeper& keeper) {
    for (auto* port : {&event.port, &event.other_port}) {
        if (*port) (*port)->keeper = keeper;
    }
    for (auto* ship : {&event.ship, &event.other_ship}) {
        if (*ship) (*ship)->keeper = keeper;
    }
    for (sim::Party& party : event.others) party.keeper = keeper;
    return event;
}

LogEntry written(const Event& event, Part part, const std::optional<Keeper>& previous = {}) {
    return log_entry(event, part, previous).value_or(LogEntry{});
}

// No row offers more wordings than this.
constexpr std::uint64_t most_choices = 4;

void expect_grammatical(const Slots& slots, std::string_view choices) {
    for (std::uint64_t lot = 0; lot < most_choices && !choices.empty(); ++lot) {
        if (const auto prose = slots.fill(draw(choices, lot))) {
            EXPECT_EQ(slip_in(prose->text), "");
        }
    }
}

TEST(Words, EveryWordingIsGrammaticalWhateverFactIsMissing) {
    for (const Telling& telling : tellings()) {
        for (const Event& event : variations(telling)) {
            Slots slots = slots_of(event, "gold");
            expect_grammatical(slots, telling.headline);
            EXPECT_EQ(slip_in(headline(event).text), "");
            slots.set("hands", "the hands");
            slots.set("folk", "the people");
            for (const Part part : sim::every<Part>) expect_grammatical(slots, telling.logs.of(part).wording);
        }
    }
}

TEST(Words, SoIsEveryWayIntoOrOutOfOfficeAndEveryArticle) {
    for (const Telling& telling : tellings()) {
        for (const Event& event : variations(telling)) {
            for (std::uint32_t lot = 0; lot < most_choices; ++lot) {
                const annals::Term term{.person = {{lot}, "Marit Lacey", Office::admiral},
                                        .post = {LinkKind::ship, 7, "Bold Otter"},
                                        .to_tick = sim::days(9),
                                        .opening = event,
                                        .closing = event};
                EXPECT_EQ(slip_in(annals::tell_opening(term).text), "");
                EXPECT_EQ(slip_in(annals::tell_closing(term, true).text), "");
            }
            const auto article =
                annals::article_on(entry_of(event, 1), event, {0, sim::days(9)}, event.others.size());
            EXPECT_EQ(slip_in(article.headline + ". " + article.body.text), "");
        }
    }
}

TEST(Words, EveryKindAndCauseHasAHeadlineAndAnImportance) {
    for (const EventKind kind : sim::every<EventKind>) {
        for (const Cause cause : sim::every<Cause>) {
            const Event event = full_event(kind, cause);
            EXPECT_EQ(slip_in(headline(event).text), "");
            EXPECT_GT(importance(event), 0);
            EXPECT_LE(importance(event), 100);
        }
    }
}

TEST(Words, EveryVoiceCanWriteEveryPartyOfEveryTelling) {
    for (const Voice& voice : voices()) {
        const Keeper keeper = keeper_with(voice);
        for (const Telling& telling : tellings()) {
            Event event = kept_by(full_event(telling.kind, telling.cause), keeper);
            for (const Part part : sim::every<Part>) {
                if (telling.logs.of(part).wording.empty()) continue;
                for (event.tick = 0; event.tick < 4; ++event.tick) {
                    const LogEntry entry =
                        written(event, part, Keeper{{static_cast<std::uint32_t>(event.tick)}, "Ezra Sayle"});
                    EXPECT_EQ(slip_in(entry.prose.text), "") << name_of(telling.kind);
                    EXPECT_EQ(slip_in(entry.handover.text), "") << voice.name;
                }
            }
        }
    }
}

TEST(Words, NoTwoVoicesShareARemarkOrTellAnEventAlike) {
    std::set<std::string_view> remarks;
    std::set<std::string> accounts;
    for (const Voice& voice : voices()) {
        std::set<std::string_view> own;
        for (const std::string_view choices : voice.remarks) {
            expect_grammatical({}, choices);
            for (std::uint64_t lot = 0; lot < most_choices; ++lot) own.insert(draw(choices, lot));
        }
        for (const std::string_view remark : own) EXPECT_TRUE(remarks.insert(remark).second) << remark;
        accounts.insert(
            written(kept_by(full_event(EventKind::raid), keeper_with(voice)), Part::port).prose.text);
    }
    EXPECT_EQ(accounts.size(), voices().size());
}

TEST(Words, LinksCoverTheNamesInCodePoints) {
    Event event = full_event(EventKind::raid);
    event.ship = {{{7}, "Ægir’s {gold}", {}, sim::HullClass::brig, sim::Role::pirate}};
    const Prose prose = headline(event);
    EXPECT_EQ(
        prose.text,
        "The pirate brig Ægir’s {gold} raided Wrenholm, carrying off 1,250 gold and 3 barrels of food.");
    EXPECT_EQ(to_json_text(each<LinkView>(prose.links)),
              R"([{"kind":"ship","id":7,"start":16,"end":29},{"kind":"port","id":3,"start":37,"end":45}])");
}

TEST(Words, ANameIsNeverAlteredOrGivenASecondArticle) {
    Slots slots;
    slots.set_ship("ship", "The Wren", sim::ShipId{1});
    slots.set_name("name", "de Witt. jr");
    EXPECT_EQ(slots.fill("{name} sank {ship}. it rained.").value_or(Prose{}).text,
              "de Witt. jr sank The Wren. It rained.");
    EXPECT_THROW((void)slots.fill("[{misspelt}]"), std::logic_error);
}

TEST(Words, EachSideTellsItsOwnStoryAndOnlyWhatItCouldKnow) {
    const Event plunder = full_event(EventKind::plunder);
    EXPECT_NE(written(plunder, Part::ship).prose.text.find("Amber Hind struck"), std::string::npos);
    EXPECT_NE(written(plunder, Part::other_ship).prose.text.find("struck to the Bold Otter"),
              std::string::npos);
    EXPECT_FALSE(log_entry(full_event(EventKind::ship_overdue), Part::ship, {}));
    EXPECT_FALSE(log_entry(full_event(EventKind::turned_pirate), Part::port, {}));
}

TEST(Words, AFormOfGovernmentHasItsArticle) {
    Event change = full_event(EventKind::government_changed);
    change.cause = sim::Cause::revolution;
    for (const auto& [form, told] : {std::pair{"commonwealth", "a commonwealth"},
                                     {"absolute_monarchy", "an absolute monarchy"},
                                     {"the_senate", "the senate"}}) {
        change.subject = form;
        EXPECT_TRUE(headline(change).text.starts_with(std::string("Revolution made Avalon ") + told));
        EXPECT_NE(written(change, Part::realm).prose.text.find(std::string("is now ") + told),
                  std::string::npos);
    }
}

TEST(Words, AStormIsLinkedAndItsLogIsKeptByNobody) {
    Event gathering = full_event(EventKind::storm);
    const LogEntry entry = written(gathering, Part::storm);
    EXPECT_EQ(entry.prose.text, "Storm Agnes gathered over the sea.");
    EXPECT_FALSE(entry.keeper);
    EXPECT_EQ(headline(gathering).links.at(0).subject, subject_of(sim::StormId{2}));

    gathering.others.clear();
    gathering.subject = "Agnes";
    EXPECT_NE(headline(gathering).text.find("torm Agnes"), std::string::npos);
    EXPECT_TRUE(headline(gathering).links.empty());
    EXPECT_FALSE(log_entry(gathering, Part::storm, {}));
}

TEST(Words, AHandoverIsWrittenOnlyByWhoeverTookCommand) {
    const Event prize = full_event(EventKind::prize_taken);
    EXPECT_NE(written(prize, Part::other_ship).handover.text.find("Edda Moray"), std::string::npos);
    EXPECT_EQ(written(prize, Part::other_ship).handover.links.at(0).person, prize.former.value().id);
    EXPECT_EQ(written(prize, Part::ship).handover.text, "");
    EXPECT_EQ(written(prize, Part::ship, keeper_in(prize, Part::ship)).handover.text, "");
}

TEST(Words, HighStakesRaiseAStoryButNeverMakeRoutineIntoNews) {
    Event raid = full_event(EventKind::raid);
    const int rich = importance(raid);
    raid.gold = 10;
    EXPECT_GT(rich, importance(raid));
    EXPECT_GE(importance(raid), newsworthy);
    Event festival = full_event(EventKind::festival);
    festival.gold = 1e9;
    EXPECT_LT(importance(festival), newsworthy);
}

TEST(Words, EveryRefusalNamesItsFieldWithOrWithoutALimit) {
    for (const sim::RefusalCode code : sim::every<sim::RefusalCode>) {
        for (const double limit : {0.0, 64.7}) {
            const std::string text = explain(sim::Refusal{code, "stops.sell", limit});
            EXPECT_TRUE(text.starts_with("stops.sell: ")) << text;
            EXPECT_EQ(slip_in(std::string("A ").append(text).append(".")), "");
        }
    }
    EXPECT_TRUE(explain(sim::Refusal{sim::RefusalCode::hold_too_small, "stops.buy", 64.7}).ends_with(" 64"));
}

TEST(Words, EveryHindranceIsASentenceAndAnUnmetConditionIsNamed) {
    const auto told = [](sim::Hindrance hindrance, const sim::Condition& unmet) {
        return explain(sim::Refusal{sim::RefusalCode::not_possible, "law", 3, hindrance, &unmet});
    };
    for (const sim::Hindrance hindrance : sim::every<sim::Hindrance>)
        EXPECT_EQ(slip_in("A " + told(hindrance, {.has = "league"}) + "."), "");
    const sim::Condition league{.has = "league"};
    const sim::Condition large{.measure = sim::Measure::ports, .above = 5, .of = sim::Scope::other};
    const sim::Condition lettered{.measure = sim::Measure::literacy, .above = 0.3};
    const sim::Condition unbound{.measure = sim::Measure::liege, .below = 1};
    EXPECT_TRUE(told(sim::Hindrance::unmet_condition, {.negated = {league}}).ends_with(": no league"));
    EXPECT_EQ(describe(large), "ports above 5, of the other realm");
    EXPECT_EQ(describe(sim::Condition{.any = {lettered, unbound}}), "literacy above 30% or no liege");
}

TEST(Words, NumbersAgreeWithTheirNouns) {
    EXPECT_EQ(whole_text(-1234567.5), "−1,234,568");
    EXPECT_EQ(whole_text(-0.2), "0");
    EXPECT_EQ(span_of_days(0.97), "1 day");
    EXPECT_EQ(span_of_days(1.26), "1.3 days");
    EXPECT_EQ(span_of_days(9.99), "10 days");
    EXPECT_EQ(counted(1.4, "settler", "settlers"), "1 settler");
    EXPECT_EQ(counted(0.4, "settler", "settlers"), "");
}

}  // namespace
}  // namespace spindrift::protocol
