#include "protocol/annals/ages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/words/figures.hpp"

namespace spindrift::protocol::annals {
namespace {

// Shares of the sea's ports.
constexpr double ascendant_share = 0.25;
constexpr double starving_share = 0.15;
constexpr double havens_share = 0.1;
constexpr double leading_share = 0.1;
constexpr double sworn_share = 0.5;
constexpr double realms_to_a_war = 4;

}  // namespace

AgeTheme theme_of(const Survey& survey) {
    const auto ports = static_cast<double>(survey.ports.size());
    const auto count = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(survey.ports, test));
    };
    const auto of_all = [&](double some, std::string_view were) {
        return fmt::format("{} of the sea’s {} ports {}.", whole_text(some), whole_text(ports), were);
    };
    const auto first = std::ranges::max_element(survey.realms, {}, &Survey::Power::ports);
    if (first != survey.realms.end() && static_cast<double>(first->ports) >= ascendant_share * ports) {
        return {"Ascendancy of " + first->banner.name,
                of_all(static_cast<double>(first->ports), "flew the flag of " + first->banner.name)};
    }
    if (const auto wars = static_cast<double>(survey.wars);
        wars >= std::max(2.0, static_cast<double>(survey.realms.size()) / realms_to_a_war))
        return {"Age of Wars", whole_text(wars) + " wars were being fought at once."};
    if (const auto starving = static_cast<double>(survey.starving_ports); starving >= starving_share * ports)
        return {"Age of Hunger", of_all(starving, "went hungry")};
    if (const double havens =
            count([](const PlottedPort& port) { return port.plot.state == PlotState::haven; });
        havens >= havens_share * ports)
        return {"Age of Pirates", of_all(havens, "flew the black flag")};
    if (first != survey.realms.end() && static_cast<double>(first->ports) >= leading_share * ports) {
        return {"Age of " + first->banner.name,
                of_all(static_cast<double>(first->ports),
                       "belonged to " + first->banner.name + ", and no realm had more")};
    }
    const double sworn = count([](const PlottedPort& port) { return port.plot.realm.has_value(); });
    if (sworn >= sworn_share * ports) return {"Age of Realms", of_all(sworn, "belonged to a realm")};
    return {"Age of Free Ports", of_all(ports - sworn, "belonged to no realm")};
}

}  // namespace spindrift::protocol::annals
