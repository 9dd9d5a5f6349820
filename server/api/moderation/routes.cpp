// Routes that say who may come in: invitations and bans.
#include "server/api/moderation/routes.hpp"

#include <fmt/core.h>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/unicode.hpp"
#include "protocol/words/figures.hpp"
#include "server/api/host/host.hpp"
#include "server/api/host/register_page.hpp"
#include "server/net/random.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

struct InvitationView {
    std::uint32_t id = 0;
    Invitation invitation;
    SPINDRIFT_VIEW(Invitation)
    FIELD(id) { return id; }
    FIELD(note) { return invitation.note; }
    FIELD(uses_left) { return invitation.uses_left; }
};

struct InvitedView {
    InvitationView invitation;
    std::string code;
    SPINDRIFT_VIEW(Invited)
    FIELDS_OF() { return invitation; }
    FIELD(code, "Given this once, and kept nowhere") { return code; }
};

struct BanView {
    std::uint32_t id = 0;
    Ban ban;
    SPINDRIFT_VIEW(Ban)
    FIELD(id) { return id; }
    FIELD(name) { return protocol::only_if(!ban.name.empty(), ban.name); }
    FIELD(address) { return protocol::only_if(!ban.address.empty(), ban.address); }
    FIELD(reason) { return ban.reason; }
};

struct LastSeenView {
    std::optional<LastSeen> seen;
    SPINDRIFT_VIEW(LastSeen)
    FIELD(address, "Null if the server has not heard from her") {
        return seen ? std::optional(seen->address) : std::nullopt;
    }
};

protocol::Listing<InvitationView> list_invitations(const WorldRunner& runner, const Request& request) {
    auto page = page_of<InvitationView>(request.host->registers().invitations, request);
    for (auto& [id, invitation] : page.items)
        invitation.note = runner.redactions().withheld_from_prose(invitation.note);
    return page;
}

void invite(Host& host, const Pending<InvitedView>& asked) {
    const std::string code = net::random_token();
    const Invitation invitation{asked->line("note"),
                                static_cast<std::uint32_t>(asked->whole("uses").value_or(1)),
                                Rights::hash(code)};
    host.require_working_store();
    const std::uint32_t id = host.registers().invitations.add(invitation);
    conclude(host, asked,
             fmt::format("made invitation {}, for {}", id,
                         protocol::counted(invitation.uses_left, "player", "players")),
             InvitedView{{id, invitation}, code});
}

void withdraw_invitation(Host& host, const Pending<Nothing>& asked) {
    host.require_working_store();
    host.registers().invitations.take(asked->id);
    conclude(host, asked, fmt::format("withdrew invitation {}", asked->id), Nothing{});
}

protocol::Listing<BanView> list_bans(const WorldRunner& runner, const Request& request) {
    auto page = page_of<BanView>(request.host->registers().bans, request);
    for (auto& [id, ban] : page.items) {
        for (std::string* text : {&ban.name, &ban.reason})
            *text = runner.redactions().withheld_from_prose(*text);
    }
    return page;
}

std::string whom_it_bars(const Ban& ban) {
    return protocol::joined({ban.name.empty() ? "" : "the name " + net::json_string(ban.name),
                             ban.address.empty() ? "" : "the address " + ban.address},
                            " and ");
}

void impose_ban(Host& host, const Pending<BanView>& asked) {
    const Ban ban{asked->line("name"), asked->line("address"), asked->line("reason")};
    if (ban.name.empty() && ban.address.empty())
        throw Problem(Code::bad_request, "give at least one of name and address");
    if (!ban.name.empty() && protocol::shows_nothing(ban.name))
        throw Problem(Code::bad_request, "name: must have a character that can be seen");
    if (!ban.address.empty() && !net::parse_network(ban.address)) {
        throw Problem(Code::bad_request,
                      "address: must be an address or a network, such as 192.0.2.7 or 192.0.2.0/24, not " +
                          protocol::in_quotes(ban.address));
    }
    host.require_working_store();
    const std::uint32_t id = host.registers().bans.add(ban);
    conclude(host, asked, "banned " + whom_it_bars(ban), BanView{id, ban});
}

void lift_ban(Host& host, const Pending<Nothing>& asked) {
    host.require_working_store();
    conclude(host, asked, "lifted the ban on " + whom_it_bars(host.registers().bans.take(asked->id)),
             Nothing{});
}

LastSeenView show_address(Host& host, Request& request) {
    return {host.registers().last_seen.find(request.id)};
}

}  // namespace

Routes moderation_routes() {
    const std::vector<Parameter> paging{takes::limit(), takes::cursor()};
    constexpr Rank rank = Rank::moderator;
    return {
        {get("/invitations", "listInvitations"), "Those that can still be used", list_invitations, paging,
         rank},
        {post("/invitations", "invite"),
         "Make a code that admits players while sign-on is closed",
         invite,
         {takes::whole("uses", "How many it admits: 1 if left out", 1, 1000),
          takes::text("note", "Whom it is for", 200)},
         rank},
        {post("/invitations/{id}/revoke", "revokeInvitation"), "Void it", withdraw_invitation, {}, rank},
        {get("/bans", "listBans"), "The bans in force", list_bans, paging, rank},
        {post("/bans", "ban"),
         "Keep a name, an address or both from doing anything but watch",
         impose_ban,
         {takes::text("name", "With all that could be taken for it", 32),
          takes::text("address", "Or a network, such as 192.0.2.0/24", 64),
          takes::text("reason", "For the staff alone", 200)},
         rank},
        {post("/bans/{id}/revoke", "revokeBan"), "Lift it", lift_ban, {}, rank},
        {get("/players/{id}/address", "getPlayerAddress"),
         "Where a player last gave an order from",
         show_address,
         {},
         rank},
    };
}

}  // namespace spindrift::host
