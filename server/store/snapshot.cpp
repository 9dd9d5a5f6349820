#include "server/store/snapshot.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <tuple>

namespace spindrift::store {
namespace {

constexpr std::size_t most_islands_in_memory = 500;
constexpr int pipe_bytes = 1 << 20;
constexpr int child_niceness = 10;

bool is_large(const sim::State& state) {
    return state.first_ports() > most_islands_in_memory;
}

void send_piece(std::string_view piece) {
    const std::size_t size = piece.size();
    for (std::string_view bytes :
         {std::string_view(reinterpret_cast<const char*>(&size), sizeof size), piece}) {
        while (!bytes.empty()) {
            const ssize_t written = write(STDIN_FILENO, bytes.data(), bytes.size());
            if (written < 0) _exit(1);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }
}

// The child does all the work, since each page that the tick copies must interrupt every other running thread
// of its process. Any lock but malloc's may have been held by a thread that the child does not have.
[[noreturn]] void send_and_exit(protocol::Value value, Snapshot::Purpose purpose, protocol::Sha256& hash,
                                int pipe) {
    // The world's lock and the sockets must close when the server closes them.
    dup2(pipe, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    std::ignore = nice(child_niceness);
    try {
        const std::string digest = purpose == Snapshot::Purpose::digest
                                       ? protocol::digest(value, hash)
                                       : protocol::save_checkpoint(value, hash, send_piece);
        send_piece({});
        send_piece(digest);
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

}  // namespace

SavedState save_state(const sim::State& state, const std::string& folder) {
    SavedState saved{.bytes = is_large(state) ? Spool(folder) : Spool()};
    protocol::Sha256 hash;
    saved.digest = protocol::save_checkpoint(protocol::value_of(state), hash,
                                             [&](std::string_view piece) { saved.bytes.add(piece); });
    return saved;
}

// It sends pieces, each after its size: those of a checkpoint if that is wanted, an empty one, and the
// digest.
class Snapshot::Child {
public:
    // Null if the system has no process, pipe or memory to spare.
    static std::unique_ptr<Child> holding(protocol::Value value, Purpose purpose) {
        protocol::Sha256 hash;
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) return nullptr;
        fcntl(ends[0], F_SETPIPE_SZ, pipe_bytes);
        // A signal to stop may go to the whole group, and the server then waits for this checkpoint.
        sigset_t all;
        sigset_t before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        const pid_t id = fork();
        if (id == 0) send_and_exit(value, purpose, hash, ends[1]);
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

    [[nodiscard]] std::string read_piece() const {
        std::size_t size = 0;
        fill(reinterpret_cast<char*>(&size), sizeof size);
        std::string piece(size, '\0');
        fill(piece.data(), size);
        return piece;
    }

private:
    void fill(char* bytes, std::size_t size) const {
        for (std::size_t filled = 0; filled < size;) {
            const ssize_t got = ::read(pipe_, bytes + filled, size - filled);
            if (got < 0 && errno == EINTR) continue;
            if (got <= 0) throw std::runtime_error("the process that held a copy of the world was killed");
            filled += static_cast<std::size_t>(got);
        }
    }

    pid_t id_;
    int pipe_;
};

Snapshot::Snapshot(const sim::State& state, Purpose purpose) : purpose_(purpose) {
    if (is_large(state)) child_ = Child::holding(protocol::value_of(state), purpose);
    if (!child_) copy_ = std::make_unique<const sim::State>(state);
}

Snapshot::Snapshot(Snapshot&&) noexcept = default;
Snapshot::~Snapshot() = default;

SavedState Snapshot::read(const std::string& folder) && {
    const Snapshot spent = std::move(*this);
    const bool has_bytes = spent.purpose_ == Purpose::checkpoint;
    if (spent.copy_ && has_bytes) return save_state(*spent.copy_, folder);
    if (spent.copy_) return {protocol::digest(protocol::value_of(*spent.copy_))};
    SavedState saved{.bytes = has_bytes ? Spool(folder) : Spool()};
    for (std::string piece; !(piece = spent.child_->read_piece()).empty();) saved.bytes.add(piece);
    saved.digest = spent.child_->read_piece();
    return saved;
}

}  // namespace spindrift::store
