#include "tests/sim/declared.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "protocol/records/json.hpp"
#include "protocol/words/kinds.hpp"
#include "protocol/words/telling.hpp"

namespace spindrift::sim {

using protocol::Presence;

void require_as_declared(std::span<const Event> events) {
    for (const Event& event : events) {
        const auto require = [&](bool holds, std::string_view what) {
            if (holds) return;
            throw std::runtime_error(std::string(what) + " is not as declared in " +
                                     protocol::to_json_text(event));
        };
        const auto fits = [](Presence presence, bool present) {
            return presence != (present ? Presence::absent : Presence::required);
        };
        const protocol::Declaration& declared = protocol::declaration_of(event.kind);
        const std::vector<Party> parties = protocol::parties_of(event);
        for (const Part part : every<Part>)
            require(fits(declared.parties[part], std::ranges::count(parties, part, &Party::part) > 0),
                    name_of(part));
        require(fits(declared.former, event.former.has_value()), "former");
        require(fits(declared.good, event.good.has_value()), "good");
        require(declared.causes[event.cause], "cause");
        require(event.amount == 0 || !declared.amount.name.empty(), "amount");
        require(event.gold == 0 || !declared.gold.name.empty(), "gold");
        require(event.subject.empty() || !declared.subject.name.empty(), "subject");
    }
}

namespace {

TEST(Declarations, AnEventWithTooLittleOrTooMuchIsFound) {
    const Event sound{.kind = EventKind::famine_ended, .port = PortActor{PortId{1}, "Home"}};
    require_as_declared({&sound, 1});
    std::vector<Event> unsound(8, sound);
    unsound[0].port.reset();
    unsound[1].others = {{Part::storm, subject_of(StormId{1}), "Agnes"}};
    unsound[2].former = Keeper{};
    unsound[3].good = Good::ale;
    unsound[4].cause = Cause::graft;
    unsound[5].amount = 1;
    unsound[6].gold = 1;
    unsound[7].subject = "winter";
    for (const Event& event : unsound) EXPECT_THROW(require_as_declared({&event, 1}), std::runtime_error);
}

TEST(Declarations, NoWordingIsForACauseOrAPartyThatItsKindNeverHas) {
    for (const protocol::Telling& telling : protocol::tellings()) {
        SCOPED_TRACE(telling.headline);
        const protocol::Declaration& declared = protocol::declaration_of(telling.kind);
        EXPECT_TRUE(telling.cause == Cause::none || declared.causes[telling.cause]);
        for (const Part part : every<Part>)
            EXPECT_TRUE(telling.logs.of(part).wording.empty() || declared.parties[part] != Presence::absent);
    }
}

}  // namespace
}  // namespace spindrift::sim
