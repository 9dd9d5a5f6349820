// A bulletin as the body of a request.
#pragma once

#include "server/webhooks/sources.hpp"
#include "sim/core/fields.hpp"

namespace spindrift::webhooks {

SPINDRIFT_ENUM(WebhookForm, json, discord, slack)

// Of `Sender::url`, so that a message always has room for an entry.
inline constexpr std::size_t longest_sender_url = 200;

struct Sender {
    std::string world_id;
    std::string name;
    std::string url;  // of the viewer, if the operator has given it
};

struct Message {
    std::string body;
    Cursor cursor;  // once it has been taken
};

// JSON holds every entry. A chat message holds as many as fit, and leaves the rest for the next; but of a
// gazette or a flood it tells only the weightiest.
Message compose(WebhookForm form, const Sender& sender, const Source& source, const Bulletin& bulletin);

}  // namespace spindrift::webhooks
