#include "protocol/words/refusals.hpp"

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/core/maths.hpp"
#include "sim/state/intent.hpp"

namespace spindrift::protocol {

std::string explain(const sim::Refusal& refusal) {
    using enum sim::RefusalCode;
    static constexpr auto wordings = glossary<sim::RefusalCode>({
        {unknown_ship, "must be the id of a ship afloat"},
        {unknown_port, "must be the id of a port[, from 0 to {limit}]"},
        {not_a_merchant, "must be a merchant, since pirates and privateers take no orders"},
        {not_at_home, "must be lying idle in her home port"},
        {bad_stops,
         "must be at least 1[ and at most {limit}], each a different port and none of them her home"},
        {bad_quantity, "must be more than 0[ and at most {limit}]"},
        {not_cargo, "must be a good that fits in a hold, which is any but ships"},
        {not_enough_stock, "must be no more than her home has in stock, which is {room}"},
        {hold_too_small, "must be no more in all than her hold takes, which is {room}"},
    });
    const double limit = sim::round_down(refusal.limit);
    Slots slots;
    slots.set_name("field", refusal.field.empty() ? "intent" : refusal.field);
    slots.set("limit", limit > 0 ? whole(limit) : "");
    slots.set("room", whole(limit));
    return slots.fill("{field}: " + std::string(wordings[refusal.code])).value_or(Prose{}).text;
}

}  // namespace spindrift::protocol
