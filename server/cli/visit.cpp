#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <memory>

#include "protocol/files/visit_file.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "protocol/views/countryside.hpp"
#include "protocol/words/ashore.hpp"
#include "protocol/words/refusals.hpp"
#include "server/cli/command.hpp"
#include "server/cli/world_flags.hpp"
#include "sim/systems/visitations/ashore/days.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/miracles.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::cli {
namespace {

using namespace sim::ashore;
using protocol::PlannedCast;

struct RefusedCast {
    sim::MiracleKind miracle{};
    Step step = 0;
    std::string reason;
    SPINDRIFT_FIELDS(miracle, step, reason)
};

struct VisitReport {
    std::uint64_t seed = 0;
    const Countryside& land;
    std::span<const RefusedCast> refused;
    bool with_people = false;
    SPINDRIFT_VIEW()
    FIELD(seed) { return std::to_string(seed); }
    FIELDS_OF() { return protocol::AshoreProgressView{land}; }
    FIELD(well_water) { return protocol::rounded(land.well_water, 1); }
    FIELDS_OF() { return protocol::AshoreSummaryView{land}; }
    FIELDS_OF() {
        return protocol::Omitted<protocol::IslandersView>{
            only_if(with_people, protocol::IslandersView{land})};
    }
    FIELD(refused) { return refused; }
    FIELD(digest) { return protocol::digest(protocol::value_of(land)); }
};

class VisitCommand final : public Command {
public:
    Usage usage() override {
        const auto read_plan = [this](const std::string& path) {
            plan_ = protocol::read_visit_file(read_document(path));
        };
        const auto add_cast = [this](const std::string& text) {
            casts_.push_back(protocol::parse_cast(text));
        };
        return {"visit",
                "Run a visitation by itself, and print what the islanders made of it",
                {whole_flag("--seed", "Decides the people and their stores", seed_, 0, UINT64_MAX),
                 {"--patches", "FILE", "Changes to the people, hamlets and well, and perhaps casts", "",
                  read_plan},
                 {"--cast", "MIRACLE,X,Y[,STEP]", "Rain or food at a place; may be given again", "", add_cast,
                  true},
                 whole_flag("--steps", "Stop after this many; 560 are seven days", steps_, 0, last_step),
                 switch_flag("--json", "Print one JSON object", json_),
                 switch_flag("--people", "Add each person, and with --json their memories and the action log",
                             people_)},
                {"spindrift visit --seed 2401 --cast rain,240,340",
                 "spindrift visit --cast food,760,340 --cast rain,240,340,160 --json",
                 "spindrift visit --patches thirsty.json --cast rain,240,340 --steps 1 --people"}};
    }

    void run() override {
        land_ = settle(seed_, {}, plan_.patches);
        casts_.insert(casts_.begin(), plan_.casts.begin(), plan_.casts.end());
        std::ranges::stable_sort(casts_, {}, &PlannedCast::step);
        for (const PlannedCast& planned : casts_) try_cast(planned);
        while (land_.step < steps_) advance(land_);
        std::cout << (json_ ? protocol::to_json_text(VisitReport{seed_, land_, refused_, people_}) + "\n"
                            : as_text());
    }

private:
    void try_cast(const PlannedCast& planned) {
        if (planned.step > steps_) return refuse(planned, "step: comes after the last of --steps");
        while (land_.step < planned.step) advance(land_);
        if (const auto refusal = check_cast(land_, planned.miracle, planned.position))
            return refuse(planned, protocol::explain(*refusal));
        cast(land_, planned.miracle, planned.position);
    }

    void refuse(const PlannedCast& planned, const std::string& reason) {
        std::cerr << fmt::format("The {} at step {} was refused ({}).\n", name_of(planned.miracle),
                                 planned.step, reason);
        refused_.push_back({planned.miracle, planned.step, reason});
    }

    [[nodiscard]] std::string as_text() const {
        const Summary summary = summarise(land_);
        const Totals& totals = land_.totals;
        std::string text = fmt::format("Seed {}, step {} of {}, {} power left.\n{}\n\n", seed_, land_.step,
                                       last_step, land_.power, protocol::tell_outcome(land_));
        const auto line = [&](std::string_view label, const std::string& figures) {
            text += fmt::format("{:<13}{}\n", label, figures);
        };
        std::vector<std::string> beliefs;
        for (const sim::Creed creed : sim::every<sim::Creed>)
            beliefs.push_back(fmt::format("{} {}", name_of(creed), summary.believers[creed]));
        line("Beliefs", fmt::format("{}", fmt::join(beliefs, ", ")));
        line("Memories", fmt::format("witnessed {}, reported {}", summary.witnessed, summary.reports));
        line("Acts", fmt::format("sharing {}, rituals {}, avoidance {}", totals.sharing, totals.rituals,
                                 totals.avoidance));
        line("Food", fmt::format("harvested {:.1f}, shared {:.1f}, offered {:.1f}", totals.harvested,
                                 totals.shared_food, totals.offerings));
        line("Well", fmt::format("drawn {:.1f}, left {:.1f}", totals.well_drawn, land_.well_water));
        line("Exhausted", std::to_string(summary.exhausted));
        for (HamletId id = 0; id < hamlet_count; ++id) {
            const auto& [name, food, water, crop] = land_.hamlets[id];
            line(name, fmt::format("food {:.1f}, water {:.1f}, crop {:.1f}, hunger {:.2f}, thirst {:.2f}",
                                   food, water, crop, summary.needs[id].hunger, summary.needs[id].thirst));
        }
        line("Digest", protocol::digest(protocol::value_of(land_)));
        return people_ ? text + "\n" + people_as_text() : text;
    }

    [[nodiscard]] std::string people_as_text() const {
        std::string text;
        for (const Islander& person : land_.people) {
            text += fmt::format("{:>2} {:<22}{:<12}{}. {}\n", person.id, person.name, name_of(person.belief),
                                protocol::tell_errand(land_, person), protocol::tell_cause(land_, person));
        }
        return text;
    }

    std::uint64_t seed_ = 1;
    Step steps_ = last_step;
    protocol::VisitPlan plan_;
    std::vector<PlannedCast> casts_;
    bool json_ = false;
    bool people_ = false;

    Countryside land_;
    std::vector<RefusedCast> refused_;
};

}  // namespace

std::unique_ptr<Command> visit_command() {
    return std::make_unique<VisitCommand>();
}

}  // namespace spindrift::cli
