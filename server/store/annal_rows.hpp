// Rows of the annals that both their writer and their readers need.
#pragma once

#include "protocol/annals/episodes.hpp"
#include "protocol/annals/survey.hpp"
#include "server/store/checksums.hpp"
#include "server/store/queries.hpp"

namespace spindrift::store {

namespace annals = protocol::annals;
using sim::name_of;

// A file of an older format, opened only to be read, has none.
bool has_annals(Database& database);

// From three columns: its kind, its id and its name.
annals::Ref ref_in(const Statement& row, int first_column);

inline constexpr std::string_view strand_columns =
    "kind, key, subject_kind, subject_id, subject_name, matter";
annals::Strand strand_in(const Statement& row);

// Every island that had been settled by then, in order of id.
std::vector<annals::PlottedPort> plots_at(Queries& queries, sim::Tick tick);

// Events as the annals have them.
class Citations {
public:
    explicit Citations(Database& database);

    // Gives it its greatness, its cause and its episode.
    void judge(protocol::Entry& entry);
    // That, and a link from each name in it to its person.
    void annotate(protocol::Entry& entry);
    // Annotated. One that is cited is found even after it has been pruned. Throws damage.
    std::optional<protocol::Entry> find(std::int64_t seq);

private:
    Queries queries_;
    bool has_annals_;
    RowCheck event_check_;
    RowCheck spared_check_;
};

// Deletes all that was over before that tick. Call within a transaction.
void forget_annals_before(Database& database, sim::Tick tick);

}  // namespace spindrift::store
