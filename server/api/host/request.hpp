// One call on its way through the host. A field comes from the query, the JSON body or the socket's message.
#pragma once

#include <any>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string_view>

#include "server/api/host/parameter.hpp"
#include "server/net/authority.hpp"
#include "server/net/url.hpp"
#include "server/runtime/rights.hpp"

namespace spindrift::host {

class Host;

class Request {
public:
    Request(net::Call call, net::Reply reply);
    ~Request();

    // Throws a Problem for a field that is not among the parameters, and for a required one that is missing.
    void read_fields(std::span<const Parameter> parameters);

    // Each gives nothing for a field that was left out, and throws a Problem that names one that is wrong.
    [[nodiscard]] std::optional<std::int64_t> whole(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint32_t> id_in(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] const nlohmann::json* object(std::string_view name) const { return find(name); }
    [[nodiscard]] const nlohmann::json* list(std::string_view name) const;
    // Tidied, and empty if it was left out. Throws a Problem if it has a control character.
    [[nodiscard]] std::string line(std::string_view name) const;
    // For limits that depend on the world.
    [[nodiscard]] std::optional<std::int64_t> whole(std::string_view name, std::int64_t least,
                                                    std::int64_t most) const;
    [[nodiscard]] std::optional<double> number(std::string_view name, double least, double most) const;

    [[nodiscard]] std::size_t limit() const;
    [[nodiscard]] std::string_view path() const { return target_.path; }

    void answer(protocol::Value view) const;
    void answer_as(std::string media_type, std::string body) const;
    void refuse(net::Problem problem) const;

    // Says in the log who did this, and from where.
    void log(std::string_view deed) const;

    net::Call call;
    std::string side;  // the key of the side world that a GET asks about, if any
    Identity identity;
    std::string sender;  // whose share of the tick thread it takes
    Host* host = nullptr;
    std::uint32_t id = 0;                     // the {id} in the route
    std::optional<net::Session> new_session;  // replaces the connection's, with the answer
    mutable std::any seen;                    // what a look at the world leaves for the query that follows it

private:
    [[nodiscard]] const Parameter& declared(std::string_view name) const;
    [[nodiscard]] const nlohmann::json* find(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name, std::int64_t longest) const;
    [[noreturn]] void reject(std::string_view name, std::string_view allowed) const;
    void check_names() const;

    net::Target target_;
    net::Reply reply_;
    std::span<const Parameter> parameters_;
    std::unique_ptr<nlohmann::json> fields_;
};

// A task that answers with the Problem if the work throws one.
std::function<void()> task_for(std::shared_ptr<Request> request, std::function<void()> work);
// Throws a Problem unless a queue took what it was offered.
void require_room(bool offered);

}  // namespace spindrift::host
