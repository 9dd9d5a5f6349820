#include "server/clients/sail/sail.hpp"

#include "protocol/records/bad_input.hpp"
#include "server/clients/sail/screens.hpp"
#include "server/clients/sail/verbs.hpp"

namespace spindrift::sail {
namespace {

void come_aboard(Line& line, const Boarding& boarding) {
    if (boarding.token.empty()) {
        Json request{{"type", "sign_on"}, {"name", boarding.name}};
        if (!boarding.invitation.empty()) request["invitation"] = boarding.invitation;
        const Json berth = line.ask(request);
        say("Signed on. To return: spindrift sail " + boarding.url + " --token " +
            berth.at("token").get<std::string>());
    } else if (!line.ask({{"type", "auth"}, {"token", boarding.token}}).contains("player")) {
        throw Refused("--token: must be a player's token, not the admin's", "unauthorized");
    }
}

void show_about(Line& line) {
    try {
        const Json about = line.ask({{"type", "about"}});
        for (const char* part : {"name", "description"}) {
            if (const std::string text = about.at(part); !text.empty()) say(text);
        }
        line.follow_announcements(about.at("announcements"),
                                  [](const std::string& text) { say("The host announces: " + text); });
    } catch (const Refused& refusal) {
        if (refusal.code != "bad_request") throw;  // which an older server answers
    }
}

}  // namespace

void sail(const Boarding& boarding) {
    Cabin cabin{Line(boarding.url)};
    try {
        come_aboard(cabin.line, boarding);
    } catch (const Refused& refusal) {
        if (refusal.code == "unavailable" || refusal.code == "too_many_requests") throw;
        throw protocol::BadInput(refusal.what());
    }
    show_about(cabin.line);
    show_status(cabin.helm());
    say("Type \"help\" for the commands.");
    while (!cabin.done) {
        const auto command = cabin.keyboard.read(cabin.line);
        if (!command) return;
        try {
            if (Words words = split_words(*command); !words.empty()) obey(cabin, std::move(words));
        } catch (const Refused& refusal) {
            if (refusal.code == "unauthorized")
                throw std::runtime_error("the operator has removed this player, or replaced her token");
            say(std::string("Refused: ") + refusal.what());
        }
    }
}

}  // namespace spindrift::sail
