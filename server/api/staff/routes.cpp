// Routes for admins and moderators, and for the record of what they have done.
#include "server/api/staff/routes.hpp"

#include <fmt/core.h>

#include "protocol/records/unicode.hpp"
#include "server/api/host/host.hpp"
#include "server/api/host/register_page.hpp"
#include "server/net/random.hpp"
#include "server/net/text.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

struct StaffView {
    std::uint32_t id = 0;
    StaffMember member;
    SPINDRIFT_VIEW(StaffMember)
    FIELD(id) { return id; }
    FIELD(name) { return member.name; }
    FIELD(rank, "Admin or moderator") { return member.rank; }
};

struct AppointedView {
    StaffView member;
    std::string token;
    SPINDRIFT_VIEW(Appointed)
    FIELDS_OF() { return member; }
    FIELD(token, "Given this once, and kept nowhere") { return token; }
};

struct AuditLineView {
    store::AuditLine line;
    SPINDRIFT_VIEW(AuditLine)
    FIELD(seq) { return line.seq; }
    FIELD(time, "In UTC") { return line.time; }
    FIELD(actor, "As the journal has it: `admin` for --admin-token, or else a rank and an id") {
        return line.actor;
    }
    FIELD(name) { return line.name; }
    FIELD(address) { return line.address; }
    FIELD(deed) { return line.deed; }
};

protocol::Listing<StaffView> list_staff(Host& host, Request& request) {
    return page_of<StaffView>(host.registers().staff, request);
}

void appoint(Host& host, const Pending<AppointedView>& asked) {
    const std::string rank = asked->text("rank").value();
    if (rank != sim::name_of(Rank::admin) && rank != sim::name_of(Rank::moderator))
        throw Problem(Code::bad_request, "rank: must be admin or moderator");
    const std::string token = net::random_token();
    const StaffMember member{asked->line("name"),
                             rank == sim::name_of(Rank::admin) ? Rank::admin : Rank::moderator,
                             Rights::hash(token)};
    if (protocol::shows_nothing(member.name))
        throw Problem(Code::bad_request, "name: must have a character that can be seen");
    const auto staff = host.registers().staff.all();
    if (protocol::look_alike(member.name, "admin") || std::ranges::any_of(*staff, [&](const auto& other) {
            return protocol::look_alike(member.name, other.second.name);
        }))
        throw Problem(Code::refused, "name: belongs to one of the staff already", "name_taken");
    host.require_working_store();
    const std::uint32_t id = host.registers().staff.add(member);
    conclude(host, asked, fmt::format("appointed {} as {} {}", net::json_string(member.name), rank, id),
             AppointedView{{id, member}, token});
}

void dismiss(Host& host, const Pending<Nothing>& asked) {
    host.require_working_store();
    const StaffMember member = host.registers().staff.take(asked->id);
    conclude(host, asked,
             fmt::format("revoked the token of {}, {} {}", net::json_string(member.name),
                         sim::name_of(member.rank), asked->id),
             Nothing{});
}

protocol::Listing<AuditLineView> list_audit(store::Reader& reader, const Request& request) {
    std::vector<store::AuditLine> lines = reader.audit(request.whole("cursor"), request.limit() + 1);
    const bool has_more = lines.size() > request.limit();
    if (has_more) lines.pop_back();
    return {protocol::each<AuditLineView>(lines), has_more ? std::optional(lines.back().seq) : std::nullopt};
}

}  // namespace

Routes staff_routes() {
    const std::vector<Parameter> paging{takes::limit(), takes::cursor()};
    return {
        {get("/staff", "listStaff"), "The named admins and moderators", list_staff, paging, Rank::admin},
        {post("/staff", "appointStaff"),
         "Appoint one, and be given her token",
         appoint,
         {takes::text("name", "As the audit and viewers will know her", 32).needed(),
          takes::text("rank", "`admin` or `moderator`", 32).needed()},
         Rank::admin},
        {post("/staff/{id}/revoke", "revokeStaff"),
         "Void her token, on every connection",
         dismiss,
         {},
         Rank::admin},
        {get("/audit", "listAudit"), "What admins and moderators have done, newest first", list_audit, paging,
         Rank::admin},
    };
}

}  // namespace spindrift::host
