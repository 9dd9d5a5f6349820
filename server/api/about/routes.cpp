// Routes for what the host calls the sea, and has lately said.
#include "server/api/about/routes.hpp"

#include <fmt/core.h>

#include "server/api/host/host.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

struct AboutView {
    protocol::Billboard billboard;
    SPINDRIFT_VIEW(About)
    FIELD(name, "Empty until the host gives one") { return billboard.about.name; }
    FIELD(description) { return billboard.about.description; }
    FIELD(announcements, "The last three, oldest first") { return billboard.announcements; }
};

AboutView show_about(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.billboard()};
}

void set_about(WorldRunner& runner, const Pending<AboutView>& asked) {
    if (!asked->text("name") && !asked->text("description"))
        throw net::Problem(net::Code::bad_request, "give at least one of name and description");
    Host& host = *asked->host;
    protocol::About about = host.about();
    if (asked->text("name")) about.name = asked->line("name");
    if (asked->text("description")) about.description = asked->line("description");
    host.require_working_store();
    host.registers().about.put(Registers::only, about);
    runner.broadcast().billboard().about = about;
    conclude(host, asked,
             fmt::format("named the sea {}, and described it as {}", net::json_string(about.name),
                         net::json_string(about.description)),
             AboutView{runner.billboard()});
}

}  // namespace

Routes about_routes() {
    return {
        {get("/about", "getAbout", "about"), "The sea's name and description, and the latest announcements",
         show_about},
        {post("/about", "setAbout"),
         "Name or describe the sea; what is left out stays as it is",
         set_about,
         {takes::text("name", "What viewers, feeds and webhooks call it", 60),
          takes::text("description", "One paragraph", 500)},
         Rank::admin},
    };
}

}  // namespace spindrift::host
