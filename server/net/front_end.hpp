// What each HTTP request means: the page, the probes, the socket, or a call on the authority.
#pragma once

#include "server/net/origins.hpp"
#include "server/net/viewer_hub.hpp"

namespace spindrift::net {

class FrontEnd final : public Handler {
public:
    // `embedders` is from `frame_ancestors`.
    FrontEnd(const Options& options, std::string embedders, Admission& admission, ViewerHubs& hubs,
             const Authority& authority, Metrics& metrics);

    Peer on_connection(std::string address) override;
    void on_request(Peer& peer, const HttpRequest& request, const Respond& respond) override;
    HttpResponse on_unreadable(const HttpRequest& request, const Problem& problem) override;
    void on_socket(Peer peer, const HttpRequest& request, std::shared_ptr<WebSocket> socket) override;

private:
    void route(Peer& peer, const HttpRequest& request, const Respond& respond);
    std::optional<HttpResponse> probe(std::string_view path);
    HttpResponse upgrade(Peer& peer, const HttpRequest& request);
    void call(const Peer& peer, const HttpRequest& request, const Respond& respond);
    HttpResponse finish(HttpResponse response, const Headers& cors, bool embeddable = false);

    Origins origins_;
    std::string embedders_;
    Admission& admission_;
    ViewerHubs& hubs_;
    const Authority& authority_;
    Metrics& metrics_;
};

}  // namespace spindrift::net
