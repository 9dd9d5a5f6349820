#include "server/net/outbox.hpp"

#include <algorithm>

namespace spindrift::net {
namespace {

constexpr std::size_t letters_behind = 30;  // three seconds of frames
constexpr std::size_t bytes_behind = std::size_t{512} * 1024;
constexpr std::size_t most_letters = 1000;
// Room for an ordinary frame is kept, but not the room that a keyframe took.
constexpr std::size_t kept_capacity = 4096;

}  // namespace

void Outbox::send(std::string_view bytes, Kind kind) {
    if (writing_) {
        waiting_.push_back({std::string(bytes), kind});
        waiting_bytes_ += bytes.size();
        return;
    }
    writing_ = true;
    current_ = bytes;
    socket_.write(current_, kind.text);
}

void Outbox::on_written() {
    writing_ = !waiting_.empty();
    if (!writing_) {
        if (current_.capacity() > kept_capacity) std::string().swap(current_);
        return;
    }
    Letter next = std::move(waiting_.front());
    waiting_.erase(waiting_.begin());
    waiting_bytes_ -= next.bytes.size();
    current_ = std::move(next.bytes);
    socket_.write(current_, next.kind.text);
}

bool Outbox::behind() const {
    return waiting_.size() >= letters_behind || waiting_bytes_ >= bytes_behind;
}

bool Outbox::overflowing() const {
    return waiting_.size() > most_letters;
}

void Outbox::shed_frames() {
    const auto kept = std::find_if(waiting_.rbegin(), waiting_.rend(), [](const Letter& letter) {
                          return letter.kind.frame && !letter.kind.expendable;
                      }).base();
    waiting_.erase(
        std::remove_if(kept, waiting_.end(), [](const Letter& letter) { return letter.kind.frame; }),
        waiting_.end());
    waiting_bytes_ = 0;
    for (const Letter& letter : waiting_) waiting_bytes_ += letter.bytes.size();
}

}  // namespace spindrift::net
