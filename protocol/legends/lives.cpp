#include "protocol/legends/lives.hpp"

#include <fmt/core.h>

#include "protocol/annals/phrases.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/telling.hpp"

namespace spindrift::protocol::annals {
namespace {

constexpr std::size_t most_tallies_in_a_life = 4;
constexpr std::size_t most_changes_of_office = 3;

struct TermWords {
    sim::EventKind kind{};
    sim::Cause cause{};  // none suits any
    std::string_view opening;
    std::string_view closing;
};

constexpr auto term_words = [] {
    using Kind = sim::EventKind;
    using sim::Cause;
    constexpr Cause any = Cause::none;
    return std::to_array<TermWords>({
#include "protocol/legends/terms.def"
    });
}();

void set_who(Slots& slots, const sim::Keeper& person, bool by_surname) {
    slots.set_person("who", by_surname ? surname_of(person.name) : person.name, person.id);
}

std::uint64_t lot_of(const sim::Keeper& person, std::uint64_t sentence) {
    return sim::mix((std::uint64_t{person.id.value} << 8U) + sentence);
}

Prose tell_turn_of(const Term& term, bool by_surname, bool is_opening) {
    const std::optional<sim::Event>& event = is_opening ? term.opening : term.closing;
    Slots slots = slots_of(event.value_or(sim::Event{}), "gold");
    set_who(slots, term.person, by_surname);
    set_ref(slots, "post", term.post);
    slots.set_link("bare_post", term.post.name, term.post.subject().value_or(no_subject));
    const std::string title = title_in_a_sentence(term.person.office);
    slots.set("title", title);
    slots.set("a_title", (term.person.office == sim::Office::admiral ? "an " : "a ") + title);
    slots.set("day", day_text(is_opening ? term.from_tick : term.to_tick.value_or(0)));
    slots.set("age", event && event->amount >= 1 ? whole_text(std::floor(event->amount)) : "");
    const std::uint64_t lot = lot_of(term.person, is_opening ? 1 : 2);
    for (const TermWords& words : term_words) {
        if (!event || words.kind != event->kind) continue;
        if (words.cause != sim::Cause::none && words.cause != event->cause) continue;
        if (Prose prose = say(slots, is_opening ? words.opening : words.closing, lot); !prose.text.empty())
            return prose;
    }
    if (!is_opening) return say(slots, "by day {day}, {who} was no longer {title} of {post}.");
    if (term.from_tick == 0)
        return say(slots,
                   "{who} was {title} of {post} when the chronicle began.|"
                   "the chronicle opens with {who} as {title} of {post}.",
                   lot);
    return say(slots, "{who} is first heard of as {title} of {post} on day {day}.");
}

// A hunter may take up and lay down her commission many times, and her life need not tell each.
void add_changes_of_office(Prose& text, const std::vector<Term>& terms) {
    std::size_t told = 0;
    sim::EnumArray<sim::Office, bool> held;
    held[terms.front().person.office] = true;
    for (std::size_t index = 1; index < terms.size(); ++index) {
        const Term& before = terms[index - 1];
        const Term& term = terms[index];
        const bool is_new = !std::exchange(held[term.person.office], true) || !term.post.is(before.post) ||
                            before.person.office == sim::Office::pirate_captain;
        const bool is_pardon = before.closing && before.closing->kind == sim::EventKind::pardoned;
        if (!(is_new || is_pardon) || ++told > most_changes_of_office) continue;
        if (is_pardon || !term.post.is(before.post)) add_sentence(text, tell_closing(before, true));
        if (!is_pardon) add_sentence(text, tell_opening(term, true));
    }
}

}  // namespace

std::string line_about(const std::vector<Term>& terms) {
    const Term& last = terms.back();
    Slots slots;
    slots.set("title", title_in_a_sentence(last.person.office));
    set_ref(slots, "post", last.post);
    slots.set("from", day_text(last.from_tick));
    slots.set("to", last.to_tick ? day_text(*last.to_tick) : "");
    return say(slots, "{title} of {post}, days {from} to {to}|{title} of {post} since day {from}").text;
}

Prose tell_opening(const Term& term, bool by_surname) {
    return tell_turn_of(term, by_surname, true);
}

Prose tell_closing(const Term& term, bool by_surname) {
    return term.to_tick ? tell_turn_of(term, by_surname, false) : Prose{};
}

Prose tell_life(const Life& life) {
    const std::vector<Term>& terms = life.person.terms;
    const Term& last = terms.back();
    Prose text = tell_opening(terms.front());
    add_changes_of_office(text, terms);

    Slots slots;
    set_who(slots, last.person, true);
    set_ref(slots, "post", last.post);
    slots.set("title", title_in_a_sentence(last.person.office));
    slots.set("deeds", toll_in_words(life.toll, most_tallies_in_a_life));
    slots.set("length", last.to_tick ? length_text(terms.front().from_tick, *last.to_tick) : "");
    // One small thing does not call for a summing up.
    std::string_view wordings = "along the way {who} {deeds}.|it is on record that {who} {deeds}.";
    if (life.toll.heaviest().size() > 1) {
        wordings = last.to_tick
                       ? "in {length} {who} {deeds}.|over {length} {who} {deeds}.|all told, {who} {deeds}."
                       : "along the way {who} {deeds}.|the record shows that {who} {deeds}.";
    }
    add_sentence(text, say(slots, wordings, lot_of(last.person, 3)));
    if (!life.enemies.empty() && life.enemies.front().meetings > 1) {
        const Enemy& enemy = life.enemies.front();
        slots.set_person("enemy", enemy.person.name, enemy.person.id);
        slots.set("times", enemy.meetings == 2 ? "twice" : fmt::format("{} times", enemy.meetings));
        add_sentence(text, say(slots,
                               "no enemy was met more often than {enemy}: the two clashed {times}.|"
                               "there was a feud with {enemy}, which came to blows {times}.",
                               lot_of(last.person, 4)));
    }
    const char* const still = last.post.kind == LinkKind::ship
                                  ? "{who} is still {title} of {post}.|{who} commands {post} to this day."
                                  : "{who} is still {title} of {post}.|{who} remains in that office.";
    add_sentence(text, last.to_tick ? tell_closing(last, true) : say(slots, still, lot_of(last.person, 5)));
    return text;
}

Prose tell_enmity(const Enemy& enemy) {
    return say_in_passing(enemy.last_meeting, enemy.meetings > 1 ? "they last met on day {day}, {when}."
                                                                 : "on day {day}, {clause}.");
}

Prose tell_fall(const Term& term, const Toll& toll) {
    Slots slots;
    set_who(slots, term.person, false);
    slots.set("title", title_in_a_sentence(term.person.office));
    slots.set("deeds", toll_in_words(toll, 2));
    Prose text = say(slots, "as {title}, {who} {deeds}.");
    add_sentence(text, tell_closing(term, !text.text.empty()));
    return text;
}

}  // namespace spindrift::protocol::annals
