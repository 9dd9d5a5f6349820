#include "protocol/files/content_type.hpp"

#include "protocol/records/describe.hpp"
#include "sim/state/rules.hpp"

namespace spindrift::protocol {

template <>
const Type& type_of<sim::Condition>() {
    return condition_type();
}

namespace {

FieldRange about(std::string_view text) {
    return {.meaning = text};
}

bool is_blank(Value record, const Field& field) {
    const Value value = record.field(field);
    if (field.type->shape == Shape::boolean) return !value.as<bool>();
    if (field.type->shape == Shape::text) return value.text().empty();
    return field.type->extent != nullptr && value.extent() == 0;
}

// Its records, and those within them, are written without what is empty.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the type
const Type& terse(const Type& type) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): types are never temporaries
    if (is_condition(type) || (type.shape != Shape::record && type.element == nullptr)) return type;
    Type brief = type;
    if (type.element != nullptr) brief.element = &terse(*type.element);
    for (Field& field : brief.fields) field.type = &terse(*field.type);
    brief.leaves_out = is_blank;
    return keep(brief);
}

// Built by hand, since `type_of` cannot describe a type in terms of itself.
struct ConditionTypes {
    using Condition = sim::Condition;
    Type one{.size = sizeof(Condition), .name = "Condition"};
    Type many{.shape = Shape::list, .size = sizeof(sim::Conditions), .element = &one};
    Type maybe;

    ConditionTypes() {
        using List = sim::Conditions;
        many.extent = [](const void* list) { return static_cast<const List*>(list)->size(); };
        many.reset = [](void* list, std::size_t count) { *static_cast<List*>(list) = List(count); };
        many.contents = [](void* list) -> void* { return static_cast<List*>(list)->data(); };
        maybe = many;
        maybe.shape = Shape::optional;
        const Type* bound = &type_of<std::optional<double>>();
        one.fields = {
            {"measure", &type_of<std::optional<sim::Measure>>(), offsetof(Condition, measure),
             about("What is asked; yes is 1 and no is 0")},
            {"above", bound, offsetof(Condition, above), {-1e9, 1e9, "", "Holds only above this"}},
            {"below", bound, offsetof(Condition, below), {-1e9, 1e9, "", "Holds only below this"}},
            {"has", &type_of<std::string>(), offsetof(Condition, has),
             about("Holds only while something of this name is in force")},
            {"of", &type_of<std::optional<sim::Scope>>(), offsetof(Condition, of),
             about("Whom it is asked of, if not the one in hand. A realm's port is its capital, and the "
                   "other is a war goal's target")},
            {"all", &many, offsetof(Condition, all), about("Conditions that must all hold")},
            {"any", &many, offsetof(Condition, any), about("Conditions of which one must hold")},
            {"not", &maybe, offsetof(Condition, negated), about("A condition that must not hold")},
        };
        // A measure is written with both its bounds, as it always has been.
        one.leaves_out = [](Value record, const Field& field) {
            return is_blank(record, field) && !(record.as<Condition>().measure && field.range.bounded());
        };
    }
};

Outline name(std::string_view meaning = "What the news and other entries call it") {
    return {"name", about(meaning)};
}

Outline effects(std::string_view meaning = "What it does while it is in force") {
    return {"effects", about(meaning), effect_outline()};
}

Outline allow() {
    return {"allow", about("Conditions that must all hold")};
}

Outline factors(std::string_view meaning, double least = 0) {
    return {"factors",
            about(meaning),
            {{"when", about("A condition")}, {"times", {least, 1000, "factor", "Counts while it holds"}}}};
}

Outline outcomes(std::string_view meaning) {
    return {
        "outcomes",
        about(meaning),
        {{"change", about("What it changes, once")},
         {"amount",
          {-10000, 10000, "", "Added to it. A realm's gold is for each port, and a modifier's is its days"}},
         {"name", about("Of the modifier, the government, or the ideology of a party loyalty")},
         {"stratum", about("The people whom it changes, if not all")}}};
}

Outline span(std::string_view field, double least, std::string_view meaning) {
    return {field, {least, 100000, "days", meaning}};
}

std::vector<Outline> event_outline() {
    return {
        name("What the news and its modifier call it"),
        {"trigger", about("Conditions that must all hold")},
        {"mean_days", {0.01, 1e9, "days", "Mean time between happenings to one port or realm"}},
        factors("Scale that time", 0.001),
        effects("What it does while it lasts"),
        {"lasts_days", {0.01, 10000, "days", "How long it lasts"}},
        span("respite_days", 0, "The wait before it can strike there again"),
        outcomes("What it does as it strikes"),
    };
}

std::vector<Outline> with(std::vector<Outline> outline, const std::vector<Outline>& more) {
    outline.insert(outline.end(), more.begin(), more.end());
    return outline;
}

template <class Entry>
Field list(std::string_view key, std::vector<Entry> sim::Rules::* member, std::string_view meaning,
           const std::vector<Outline>& outline) {
    static const sim::Rules sample{};
    const auto offset =
        reinterpret_cast<const std::byte*>(&(sample.*member)) - reinterpret_cast<const std::byte*>(&sample);
    const Type& type = narrowed(type_of<std::vector<Entry>>(), outline);
    return {key, key == "chance_events" ? &type : &terse(type), static_cast<std::size_t>(offset),
            about(meaning)};
}

std::vector<Field> political_fields() {
    using sim::Rules;
    const Outline appeal = factors("Scale its appeal to a class");
    const std::vector<Outline> law{name(),
                                   effects(),
                                   allow(),
                                   appeal,
                                   {"cost", {0, 1e6, "points", "In research, for a league's reform"}},
                                   {"government", about("The form of government that it brings in, if any")},
                                   {"counting", about("How votes are counted under it: all of a port's for "
                                                      "its winner, as seats in proportion, or by heads")},
                                   {"house", about("Who chooses the upper house under it")}};
    return {
        list("ideologies", &Rules::ideologies, "What people believe about government",
             {name(),
              {"bloc", about("Parties of one bloc govern together in calm times")},
              {"reform",
               {0, 1, "share",
                "Of its members in the upper house, those who vote for a step forward of each kind"}},
              {"repeal", {0, 1, "share", "And for a step back"}},
              appeal}),
        list("policies", &Rules::policies, "What parties stand for, in force while they rule",
             {name(), effects(), appeal}),
        list("parties", &Rules::parties,
             "Who may rule. A new realm starts under the first that its government permits",
             {name(),
              {"ideology", about("Its ideology")},
              {"policies", about("Its policies")},
              {"government", about("The form of government that it brings in if elected, if any")}}),
        list("reforms", &Rules::reforms,
             "Laws, in steps of which one is in force. A realm starts on the first",
             {name(),
              {"kind", about("A league buys its own kind with research; the others need the upper house")},
              {"steps", about("In order"), law}}),
        list("governments", &Rules::governments, "Forms of government",
             {name(),
              {"style", about("As in \"the Republic of\"")},
              {"title", about("Its ruler's")},
              {"league", about("Whether it has yet to take a charter")},
              {"hereditary", about("Whether its rulers have heirs, whose right may be disputed")},
              {"appoints", about("Whether its ruler may choose the ruling party")},
              span("term_days", 0, "Between elections; at 0 there are none"),
              {"ideologies", about("Those whose parties may rule; all, if none is given")},
              effects(),
              factors("Scale its appeal to a new realm, or to a league that takes a charter")}),
        list("focuses", &Rules::focuses, "What a realm can attend to in one cluster",
             {name(),
              effects("What it does to the ports there"),
              {"encourages", about("A class for which it makes more places")},
              {"ideology", about("One to which it builds party loyalty")},
              allow(),
              factors("Scale its appeal to a council")}),
    };
}

std::vector<Field> military_fields() {
    using sim::Rules;
    const Outline appeal = factors("Scale its appeal to a council");
    const auto figure = [](std::string_view key, double most, std::string_view unit,
                           std::string_view meaning) { return Outline{key, {0, most, unit, meaning}}; };
    return {
        list("war_goals", &Rules::war_goals,
             "What a war can be fought for. Its conditions may be asked `of` the `other` realm",
             {name(),
              {"demand", about("What it does if it is won")},
              {"cost", {1, 100, "score", "In a peace; for each port, if it is for a cluster"}},
              figure("infamy", 1000, "infamy",
                     "Half is earned by declaring, and up to all of it by being found out"),
              figure("prestige", 1000, "prestige", "Passes from the loser to the victor"),
              span("fabricate_days", 0, "To make a pretext for it; at 0 there can be none"),
              {"claimed", about("Whether its port must be one that the realm has a claim on")},
              allow(),
              {"just", about("Conditions under which it needs no pretext; never, if none is given")},
              appeal}),
        list("companies", &Rules::companies, "The kinds of company. Levies and rebels are of the first",
             {name(), figure("attack", 100, "", "Each point adds a tenth to its fire when it attacks"),
              figure("defence", 100, "", "Likewise when it defends"),
              figure("support", 10, "factor",
                     "Scales its fire from the second line; at 0 it stands in the first"),
              figure("manoeuvre", 10, "companies", "How much farther round a wing it can reach"),
              figure("reconnaissance", 10, "",
                     "Scouts halve what an enemy gains by digging in, and speed a siege"),
              figure("siege", 10, "levels", "Of fort, that it can answer"),
              figure("gold", 100000, "gold", "To raise it"),
              figure("weapons", 1000, "weapons", "Taken from the port, if it has them"), allow(), appeal}),
        list("leader_traits", &Rules::leader_traits,
             "What a general or an admiral may be. Each has up to two",
             {name(), {"talents", {-10, 10, "pips", "Added to the leader's"}}}),
    };
}

}  // namespace

const Type& condition_type() {
    static const ConditionTypes types;
    return types.one;
}

std::vector<Outline> effect_outline() {
    return {{"stat", about("What it changes")},
            {"amount",
             {-10, 10, "",
              "Most stats are scaled by 1 + this. Rates, levels, shares and permissions have it added"}}};
}

std::vector<Field> content_fields() {
    using sim::Rules;
    const Outline needs{"needs", about("The technologies that must be known first")};
    std::vector<Field> fields{
        list("chance_events", &Rules::chance_events, "What befalls a port by chance",
             with(event_outline(),
                  {{"carried_share", {0, 1, "share", "Of ships that call, those that carry it away"}},
                   {"passed_share", {0, 1, "share", "Of carriers, those that pass it to their next port"}}})),
        list("realm_events", &Rules::realm_events, "What befalls a realm by chance",
             with(event_outline(),
                  {{"options",
                    about("The answers to it. The first is taken if none is chosen before it ends"),
                    {name(), outcomes("What it does"), factors("Scale its appeal to a council")}}})),
        list(
            "technologies", &Rules::technologies, "What a chartered realm can research",
            {name(),
             {"line", about("The branch of learning that it is shown in")},
             {"cost", {1, 1e6, "points", "In research"}},
             {"literacy", {0, 1, "share", "What a realm needs to learn it. Well below this, it can be lost"}},
             needs,
             effects(),
             allow(),
             factors("Scale its appeal to a council")}),
        list("inventions", &Rules::inventions, "What a realm may hit upon",
             {name(), needs, span("mean_days", 1, "The mean wait for it"), effects(), allow(),
              factors("Scale that wait")}),
    };
    for (const Field& field : political_fields()) fields.push_back(field);
    fields.push_back(list(
        "decisions", &Rules::decisions, "What a realm can resolve to do",
        {name(), allow(), outcomes("What it does"),
         span("mean_days", 1, "How long a council takes to think of it"),
         span("respite_days", 0, "Before it can be taken again"), factors("Scale its appeal to a council")}));
    fields.push_back(list(
        "rebels", &Rules::rebels, "The factions that a militant class may join",
        {name(),
         allow(),
         factors("A class joins the kind with the most appeal"),
         span("hold_days", 1, "That they must hold a capital to win, or another port to take it away"),
         {"government", about("The form of government that they want. With none, they want to leave")},
         {"founds_realm", about("Whether a port that they take away, and no realm wants, becomes a capital")},
         outcomes("What their victory does to the realm")}));
    fields.push_back(
        list("crimes", &Rules::crimes, "What takes root in an ill-run port", {name(), allow(), effects()}));
    fields.push_back(list("modifiers", &Rules::modifiers,
                          "Modifiers that hold by a condition or grow with a measure. One with neither waits "
                          "for an outcome to lay it",
                          {name(),
                           {"of", about("Whom it is laid on")},
                           {"when", about("Conditions that must all hold")},
                           {"scale", about("The measure by which its effects are multiplied")},
                           effects()}));
    for (const Field& field : military_fields()) fields.push_back(field);
    return fields;
}

}  // namespace spindrift::protocol
