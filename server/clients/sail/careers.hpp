// What a captain can type about her absence, her property and her office.
#pragma once

#include "server/clients/sail/verbs.hpp"

namespace spindrift::sail {

void standing_orders(Cabin& cabin, Words words);
void read_accounts(Cabin& cabin, Words words);
void visit_yard(Cabin& cabin, Words words);
void visit_bank(Cabin& cabin, Words words);
void visit_warehouse(Cabin& cabin, Words words);
void deal_in_shares(Cabin& cabin, Words words);
void order_fleet(Cabin& cabin, Words words);
void seek_office(Cabin& cabin, Words words);
void list_holdings(Cabin& cabin, Words words);
void list_leaders(Cabin& cabin, Words words);

}  // namespace spindrift::sail
