#include <map>
#include <nlohmann/json.hpp>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"
#include "server/runs/report.hpp"
#include "server/sweeps/json.hpp"

namespace spindrift::sweeps {
namespace {

using Written = protocol::Stored<std::string>;

struct EstimateView {
    const Estimate& estimate;
    SPINDRIFT_VIEW()
    FIELD(mean) { return estimate.mean; }
    FIELD(low) { return protocol::only_if(estimate.margin.has_value(), estimate.low()); }
    FIELD(high) { return protocol::only_if(estimate.margin.has_value(), estimate.high()); }
};

struct GroupView {
    const Sweep& sweep;
    const std::vector<Finding>& findings;
    std::size_t setting;

    [[nodiscard]] protocol::Keyed<EstimateView> by_measure(Estimate Outcome::* estimate) const {
        protocol::Keyed<EstimateView> estimates;
        for (const Finding& finding : findings)
            estimates.add(finding.measure, {finding.outcomes[setting].*estimate});
        return estimates;
    }

    SPINDRIFT_VIEW()
    FIELD(settings) { return Written{settings_json(sweep.grid.at(setting))}; }
    FIELD(runs) { return sweep.plan.seeds; }
    FIELD(measures) { return by_measure(&Outcome::level); }
    FIELD(differences) { return by_measure(&Outcome::difference); }
};

struct AxisView {
    const Settings& axis;
    SPINDRIFT_VIEW()
    FIELD(key) { return axis.front().key; }
    FIELD(values) {
        return protocol::each(axis, [](const protocol::Setting& setting) { return Written{setting.value}; });
    }
};

struct SweepView {
    const Sweep& sweep;
    const std::vector<Finding>& findings;
    SPINDRIFT_VIEW()
    FIELD(plan) { return sweep.plan; }
    FIELD(grid) { return protocol::each<AxisView>(sweep.grid.axes()); }
    FIELD(shard) { return sweep.shard; }
    FIELD(scenario) {
        if (!sweep.scenario) return Written{"null"};
        return Written{protocol::parse_document(sweep.scenario->text, sweep.scenario->name).dump()};
    }
    FIELD(rules) { return Written{protocol::stored_rules(sweep.rules)}; }
    FIELD(runs) {
        std::map<std::size_t, Settings> changed;
        std::size_t run = sweep.first_run();
        return protocol::each(sweep.results, [&](const runs::Result& result) {
            const std::size_t index = sweep.setting_of(run++);
            if (!changed.contains(index)) changed[index] = runs::changed_rules(sweep.rules_at(index));
            const Settings settings = sweep.grid.at(index);
            return Written{runs::report_json(result, changed[index], &settings)};
        });
    }
    FIELD(groups) {
        std::vector<GroupView> groups;
        for (std::size_t index = 0; index < sweep.grid.size() && !findings.empty(); ++index)
            groups.push_back({sweep, findings, index});
        return groups;
    }
};

}  // namespace

std::string sweep_json(const Sweep& sweep, const std::vector<Finding>& findings) {
    return protocol::to_json_text(SweepView{sweep, findings}) + '\n';
}

}  // namespace spindrift::sweeps
