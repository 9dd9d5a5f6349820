#include "protocol/annals/toll.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/annals/enum_named.hpp"
#include "protocol/annals/phrases.hpp"
#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"

namespace spindrift::protocol::annals {

const TallyWords& words_of(Tally tally) {
    using enum Tally;
    // clang-format off
    static constexpr auto table = glossary<Tally, TallyWords>({
        {ports_struck, {"port struck", "ports struck", "struck one port", "struck {} ports", 4}},
        {people_struck, {"person in them", "people in them", "left one person short of food", "left {} people short of food", 0.004}},
        {famines, {"outbreak", "outbreaks", "emptied a granary", "emptied a granary {} times", 0.3}},
        {famines_ended, {"outbreak ended", "outbreaks ended", "saw one outbreak end", "saw {} outbreaks end", 0}},
        {crossings, {"crossing by ship", "crossings by ship", "crossed the water once", "crossed the water {} times", 2}},
        {wrecks, {"ship wrecked", "ships wrecked", "wrecked a ship", "wrecked {} ships", 6}},
        {ships_adrift, {"blown adrift", "blown adrift", "blew a ship adrift", "blew ships adrift {} times", 0.3}},
        {gold_sunk, {"gold sunk", "gold sunk", "sent 1 gold to the bottom", "sent {} gold to the bottom", 0.002}},
        {raids, {"raid", "raids", "raided a port", "made {} raids", 1.5}},
        {ships_robbed, {"robbery at sea", "robberies at sea", "robbed a ship", "committed {} robberies at sea", 1}},
        {prizes, {"prize", "prizes", "took a prize", "took {} prizes", 3}},
        {ships_sunk, {"ship sunk", "ships sunk", "sank a ship", "sank {} ships", 3}},
        {gold_taken, {"gold taken", "gold taken", "carried off 1 gold", "carried off {} gold", 0.002}},
        {raiders_launched, {"raider launched", "raiders launched", "launched a raider", "launched {} raiders", 1}},
        {sieges, {"siege", "sieges", "came under siege", "came under siege {} times", 1}},
        {prizes_recovered, {"ship won back", "ships won back", "won a ship back from the pirates", "won {} ships back from the pirates", 3}},
        {bounty_gold, {"gold in bounties", "gold in bounties", "earned 1 gold in bounties", "earned {} gold in bounties", 0.005}},
        {best_voyage, {"gold from the best voyage", "gold from the best voyage", "cleared 1 gold on a voyage", "cleared {} gold on a single voyage", 0.001}},
        {times_robbed, {"time robbed", "times robbed", "was robbed at sea once", "was robbed at sea {} times", 0.5}},
        {mutinies, {"mutiny", "mutinies", "faced a mutiny", "faced {} mutinies", 0.5}},
        {risings, {"rising", "risings", "rose once", "rose {} times", 1.5}},
        {overthrows, {"ruler thrown out", "rulers thrown out", "threw out a magistrate", "threw out {} magistrates", 2}},
        {ports_seized, {"seizure of a port", "seizures of ports", "seized a port", "seized ports {} times", 5}},
        {ports_retaken, {"port retaken", "ports retaken", "were driven out once", "were driven out {} times", 1}},
        {ports_freed, {"secession", "secessions", "took a port out of the realm", "took {} ports out of the realm", 6}},
        {realms_proclaimed, {"realm proclaimed", "realms proclaimed", "proclaimed a realm", "proclaimed {} realms", 25}},
        {governments_toppled, {"government toppled", "governments toppled", "toppled the government", "toppled the government {} times", 40}},
        {realms_drawn_in, {"realm drawn in", "realms drawn in", "drew in one more realm", "drew in {} more realms", 8}},
        {sea_battles, {"sea battle", "sea battles", "saw one sea battle", "saw {} sea battles", 8}},
        {land_battles, {"battle ashore", "battles ashore", "saw one battle ashore", "saw {} battles ashore", 4}},
        {landings, {"landing", "landings", "saw one landing", "saw {} landings", 3}},
        {occupations, {"occupation", "occupations", "saw a port occupied", "saw {} occupations", 10}},
        {dead, {"dead in battle", "dead in battle", "left one dead in battle", "left {} dead in battle", 0.15}},
        {warships_lost, {"ship lost in battle", "ships lost in battle", "saw a ship lost in battle", "saw {} ships lost in battle", 3}},
        {merchants_taken, {"ship captured", "ships captured", "saw a ship captured", "saw {} ships captured", 2}},
        {battles_won, {"battle won", "battles won", "won a battle", "won {} battles", 5}},
        {battles_lost, {"battle lost", "battles lost", "lost a battle", "lost {} battles", 3}},
        {squadrons, {"squadron led", "squadrons led", "led a squadron to sea", "led a squadron to sea {} times", 1}},
        {wars_declared, {"war declared", "wars declared", "declared a war", "declared {} wars", 6}},
        {wars_won, {"war won", "wars won", "won a war", "won {} wars", 10}},
        {wars_lost, {"war lost", "wars lost", "lost a war", "lost {} wars", 8}},
        {ports_won, {"port won", "ports won", "gained a port by treaty", "gained {} ports by treaty", 4}},
        {ports_joined, {"port sworn", "ports sworn", "took the oath of a port", "took {} oaths of allegiance", 1}},
        {ports_lost, {"port lost", "ports lost", "lost a port", "saw ports slip away {} times", 1}},
        {colonies, {"colony founded", "colonies founded", "founded a colony", "founded {} colonies", 5}},
        {laws, {"law passed", "laws passed", "passed a law", "passed {} laws", 1}},
        {technologies, {"art mastered", "arts mastered", "saw a new art mastered", "saw {} new arts mastered", 0.5}},
        {bankruptcies, {"bankruptcy", "bankruptcies", "saw the treasury fail", "saw the treasury fail {} times", 6}},
        {famines_endured, {"famine", "famines", "faced a famine", "faced {} famines", 1}},
        {raids_suffered, {"raid suffered", "raids suffered", "faced a raid", "faced {} raids", 1}},
        {risings_faced, {"rising faced", "risings faced", "faced a rising", "faced {} risings", 2}},
        {works_built, {"work built", "works built", "added to the town’s works", "added to the town’s works {} times", 0.5}},
        {hoard, {"gold hoarded", "gold hoarded", "was caught hoarding 1 gold", "was caught with a hoard of {} gold", 0.01}},
    });
    // clang-format on
    return table[tally];
}

Toll& Toll::operator+=(const Toll& more) {
    const std::int64_t best = std::max(figures[Tally::best_voyage], more[Tally::best_voyage]);
    for (const Tally tally : sim::every<Tally>) figures[tally] += more[tally];
    figures[Tally::best_voyage] = best;
    return *this;
}

Toll Toll::since(const Toll& earlier) const {
    Toll rest = *this;
    for (const Tally tally : sim::every<Tally>) rest[tally] -= earlier[tally];
    return rest;
}

std::int64_t Toll::weight() const {
    double sum = 0;
    for (const Tally tally : sim::every<Tally>)
        sum += words_of(tally).weight * static_cast<double>(figures[tally]);
    return static_cast<std::int64_t>(sum);
}

std::vector<Tally> Toll::heaviest(std::size_t most) const {
    std::vector<Tally> tallies;
    for (const Tally tally : sim::every<Tally>) {
        if (figures[tally] > 0) tallies.push_back(tally);
    }
    std::ranges::stable_sort(tallies, std::greater(), [&](Tally tally) {
        return words_of(tally).weight * static_cast<double>(figures[tally]);
    });
    tallies.resize(std::min(most, tallies.size()));
    std::ranges::sort(tallies);
    return tallies;
}

std::string toll_json(const Toll& toll) {
    std::string members;
    for (const Tally tally : sim::every<Tally>) {
        if (toll[tally] != 0)
            members +=
                fmt::format("{}\"{}\":{}", members.empty() ? "" : ",", sim::name_of(tally), toll[tally]);
    }
    return "{" + members + "}";
}

Toll toll_from_json(std::string_view json) {
    Toll toll;
    const auto object = nlohmann::json::parse(json, nullptr, false);
    if (!object.is_object()) return toll;
    for (const auto& [name, figure] : object.items()) {
        if (const auto tally = enum_named<Tally>(name); tally && figure.is_number_unsigned())
            toll[*tally] = figure.get<std::int64_t>();
    }
    return toll;
}

std::string toll_in_brief(const Toll& toll) {
    std::string brief;
    for (const Tally tally : toll.heaviest(2)) {
        const TallyWords& words = words_of(tally);
        brief = joined({brief, counted(static_cast<double>(toll[tally]), words.one, words.many)}, ", ");
    }
    return brief;
}

std::string toll_in_words(const Toll& toll, std::size_t most) {
    // Neighbours that have the same verb share it.
    std::vector<std::pair<std::string, std::vector<Prose>>> clauses;
    for (const Tally tally : toll.heaviest(most)) {
        const TallyWords& words = words_of(tally);
        const auto figure = static_cast<double>(toll[tally]);
        std::string phrase =
            fmt::format(fmt::runtime(figure == 1 ? words.did_one : words.did_many), whole_text(figure));
        constexpr std::string_view two_times = " 2 times";
        if (phrase.ends_with(two_times)) phrase.replace(phrase.rfind(two_times), two_times.size(), " twice");
        const std::string verb = phrase.substr(0, phrase.find(' ') + 1);
        if (clauses.empty() || clauses.back().first != verb) clauses.push_back({verb, {}});
        clauses.back().second.push_back({phrase.substr(verb.size())});
    }
    std::vector<Prose> phrases;
    for (const auto& [verb, objects] : clauses) phrases.push_back({verb + listed(objects).text});
    const bool has_inner_list =
        std::ranges::any_of(clauses, [](const auto& clause) { return clause.second.size() > 1; });
    if (has_inner_list && phrases.size() > 1) phrases[phrases.size() - 2].text += ',';
    return listed(phrases).text;
}

}  // namespace spindrift::protocol::annals
