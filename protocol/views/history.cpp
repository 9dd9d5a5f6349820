#include "protocol/views/history.hpp"

#include "protocol/chronicle/telling.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/logbook.hpp"

namespace spindrift::protocol {
namespace {

using sim::Part;

Part part_in(const Entry& entry, Logbook book, std::uint32_t id) {
    if (book == Logbook::port) return entry.port == id ? Part::port : Part::other_port;
    return entry.ship == id ? Part::ship : Part::other_ship;
}

JsonText log_item(const Entry& entry, const LogEntry& written, double gold) {
    return JsonText(ProseView{written.prose})
        .add({{"seq", entry.seq},
              {"tick", entry.tick},
              {"kind", entry.kind},
              {"importance", entry.importance},
              {"x", entry.x},
              {"y", entry.y},
              {"gold", rounded(gold, 2)},
              {"keeper", JsonText(PersonView{written.keeper.value_or(sim::Keeper{})})},
              {"voice", written.voice},
              {"handover", written.handover.empty() ? JsonText() : written.handover}});
}

}  // namespace

std::string log_items(Logbook book, std::uint32_t id, std::span<const Entry> entries, std::size_t count) {
    std::vector<JsonText> oldest_first;
    std::optional<sim::Keeper> previous;
    for (std::size_t index = entries.size(); index-- > 0;) {
        const Entry& entry = entries[index];
        const sim::Event event = event_of(entry);
        const Part part = part_in(entry, book, id);
        const auto written = log_entry(event, part, previous);
        if (!written) continue;
        if (index < count) oldest_first.push_back(log_item(entry, *written, purse_change(event, part)));
        previous = written->keeper;
    }
    JsonText items = JsonText::array();
    for (auto item = oldest_first.rbegin(); item != oldest_first.rend(); ++item) items.push(*item);
    return items.items();
}

std::string event_kind_items() {
    return array_of(sim::every<sim::EventKind>,
                    [](sim::EventKind kind) {
                        return JsonText::object(
                            {{"kind", kind}, {"importance", importance(sim::Event{.kind = kind})}});
                    })
        .items();
}

std::string lost_ship_json(const Entry& loss) {
    const sim::Event event = event_of(loss);
    const sim::ShipActor ship = event.ship.value_or(sim::ShipActor{});
    return JsonText::object({{"id", ship.id},
                             {"name", ship.name},
                             {"x", loss.x},
                             {"y", loss.y},
                             {"role", ship.role},
                             {"state", "lost"},
                             {"home", ship.home},
                             {"hull_class", ship.hull_class},
                             {"captain", JsonText(PersonView{ship.keeper})},
                             {"loss", JsonText::verbatim(entry_json(loss))}})
        .text();
}

}  // namespace spindrift::protocol
