// One call on its way through the host. A field comes from the query, the JSON body or the socket's message.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "server/net/authority.hpp"
#include "server/net/url.hpp"
#include "server/runtime/rights.hpp"

namespace spindrift::host {

class Request {
public:
    Request(net::Call call, net::Reply reply);
    ~Request();

    // `allowed` is a list such as "limit, cursor", or "*" for a handler that checks them itself.
    void read_fields(std::string_view allowed);

    // Each gives nothing for a field that was left out, and throws a Problem that names one that is wrong.
    [[nodiscard]] std::optional<std::int64_t> whole(const char* name, std::int64_t least,
                                                    std::int64_t most) const;
    [[nodiscard]] std::optional<double> number(const char* name, double least, double most) const;
    [[nodiscard]] std::optional<bool> flag(const char* name) const;
    [[nodiscard]] std::optional<std::string> text(const char* name, std::size_t longest) const;
    [[nodiscard]] const nlohmann::json& fields() const { return *fields_; }
    void refuse_other_fields(std::string_view allowed) const;

    // `limit`, as every list takes it.
    [[nodiscard]] std::size_t limit() const;
    [[nodiscard]] std::string_view path() const { return target_.path; }

    // `json` is an object.
    void answer(std::string json, std::optional<net::Session> session = {}) const;
    // `items` is JSON values with commas between them.
    void answer_list(std::string_view items, std::optional<std::int64_t> next) const;
    void refuse(net::Problem problem) const;

    // Says in the log who did this, and from where.
    void log(std::string_view deed) const;

    net::Call call;
    std::string side;  // the key of the side world that a GET asks about, if any
    Identity identity;
    Rights* rights = nullptr;
    std::uint32_t id = 0;  // the {id} in the route

private:
    [[nodiscard]] const nlohmann::json* find(const char* name) const;
    [[noreturn]] void reject(const char* name, std::string_view allowed) const;

    net::Target target_;
    net::Reply reply_;
    std::unique_ptr<nlohmann::json> fields_;
};

// A task that answers with the Problem if the work throws one.
std::function<void()> task_for(std::shared_ptr<Request> request, std::function<void()> work);
// Throws a Problem unless a queue took what it was offered.
void require_room(bool offered);

}  // namespace spindrift::host
