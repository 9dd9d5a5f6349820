// The annals as they stood at one moment, for one request. Nothing that it gives has a redacted name in it.
#pragma once

#include "protocol/annals/ages.hpp"
#include "protocol/chronicle/redaction.hpp"
#include "protocol/legends/story.hpp"
#include "server/store/annal_rows.hpp"
#include "server/store/reader.hpp"

namespace spindrift::legends {

namespace annals = protocol::annals;
using sim::name_of;
using store::Statement;

class Archive {
public:
    // The moment is the earliest of this tick, the reader's horizon and the present.
    explicit Archive(store::Reader& reader, sim::Tick latest = INT64_MAX);

    [[nodiscard]] sim::Tick now() const { return now_; }
    store::Reader& reader() { return reader_; }
    store::Queries& queries() { return queries_; }
    [[nodiscard]] const protocol::Redactions& redactions() const { return redactions_; }

    // Any event that the file still has.
    std::optional<protocol::Entry> entry(std::int64_t seq);
    // Those of them that it has, oldest first.
    std::vector<protocol::Entry> entries(std::vector<std::int64_t> seqs);
    // Only one that the annals cite, so that what is told of it does not change when the world is pruned.
    std::optional<sim::Event> cited(std::optional<std::int64_t> seq);

    std::optional<annals::Person> person(std::uint32_t id);
    std::optional<annals::Episode> episode(std::int64_t id);
    std::vector<annals::Episode> episodes(const std::vector<std::int64_t>& ids);
    annals::Toll toll_at(std::uint32_t episode, sim::Tick tick);
    std::vector<annals::Banner> realms();
    std::vector<annals::Age> ages();

    [[nodiscard]] annals::Ref withheld(annals::Ref ref) const;

private:
    annals::Term read_term(const Statement& row);

    store::Reader& reader_;
    store::Queries queries_;
    store::Citations citations_;
    protocol::Redactions redactions_;
    sim::Tick now_;
};

}  // namespace spindrift::legends
