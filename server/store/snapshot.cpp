#include "server/store/snapshot.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <vector>

namespace spindrift::store {
namespace {

constexpr std::size_t most_islands_in_memory = 500;
constexpr int pipe_bytes = 1 << 20;
constexpr std::size_t bytes_read_at_once = std::size_t{128} * 1024;

bool is_large(const sim::State& state) {
    return state.first_ports() > most_islands_in_memory;
}

SavedState save_from(std::size_t size, const protocol::Source& source, Spool spool) {
    std::string digest = protocol::save_checkpoint(protocol::type_of<sim::State>(), size, source,
                                                   [&](std::string_view piece) { spool.add(piece); });
    return {std::move(digest), std::move(spool)};
}

// Any lock may have been held by a thread that the child does not have, so it only reads memory and writes.
[[noreturn]] void pour_and_exit(protocol::Value value, int pipe) {
    // The world's lock and the sockets must close when the server closes them.
    dup2(pipe, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    const auto pour = [](std::string_view bytes) {
        while (!bytes.empty()) {
            const ssize_t written = write(STDIN_FILENO, bytes.data(), bytes.size());
            if (written < 0) _exit(1);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    };
    const std::size_t size = protocol::packed_size(value);
    pour({reinterpret_cast<const char*>(&size), sizeof size});
    protocol::pack_value(value, pour);
    _exit(0);
}

}  // namespace

SavedState save_state(const sim::State& state, const std::string& folder) {
    const protocol::Value value = protocol::value_of(state);
    return save_from(
        protocol::packed_size(value), [&](const protocol::Sink& sink) { protocol::pack_value(value, sink); },
        is_large(state) ? Spool(folder) : Spool());
}

// It sends the size of the packed value, and then that.
class Snapshot::Child {
public:
    // Null if the system has no process, pipe or memory to spare.
    static std::unique_ptr<Child> holding(protocol::Value value) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) return nullptr;
        fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);
        // A signal to stop may go to the whole group, and the server then waits for this checkpoint.
        sigset_t all;
        sigset_t before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        const pid_t id = fork();
        if (id == 0) pour_and_exit(value, ends[1]);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
        close(ends[1]);
        if (id > 0) return std::make_unique<Child>(id, ends[0]);
        close(ends[0]);
        return nullptr;
    }

    Child(pid_t id, int pipe) : id_(id), pipe_(pipe) {}
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    // The tick thread may drop one unread, and must not wait while it measures the world.
    ~Child() {
        close(pipe_);
        if (waitpid(id_, nullptr, WNOHANG) != 0) return;
        kill(id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    [[nodiscard]] std::size_t read_size() const {
        std::string bytes;
        std::size_t size = 0;
        read_into([&](std::string_view piece) { bytes += piece; }, sizeof size);
        std::memcpy(&size, bytes.data(), sizeof size);
        return size;
    }

    void read_into(const protocol::Sink& sink, std::size_t size) const {
        std::vector<char> piece(std::min(size, bytes_read_at_once));
        while (size > 0) {
            const ssize_t got = read(pipe_, piece.data(), std::min(size, piece.size()));
            if (got < 0 && errno == EINTR) continue;
            if (got <= 0) throw std::runtime_error("the process that held a copy of the world was killed");
            sink({piece.data(), static_cast<std::size_t>(got)});
            size -= static_cast<std::size_t>(got);
        }
    }

private:
    pid_t id_;
    int pipe_;
};

Snapshot::Snapshot(const sim::State& state) {
    if (is_large(state)) child_ = Child::holding(protocol::value_of(state));
    if (!child_) copy_ = std::make_unique<const sim::State>(state);
}

Snapshot::Snapshot(Snapshot&&) noexcept = default;
Snapshot::~Snapshot() = default;

SavedState Snapshot::save(const std::string& folder) && {
    const Snapshot spent = std::move(*this);
    if (spent.copy_) return save_state(*spent.copy_, folder);
    const std::size_t size = spent.child_->read_size();
    return save_from(
        size, [&](const protocol::Sink& sink) { spent.child_->read_into(sink, size); }, Spool(folder));
}

std::string Snapshot::digest() && {
    const Snapshot spent = std::move(*this);
    if (spent.copy_) return protocol::digest(protocol::value_of(*spent.copy_));
    const std::size_t size = spent.child_->read_size();
    return protocol::digest([&](const protocol::Sink& sink) { spent.child_->read_into(sink, size); });
}

}  // namespace spindrift::store
