// One WebSocket's life: its requests, what it watches, and whether it keeps up.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "server/net/outbox.hpp"
#include "server/net/watchlist.hpp"

namespace spindrift::net {

class WorldViewers;
class ViewerHub;

class Viewer final : public WebSocket::Listener, public std::enable_shared_from_this<Viewer> {
public:
    Viewer(ViewerHub& hub, Peer peer, std::shared_ptr<WebSocket> socket, protocol::Form form,
           bool wants_frames);

    void start();
    void close();

    // These are called by the WorldViewers that the viewer is in.

    void greet();
    void forget_world();
    void resync();
    void review_grants();
    // To the live sea, from a side world that has ended.
    void send_back(const std::string& why);
    // `scratch` is room in which to put the frame together.
    void show(const Frame& frame, std::string& scratch);
    void tell(std::string_view message);

    // Counting sweeps rather than seconds means that a server which was suspended blames nobody for it.
    void sweep(int sweeps_allowed);

    std::size_t seat = 0;  // in its WorldViewers

private:
    struct Letter {
        std::string bytes;
        bool text = true;
    };

    void on_message(std::string_view message, bool text) override;
    void on_control_frame() override;
    void on_written() override;
    void on_closed() override;

    void attend();
    void take_request(std::string_view message, bool text);
    void handle(const nlohmann::json& request, std::string_view text, const std::string& id);
    void look(const nlohmann::json& view);
    void watch(std::vector<protocol::ChannelKey> keys);
    void watch_by_default();
    void restore_view();
    void on_answer(const std::string& id, Answer answer, bool held_next);
    void take_session(Session session);
    void send(std::string_view bytes, Outbox::Kind kind);
    void drop(std::string_view why);

    ViewerHub& hub_;
    WorldViewers* world_viewers_ = nullptr;
    std::shared_ptr<WebSocket> socket_;
    Outbox outbox_;
    Watchlist watchlist_;
    std::int64_t shown_tick_ = -1;
    int silent_sweeps_ = 0;
    int unread_sweeps_ = 0;
    int stuck_sweeps_ = 0;
    bool wants_frames_;
    bool greeted_ = false;
    bool listening_ = false;
    bool awaiting_answer_ = false;
    bool resting_ = false;  // for being over its rate
    bool behind_ = false;   // gets no frames until its outbox is empty
    bool leaving_ = false;
    bool dropped_ = false;

    Peer peer_;
    Session session_;
    std::string view_;  // the last good request, for another world's atlas
    TokenBucket requests_;
    std::vector<Letter> inbox_;  // requests that have been read and not yet taken up
};

}  // namespace spindrift::net
