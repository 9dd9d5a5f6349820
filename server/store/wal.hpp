// Ties a write-ahead log to its file. SQLite does not, and would play any log over any file.
//
// Each time the log is folded into the file, the file's header gets a new random mark, and the next log
// begins with that header. The mark is SQLite's schema cookie, which may be anything so long as it changes
// with the schema. It is on the first page, so it can be read from both files without applying one to the
// other.
#pragma once

#include "server/store/database.hpp"

namespace spindrift::store {

// Past this, the log is cut back as soon as no reader needs it.
inline constexpr std::int64_t usual_wal_bytes = 8 << 20;

// Call before the first statement, which would apply the log.
bool has_foreign_wal(Database& database);
// Whether the file's last writer did not stop cleanly, and yet left no log. Likewise.
bool has_lost_wal(Database& database);

// The only one to fold the log, on the writing connection. It and its methods throw DatabaseError.
class WalKeeper {
public:
    explicit WalKeeper(Database& database);

    // As far as readers allow.
    void fold();
    void fold_if_due();
    // A page that several commits have changed then goes to the file only once.
    void fold_if_overdue();
    // The mark of a clean stop.
    void sign_off();

    // Whether the file's bytes are no longer those that the log follows.
    [[nodiscard]] bool file_is_overwritten() const;

private:
    void repeat_mark();
    void look_at_file();

    Database& database_;
    std::uint32_t file_mark_ = 0;
    std::int64_t file_bytes_ = 0;
    std::uint32_t newest_mark_ = 0;
    bool folding_ = false;  // the newest mark is still on its way to the file
};

}  // namespace spindrift::store
