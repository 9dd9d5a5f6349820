#include "protocol/words/refusals.hpp"

#include "protocol/words/figures.hpp"
#include "protocol/words/glossary.hpp"
#include "protocol/words/slots.hpp"
#include "sim/core/maths.hpp"
#include "sim/state/intent.hpp"

namespace spindrift::protocol {

namespace {

using enum sim::RefusalCode;
constexpr auto wordings = glossary<sim::RefusalCode>({
    {unknown_ship, "must be the id of a ship afloat"},
    {unknown_port, "must be the id of a port[, from 0 to {limit}]"},
    {not_a_merchant, "must be a port’s merchant, since players, pirates and privateers take no such orders"},
    {not_at_home, "must be lying idle in her home port"},
    {bad_stops, "must be at least 1[ and at most {limit}], each a different port and none of them her home"},
    {bad_quantity, "must be[ at most {limit}] deals whose quantities are more than 0"},
    {not_cargo, "must be a good that fits in a hold, which is any but ships"},
    {not_enough_stock, "must be no more than her home has in stock, which is {room}"},
    {unknown_player, "must be the id of a player who is signed on"},
    {bad_name,
     "must have from 1 to {room} characters, with no control characters and no space at either end"},
    {name_taken, "belongs to another captain: choose another, or return with your token"},
    {bad_token_hash, "must be a SHA-256 hash in lower-case hex that no other player has"},
    {sign_on_closed, "the operator has closed sign-on"},
    {muster_full, "this sea takes {room} players, and has them all"},
    {no_lawful_port, "must be a lawful port"},
    {not_your_ship, "you may command only your own ship"},
    {no_ship, "you have lost your ship, and must start again"},
    {has_ship, "a captain with a ship is lent a purse only in port, when penniless and not deep in debt"},
    {too_soon, "no ship will be ready for another {room} seconds of the sea’s time"},
    {crew_risen, "the crew has risen, and takes no orders"},
    {adrift, "she is adrift, and will not answer the helm"},
    {colours_down, "she has struck, and waits to be boarded"},
    {bad_destination, "give either a port or a point, and a point must be on the chart"},
    {already_there, "she is there already"},
    {bad_voyage, "must be from 1 to {room} different ports"},
    {port_closed, "that port is closed to her flag"},
    {bad_heading, "must be from 0 to 360 degrees"},
    {bad_sail, "must be from 0 to 1"},
    {not_in_port, "she must be lying in a port"},
    {not_at_sea, "she must be at sea"},
    {embargoed, "this port will not deal with ships from her home"},
    {none_for_sale, "the port has[ only {limit}][{none}] to spare"},
    {none_wanted, "the port will take[ only {limit}][{none}]"},
    {none_aboard, "she has[ only {limit}][{none}] aboard"},
    {hold_full, "her hold has room for[ only {limit}][{none}]"},
    {cannot_afford, "her purse will pay for[ only {limit}][{none}]"},
    {fully_stored, "she has that much aboard already"},
    {nothing_to_mend, "she has no damage that can be mended where she is"},
    {already_mending, "she is being mended already"},
    {no_contract, "this port has no contract on offer"},
    {has_contract, "she has a contract in hand already"},
    {not_a_trader, "only a merchant may do this"},
    {too_few_guns, "she must mount at least {room} guns"},
    {ill_regarded, "this port thinks too poorly of her captain"},
    {not_in_sight, "must be a ship at sea within {room} u"},
    {not_an_enemy,
     "a lawful ship fights only pirates and, with a letter of marque, its realm’s enemies; and a pirate only "
     "lawful ships"},
    {already_struck, "that ship has struck already"},
    {not_fighting, "she is not in a fight"},
    {no_quarter, "nobody gives quarter to a pirate"},
    {already_pirate, "she flies the black flag already"},
    {already_visited, "is being visited already"},
    {port_resting, "was visited lately, and can be again within {days}"},
    {too_many_visitations, "this sea allows {room} at once, and has no room for another visitation"},
    {already_ashore, "may hold {room} at once, and has no room for another visitation"},
    {no_visitation, "is not being visited"},
    {visitation_over, "the seven days there are over"},
    {not_the_visitor, "only the visitor may cast"},
    {no_miracle, "must be rain or food"},
    {not_ashore, "must be a number from 0 to {room}"},
    {not_enough_power, "rain costs 2 power and food 1, and there is[ only {limit}][{none}] left"},
    {hold_too_small, "must be no more in all than her hold takes, which is {room}"},
    {plan_too_large, "must be at most {room}"},
    {pin_off_chart, "must each lie on the chart, and pin {room}, counting from 1, does not"},
    {bad_link,
     "must each join two different ends, each a port or a pin, and link {room}, counting from 1, does "
     "not"},
    {link_too_long, "must each be at most {room} u long, so pin a longer one on its way"},
    {port_off_net, "failed the check that every port touches the net: port {room} does not"},
    {net_split, "failed the check that the net is one component: it would be in {room} parts"},
    {lane_on_land, "failed the check that no lane is on land[: pin {limit}, counting from 1, is ashore]"},
    {too_much_lane, "failed the check that lanes cover under 10% of the water: they would cover {room}%"},
    {unknown_realm, "must be the id of a realm that has not ended"},
    {unknown_name, "must be a name from that list in the rules"},
    {not_a_province, "must be a port that its capital knows to be its own"},
    {out_of_bounds, "must be from 0 to {room}%, given as a share"},
    {treasury_short, "has too little in its treasury[, which must hold {limit} gold]"},
    {no_credit, "must be at least 1, and within its credit, of which it has[ only {limit}][{none}] left"},
    {against_the_law, "is not allowed under its present government and laws"},
    {not_yet, "must wait another {days}"},
    {already_so, "is so already"},
    {lacks_support, "needs more than half of the upper house, and has {room}%"},
    {not_possible, "does not meet the conditions for that, as the capital believes things to stand"},
    {too_many_writs, "has {room} orders waiting for a ship already"},
    {bad_amount, "must be from 0 to {room}"},
    {too_few_points, "takes {room} points, which it does not have"},
    {unheard_of, "must be one that is known in its capital"},
    {no_cause, "is not one for which it has a cause"},
    {no_quarrel, "must be one that its capital believes it is in"},
    {not_the_leader, "must lead its side to do that"},
    {no_offer, "must be one that awaits an answer from that realm"},
    {not_great, "must be a great power"},
    {too_few_forces, "needs more ships, companies or people than it has there[, which is {limit}]"},
    {no_marque, "this port knows of no war, and has no letter of marque to give"},
    {no_shipyard, "there is no shipyard where she lies"},
    {fleet_full, "a fleet may have {room} ships besides your own, and yours has them all"},
    {no_consort, "must be a ship of your own fleet"},
    {not_alongside, "must be lying in the same port as your own ship"},
    {fully_refitted, "she has the best of those already"},
    {purse_short, "that costs[ {limit} gold, which is] more than she has aboard"},
    {bank_short, "the bank has[ only {limit}][{none}] to spare"},
    {no_deposit, "you have[ only {limit}][{none}] on deposit here"},
    {no_loan, "you owe[ only {limit}][{none}] here"},
    {nothing_to_insure, "the hull is your backers’, and is worth nothing to you"},
    {too_many_holdings, "you may have business in {room} ports, and have it in so many others already"},
    {no_warehouse, "you have no warehouse here"},
    {warehouse_full, "your warehouse has room for[ only {limit}][{none}]"},
    {none_stored, "your warehouse has[ only {limit}][{none}] of that"},
    {no_workshop, "must be the trade of a workshop in this port"},
    {no_shares, "you hold[ only {limit}][{none}] in that workshop"},
    {no_name,
     "that takes a name of {room}% here, which comes of landing cargoes, keeping contracts and beating "
     "enemies"},
    {no_such_office,
     "is not to be had here: a realm’s port gives a commission, a town its magistracy, a haven its lordship "
     "and a capital its throne"},
    {office_held, "a player holds that office already"},
    {no_office, "you hold no such office"},
    {thrones_closed, "the host lets no player rule a realm"},
    {not_yours, "a player may give orders only for herself, and for a realm that she rules"},
    {bad_gold, "must be more than 0"},
    {no_security,
     "on your hulls and this port’s regard, less your debts, the bank will lend[ only {limit}][{none}]"},
    {cargo_too_large, "her cargo would not fit in that hull, which holds {room}"},
    {not_feared,
     "a haven wants a lord whose name with some realm is {room}% below nothing, which comes of plunder"},
    {not_at_her_seat, "she must be lying in the port that you govern"},
    {bad_agenda, "a magistrate gives an agenda, and a haven’s lord a war agenda"},
    {bad_standing_order, "must be from 0 to {room}, or -1 for never"},
    {already_laid_up, "she is laid up already, or on her way to be"},
    {malformed, "is not an intent that can be read"},
});

std::string put_in_words(const sim::Refusal& refusal, const std::string& opening) {
    const double limit = sim::round_down(refusal.limit);
    Slots slots;
    slots.set_name("field", refusal.field.empty() ? "intent" : refusal.field);
    slots.set("limit", limit > 0 ? whole_text(limit) : "");
    slots.set("none", limit > 0 ? "" : " none");
    slots.set("days", span_of_days(limit));
    slots.set("room", whole_text(limit));
    return slots.fill(opening + std::string(wordings[refusal.code])).value_or(Prose{}).text;
}

}  // namespace

std::string explain(const sim::Refusal& refusal) {
    return put_in_words(refusal, "{field}: ");
}

std::string explain_alone(const sim::Refusal& refusal) {
    return put_in_words(refusal, "") + ".";
}

}  // namespace spindrift::protocol
