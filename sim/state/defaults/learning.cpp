#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

namespace {

using namespace shorthand;

void add_technologies(Rules& rules) {
    // Each step of a line needs the one before it, costs more, and takes more readers to learn and to keep.
    const auto line = [&](const char* name, const std::vector<std::pair<const char*, Effects>>& steps) {
        Technology next{.line = name, .cost = 150, .literacy = 0.15};
        for (const auto& [step, effects] : steps) {
            next.name = step;
            next.effects = effects;
            rules.technologies.push_back(next);
            next.needs = {step};
            next.cost = round_down(next.cost * 0.16) * 10;
            next.literacy = round_down(next.literacy * 100 + 11.5) / 100;
        }
    };

    // clang-format off
    line("seamanship", {
        {"traverse_boards", {{S::ship_speed, 0.01}, {S::reach, 0.05}}},
        {"backstaffs", {{S::seaworthiness, 0.1}, {S::reach, 0.05}, {S::hardihood, 0.1}}},
        {"staysails", {{S::ship_speed, 0.02}}},
        {"coastal_surveys", {{S::seaworthiness, 0.1}, {S::reach, 0.1}, {S::hardihood, 0.2}}},
        {"lunar_tables", {{S::ship_speed, 0.02}, {S::reach, 0.1}}},
        {"sea_clocks", {{S::ship_speed, 0.02}, {S::reach, 0.1}}}});
    line("shipwrighting", {
        {"carvel_planking", {{S::seaworthiness, 0.1}, {S::dockyard_levels, 1}}},
        {"ropewalks", {{S::repair_speed, 0.15}, {S::harbour_levels, 2}}},
        {"dry_docks", {{S::repair_speed, 0.15}, {S::dockyard_levels, 1}}},
        {"stone_moles", {{S::harbour_levels, 3}, {S::building_cost, -0.05}}},
        {"diagonal_bracing", {{S::seaworthiness, 0.15}, {S::dockyard_levels, 2}}},
        {"copper_sheathing", {{S::ship_speed, 0.03}, {S::repair_speed, 0.1}}}});
    line("ordnance", {
        {"corned_powder", {{S::ship_guns, 0.02}}},
        {"star_bastions", {{S::fort_levels, 2}}},
        {"truck_carriages", {{S::ship_guns, 0.03}, {S::tactics, 0.1}}},
        {"standing_garrisons", {{S::suppression, 0.25}, {S::fort_levels, 1}}},
        {"bored_barrels", {{S::ship_guns, 0.04}, {S::tactics, 0.15}}},
        {"casemates", {{S::fort_levels, 3}}}});
    line("husbandry", {
        {"salting_houses", {{S::food_keeping, 0.1}, {S::thrift, 0.05}}},
        {"drift_nets", {{S::fishing, 0.1}}},
        {"marling", {{S::food_crops, 0.02}, {S::hardihood, 0.15}}},
        {"mine_pumps", {{S::other_raws, 0.08}}},
        {"four_field_rotation", {{S::food_crops, 0.02}, {S::births, 0.05}, {S::hardihood, 0.15}}},
        {"selective_breeding", {{S::food_crops, 0.02}}}});
    line("commerce", {
        {"double_entry", {{S::tax_yield, 0.05}}},
        {"bills_of_exchange", {{S::credit, 0.3}, {S::interest, -0.1}}},
        {"water_mills", {{S::workshop_output, 0.1}}},
        {"marine_insurance", {{S::income, 0.02}}},
        {"joint_stock", {{S::credit, 0.3}, {S::building_cost, -0.05}}},
        {"division_of_labour", {{S::workshop_output, 0.2}, {S::promotion, 0.2}}}});
    line("letters", {
        {"parish_registers", {{S::administration, 0.1}}},
        {"movable_type", {{S::education, 0.15}, {S::consciousness, 0.03}}},
        {"chancery_hands", {{S::administration, 0.1}, {S::focuses, 1}}},
        {"learned_societies", {{S::research, 0.2}}},
        {"natural_rights", {{S::consciousness, 0.06}, {S::reform_desire, 0.2}, {S::assimilation, 0.3}}},
        {"political_arithmetic", {{S::tax_yield, 0.08}, {S::focuses, 1}}}});

    // clang-format on
}

}  // namespace

void add_learning(Rules& rules) {
    add_technologies(rules);
    // clang-format off
    rules.inventions = {
        {"log_line", {"traverse_boards"}, 150, {{S::ship_speed, 0.005}}},
        {"helm_wheel", {"staysails"}, 200, {{S::seaworthiness, 0.05}}},
        {"reflecting_octant", {"backstaffs", "movable_type"}, 300, {{S::reach, 0.05}}},
        {"signal_flags", {"coastal_surveys"}, 250, {{S::ship_guns, 0.01}, {S::reach, 0.03}}},
        {"chain_pump", {"carvel_planking"}, 150, {{S::seaworthiness, 0.05}}},
        {"block_mill", {"ropewalks", "water_mills"}, 300, {{S::repair_speed, 0.1}}},
        {"treadwheel_crane", {"ropewalks"}, 200, {{S::building_cost, -0.03}}},
        {"oil_beacon", {"stone_moles"}, 250, {{S::seaworthiness, 0.05}, {S::prestige_per_day, 0.03}}},
        {"chain_shot", {"corned_powder"}, 200, {{S::ship_guns, 0.01}}, {}, {{above(M::danger, 0.1), 0.5}}},
        {"gunlock", {"truck_carriages"}, 300, {{S::ship_guns, 0.02}}},
        {"carronade", {"bored_barrels"}, 300, {{S::ship_guns, 0.02}}},
        {"hard_tack", {"salting_houses"}, 150, {{S::thrift, 0.05}}},
        {"lime_ration", {"salting_houses", "learned_societies"}, 400, {{S::thrift, 0.1}, {S::hardihood, 0.1}}},
        {"smokehouse", {"drift_nets"}, 200, {{S::food_keeping, 0.1}}, {}, {{below(M::food_days, 3), 0.5}}},
        {"seed_drill", {"marling"}, 350, {{S::food_crops, 0.01}}, {above(M::literacy, 0.35)}},
        {"flying_shuttle", {"water_mills"}, 250, {{S::workshop_output, 0.1}}, {}, {{above(M::artisans, 0.2), 0.6}}},
        {"milled_coin", {"double_entry"}, 300, {{S::tax_yield, 0.03}}},
        {"sinking_fund", {"bills_of_exchange"}, 200, {{S::interest, -0.15}}, {is(M::debt)}},
        {"shipping_gazette", {"movable_type", "marine_insurance"}, 250, {{S::consciousness, 0.03}, {S::income, 0.01}}},
        {"hornbook", {"movable_type"}, 200, {{S::education, 0.1}}},
        {"packet_timetable", {"chancery_hands"}, 250, {{S::reach, 0.08}}, {above(M::ports, 8)}},
        {"night_watch", {"parish_registers"}, 250, {{S::crime_fighting, 0.2}}},
    };
    // clang-format on
}

}  // namespace spindrift::sim
