#pragma once

#include "sim/state/script.hpp"

namespace spindrift::sim {

// What stands in the way of a realm's command, where the refusal's code covers several things.
SPINDRIFT_ENUM(Hindrance, unmet_condition, at_war, not_at_war, disarmed, port_not_free, no_rebels,
               work_at_limit, not_a_trade, no_such_workshop, workshop_at_limit, no_site, no_focus_free, known,
               groundwork_lacking, too_few_readers, election_called, not_next_step, house_not_seated,
               little_research, still_a_league, charter_unearned, no_movement, little_suppression, no_dilemma,
               no_envoy, enemy, comrade, has_liege, dependant, home_waters, great_court, embassy_banned,
               little_regard, anothers_sphere, little_influence, too_large_to_annex, no_race, not_their_port,
               their_capital, no_claim, no_pretext_serves, plot_in_hand, has_cause, defenders_goal, not_bound,
               other_loyalties, content, not_winning, goals_at_limit, mixed_terms, terms_too_dear,
               no_flashpoint, in_quarrel, not_a_warship, small_dockyard, keel_laid, few_soldiers,
               army_at_limit, nothing_to_disband, admirals_enough, no_company_to_lead, little_leadership,
               own_port, foreign_port, not_an_enemys_port, no_warship_named, few_warships, no_transport,
               few_companies, no_squadron, isle_out_of_reach, isles_at_limit, few_settlers,
               few_colonial_points, thin_administration)

}  // namespace spindrift::sim
