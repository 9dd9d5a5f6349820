// What each HTTP request means: the page, the probes, the socket, or a call on the authority.
#pragma once

#include "server/net/viewer_hub.hpp"
#include "server/net/origins.hpp"

namespace spindrift::net {

class Site final : public Handler {
public:
    Site(const Options& options, Gate& gate, Hall& hall, const Authority& authority, Metrics& metrics);

    Peer on_connection(std::string address) override;
    void on_request(Peer& peer, const HttpRequest& request, const Respond& respond) override;
    HttpResponse on_unreadable(const HttpRequest& request, const Problem& problem) override;
    void on_socket(Peer peer, const HttpRequest& request, std::shared_ptr<Link> link) override;

private:
    void route(Peer& peer, const HttpRequest& request, const Respond& respond);
    std::optional<HttpResponse> probe(std::string_view path);
    HttpResponse upgrade(Peer& peer, const HttpRequest& request);
    void call(const Peer& peer, const HttpRequest& request, const Respond& respond);
    HttpResponse finish(HttpResponse response, const Headers& cors);

    Origins origins_;
    Gate& gate_;
    Hall& hall_;
    const Authority& authority_;
    Metrics& metrics_;
};

}  // namespace spindrift::net
