// Bytes that wait for a commit. A large sea's state waits in a nameless file, so that it takes no memory.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "protocol/records/checkpoint.hpp"

namespace spindrift::store {

class Spool {
public:
    // This one holds them in memory.
    Spool() = default;
    // So does this, for whatever that folder will not take.
    explicit Spool(const std::string& folder);

    void add(std::string_view bytes);
    // Throws std::system_error if the file cannot be read.
    void pour(const protocol::Sink& sink) const;
    [[nodiscard]] std::size_t size() const { return filed_ + rest_.size(); }
    [[nodiscard]] std::size_t in_memory() const { return rest_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

private:
    std::shared_ptr<std::FILE> file_;
    std::size_t filed_ = 0;
    std::string rest_;
};

}  // namespace spindrift::store
