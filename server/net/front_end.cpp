#include "server/net/front_end.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "server/assets/assets.hpp"
#include "server/net/messages.hpp"
#include "server/net/text.hpp"

namespace spindrift::net {
namespace {

using protocol::in_quotes;

constexpr std::string_view binary_subprotocol = "spindrift.v1";
constexpr std::string_view websocket_version = "13";
constexpr std::size_t longest_websocket_key = 24;
constexpr std::string_view content_policy =
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors ";
// The viewer sees from this path that it is only to show the chart.
constexpr std::string_view embed_path = "/embed";

HttpResponse fresh(std::string content_type, std::string body, unsigned status = 200) {
    return {
        status, {{"Content-Type", std::move(content_type)}, {"Cache-Control", "no-store"}}, std::move(body)};
}

HttpResponse response_to(const Problem& problem) {
    HttpResponse response = fresh("application/problem+json", protocol::to_json_text(ProblemView{problem}),
                                  http_status(problem.code));
    if (problem.code == Code::unauthorized) response.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (problem.code == Code::method_not_allowed) response.headers.emplace_back("Allow", problem.reason);
    if (problem.code == Code::upgrade_required) {
        response.headers.emplace_back("Upgrade", "websocket");
        response.headers.emplace_back("Sec-WebSocket-Version", websocket_version);
    }
    if (problem.code == Code::too_many_requests || problem.code == Code::unavailable) {
        response.headers.emplace_back("Retry-After", "2");
    }
    return response;
}

bool only_reads(const HttpRequest& request) {
    return request.method == "GET" || request.method == "HEAD";
}

bool lists(const std::string& list, std::string_view item) {
    const auto items = split_list(list);
    return std::find(items.begin(), items.end(), item) != items.end();
}

bool accepts_gzip(const std::string& encodings) {
    for (const std::string_view encoding : split_list(encodings)) {
        const auto parts = split_list(encoding, ';');
        if (parts.empty() || !same_ignoring_case(parts[0], "gzip")) continue;
        return parts.size() == 1 || parts[1].find_first_of("123456789") != std::string_view::npos;
    }
    return false;
}

// 304 in place of a 200 that the client has already. `held` is its If-None-Match.
HttpResponse unless_held(const std::string& held, HttpResponse response) {
    if (response.status != 200) return response;
    const auto is_held = [&](const auto& header) {
        // Ours are weak, and a match takes no notice of that.
        return header.first == "ETag" && (lists(held, header.second) || lists(held, header.second.substr(2)));
    };
    if (held != "*" && std::none_of(response.headers.begin(), response.headers.end(), is_held))
        return response;
    std::erase_if(response.headers, [](const auto& header) { return header.first.starts_with("Content-"); });
    return {.status = 304, .headers = std::move(response.headers)};
}

HttpResponse serve_asset(const HttpRequest& request) {
    const auto assets = viewer_assets();
    const auto asset = std::find_if(assets.begin(), assets.end(), [&](const Asset& candidate) {
        return candidate.path == (request.target.path == embed_path ? "/" : request.target.path);
    });
    if (asset == assets.end()) {
        throw Problem(Code::not_found,
                      fmt::format("there is nothing at {}: the viewer is at / and the API at /api/v1",
                                  in_quotes(request.target.path)));
    }
    // The tag is weak because it stands for the plain and the compressed bytes alike.
    const std::string etag = fmt::format("W/{}", asset->etag);
    HttpResponse response{
        .headers = {
            {"Content-Type", std::string(asset->content_type)},
            {"ETag", etag},
            {"Vary", "Accept-Encoding"},
            {"Cache-Control", asset->immutable ? "public, max-age=31536000, immutable" : "no-cache"}}};
    if (!asset->gzip.empty() && accepts_gzip(request.header("Accept-Encoding"))) {
        response.headers.emplace_back("Content-Encoding", "gzip");
        response.body = asset->gzip;
    } else {
        response.body = asset->body;
    }
    return response;
}

// The rest of a socket's query is ignored, whatever it holds.
bool wants_frames(const HttpRequest& request) {
    for (const std::string_view field : split_list(request.target.query, '&')) {
        if (field.substr(0, field.find('=')) != "frames") continue;
        if (field == "frames=true" || field == "frames=false") return field == "frames=true";
        throw Problem(Code::bad_request, "frames: must be true or false");
    }
    return true;
}

void check_handshake(const HttpRequest& request) {
    if (!request.upgrade) {
        throw Problem(Code::bad_request, "/ws is a WebSocket: connect with ws:// or wss://");
    }
    const std::string key = request.header("Sec-WebSocket-Key");
    if (key.empty() || key.size() > longest_websocket_key) {
        throw Problem(Code::bad_request, "Sec-WebSocket-Key: must be 16 bytes in base64");
    }
    if (const std::string version = request.header("Sec-WebSocket-Version"); version != websocket_version) {
        throw Problem(version.empty() ? Code::bad_request : Code::upgrade_required,
                      fmt::format("Sec-WebSocket-Version: must be {}", websocket_version));
    }
}

std::string bearer_token(const HttpRequest& request) {
    const std::string authorization = request.header("Authorization");
    if (authorization.empty()) return {};
    const auto words = split_list(authorization, ' ');
    // A proxy's own Basic sign-in may be passed along with every request.
    return words.size() == 2 && same_ignoring_case(words[0], "Bearer") ? std::string(words[1]) : "";
}

}  // namespace

FrontEnd::FrontEnd(const Options& options, std::string embedders, Admission& admission, ViewerHubs& hubs,
                   const Authority& authority, Metrics& metrics)
    : origins_(options.allowed_origins),
      embedders_(std::move(embedders)),
      admission_(admission),
      hubs_(hubs),
      authority_(authority),
      metrics_(metrics) {
    metrics.sample_gauge("spindrift_connections", "Open connections, viewers included",
                         [&admission] { return admission.connections(); });
    metrics.sample_gauge("spindrift_ready", "1 while /readyz passes",
                         [&authority] { return authority.trouble().empty() ? 1 : 0; });
}

Peer FrontEnd::on_connection(std::string address) {
    Peer peer{.address = std::move(address)};
    try {
        peer.connection_pass = admission_.admit_connection();
        if (!admission_.is_proxy(peer.address))
            peer.client_pass = admission_.admit_client(admission_.client_of(peer.address, ""));
    } catch (const Problem& problem) {
        peer.connection_pass.reset();
        peer.unwelcome = problem;
    }
    return peer;
}

void FrontEnd::on_request(Peer& peer, const HttpRequest& request, const Respond& respond) {
    const Respond finished =
        [this, respond, cors = origins_.headers_for(request), embeddable = request.target.path == embed_path,
         held = only_reads(request) ? request.header("If-None-Match") : ""](HttpResponse response) {
            respond(finish(unless_held(held, std::move(response)), cors, embeddable));
        };
    try {
        route(peer, request, finished);
    } catch (const std::exception&) {
        finished(response_to(current_problem()));
    }
}

HttpResponse FrontEnd::on_unreadable(const HttpRequest& request, const Problem& problem) {
    return finish(response_to(problem), origins_.headers_for(request));
}

void FrontEnd::on_socket(Peer peer, const HttpRequest& request, std::shared_ptr<WebSocket> socket) {
    const bool binary = lists(request.header("Sec-WebSocket-Protocol"), binary_subprotocol);
    ViewerHub& hub = hubs_[peer.thread];
    hub.admit(std::move(peer), std::move(socket), binary ? protocol::Form::binary : protocol::Form::json,
              wants_frames(request));
}

void FrontEnd::route(Peer& peer, const HttpRequest& request, const Respond& respond) {
    const std::string_view path = request.target.path;
    peer.client = admission_.client_of(peer.address, request.header("X-Forwarded-For"));
    // Uncounted if spared, so that a load test from this machine can connect all at once.
    if (!request.upgrade || path != "/ws" || !admission_.spares(peer.client))
        admission_.admit_request(peer.client);

    // A server that is full is still alive, and its operator most wants its figures then.
    if (only_reads(request)) {
        if (auto response = probe(path)) return respond(std::move(*response));
    }
    if (Origins::is_preflight(request)) return respond(origins_.answer_preflight(request));
    if (peer.unwelcome) return respond(response_to(*peer.unwelcome));
    if (path == "/api" || path.starts_with("/api/")) return call(peer, request, respond);
    if (!only_reads(request)) {
        throw Problem(Code::method_not_allowed, "only GET is allowed outside /api/v1", "GET, HEAD");
    }
    respond(path == "/ws" ? upgrade(peer, request) : serve_asset(request));
}

std::optional<HttpResponse> FrontEnd::probe(std::string_view path) {
    if (path == "/healthz") return fresh("application/json", protocol::to_json_text(ProbeView{"alive"}));
    if (path == "/metrics") return fresh("text/plain; version=0.0.4; charset=utf-8", metrics_.scrape());
    if (path != "/readyz") return std::nullopt;
    if (const std::string why = authority_.trouble(); !why.empty()) throw Problem(Code::unavailable, why);
    return fresh("application/json", protocol::to_json_text(ProbeView{"ready"}));
}

HttpResponse FrontEnd::upgrade(Peer& peer, const HttpRequest& request) {
    check_handshake(request);
    wants_frames(request);  // a wrong value can be refused only before the upgrade
    origins_.check(request);
    HttpResponse response{.status = switching_protocols};
    if (const std::string offered = request.header("Sec-WebSocket-Protocol"); !offered.empty()) {
        if (!lists(offered, binary_subprotocol)) {
            throw Problem(Code::bad_request,
                          fmt::format("Sec-WebSocket-Protocol: must offer {}, or be left out for JSON",
                                      binary_subprotocol));
        }
        response.headers.emplace_back("Sec-WebSocket-Protocol", binary_subprotocol);
    }
    if (admission_.is_proxy(peer.address)) peer.client_pass = admission_.admit_client(peer.client);
    return response;
}

void FrontEnd::call(const Peer& peer, const HttpRequest& request, const Respond& respond) {
    if (!only_reads(request)) origins_.check(request);
    hubs_.front().ask(
        {.method = only_reads(request) ? "GET" : request.method,
         .target = request.target.path + "?" + request.target.query,
         .body = request.body,
         .idempotency_key = request.header("Idempotency-Key"),
         .client = peer.client,
         .session = {.token = bearer_token(request)}},
        [respond](Answer answer) {
            respond(answer.problem ? response_to(*answer.problem)
                                   : fresh(answer.media_type.empty() ? "application/json" : answer.media_type,
                                           std::move(answer.json)));
        });
}

HttpResponse FrontEnd::finish(HttpResponse response, const Headers& cors, bool embeddable) {
    metrics_
        .counter("spindrift_http_responses_total", "HTTP responses, by status",
                 {{"status", std::to_string(response.status)}})
        .Increment();
    response.headers.emplace_back("Server", "spindrift");
    response.headers.emplace_back("Date",
                                  fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
    if (response.status == switching_protocols) return response;
    response.headers.insert(response.headers.end(), cors.begin(), cors.end());
    response.headers.emplace_back("Content-Security-Policy",
                                  std::string(content_policy) + (embeddable ? embedders_ : "'none'"));
    response.headers.emplace_back("X-Content-Type-Options", "nosniff");
    response.headers.emplace_back("Referrer-Policy", "no-referrer");
    return response;
}

}  // namespace spindrift::net
