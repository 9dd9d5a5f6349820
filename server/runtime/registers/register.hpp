// Records of one kind, by id, which the world file keeps for its host. A change takes effect at once, and is
// durable along with the next thing that the store is given. For any thread.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"
#include "server/net/problem.hpp"
#include "server/store/store.hpp"

namespace spindrift::host {

template <class Record>
class Register {
public:
    using Records = std::map<std::uint32_t, Record>;

    // `kind` is part of the file format, and names the record to people too.
    Register(store::Store& store, std::string kind, std::size_t most = SIZE_MAX)
        : store_(store), kind_(std::move(kind)), most_(most) {
        Records records;
        for (const auto& [its_kind, key, value] : store.host_records()) {
            if (its_kind != kind_) continue;
            if (key == last_id_key) {
                last_id_ = static_cast<std::uint32_t>(std::stoul(*value));
                continue;
            }
            Record& record = records[static_cast<std::uint32_t>(std::stoul(key))];
            protocol::patch_from_text(protocol::mutable_value_of(record), *value, kind_, {.lenient = true});
        }
        records_ = std::make_shared<const Records>(std::move(records));
    }

    // The same pointer until something changes.
    [[nodiscard]] std::shared_ptr<const Records> all() const {
        const std::lock_guard lock(mutex_);
        return records_;
    }

    [[nodiscard]] std::optional<Record> find(std::uint32_t id) const {
        const auto records = all();
        const auto found = records->find(id);
        return found == records->end() ? std::nullopt : std::optional(found->second);
    }

    // Under an id that has never been used. Throws a Problem if there are too many.
    std::uint32_t add(const Record& record) {
        const std::lock_guard lock(mutex_);
        if (records_->size() >= most_) {
            throw net::Problem(
                net::Code::refused,
                "there is no room for another " + kind_ + ": the most is " + std::to_string(most_),
                "too_many");
        }
        store_.keep({.records = {{kind_, std::string(last_id_key), std::to_string(++last_id_)}}});
        change(last_id_, record);
        return last_id_;
    }

    void put(std::uint32_t id, const Record& record) {
        const std::lock_guard lock(mutex_);
        change(id, record);
    }

    // Only if it is still there. `amend` returns whether to keep it.
    void update(std::uint32_t id, const std::function<bool(Record&)>& amend) {
        const std::lock_guard lock(mutex_);
        if (!records_->contains(id)) return;
        Record record = records_->at(id);
        change(id, amend(record) ? std::optional(record) : std::nullopt);
    }

    // Throws a Problem if there is none.
    Record take(std::uint32_t id) {
        std::optional<Record> taken;
        update(id, [&](Record& record) {
            taken = record;
            return false;
        });
        if (!taken) throw net::Problem(net::Code::not_found, "id: there is no such " + kind_);
        return *taken;
    }

private:
    static constexpr std::string_view last_id_key = "last_id";

    void change(std::uint32_t id, const std::optional<Record>& record) {
        Records records = *records_;
        records.erase(id);
        if (record) records.emplace(id, *record);
        records_ = std::make_shared<const Records>(std::move(records));
        store_.keep({.records = {{kind_, std::to_string(id),
                                  record ? std::optional(protocol::to_json_text(*record)) : std::nullopt}}});
    }

    store::Store& store_;
    std::string kind_;
    std::size_t most_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Records> records_;
    std::uint32_t last_id_ = 0;
};

}  // namespace spindrift::host
