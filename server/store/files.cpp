#include "server/store/files.hpp"

#include <glob.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <span>
#include <system_error>

#include "protocol/records/bad_input.hpp"

namespace spindrift::store {
namespace {

using protocol::BadInput;

constexpr std::string_view partial_tag = ".partial-";

std::atomic<const PartialFile*> file_in_hand = nullptr;

[[noreturn]] void fail_to_write(const std::string& path) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

void flush_to_disk(const std::string& path) {
    const OpenFile file(std::fopen(path.c_str(), "re"), std::fclose);
    if (!file || fsync(fileno(file.get())) != 0) fail_to_write(path);
}

void require_writable_name(const std::string& path) {
    if (path.ends_with("-wal") || path.ends_with("-shm") || path.ends_with("-journal"))
        throw BadInput(path + " is a name that SQLite keeps for its own files; give another");
    if (access(folder_of(path).c_str(), W_OK) != 0)
        throw BadInput("cannot write " + path + ": " + std::generic_category().message(errno));
}

// Its maker holds a lock on a partial file. Until SQLite writes the first page, that reads as zeros.
void remove_if_abandoned(const std::string& name) {
    const std::size_t number_at = name.rfind(partial_tag) + partial_tag.size();
    struct stat status{};
    if (name.find_first_not_of("0123456789", number_at) != std::string::npos ||
        lstat(name.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return;
    const OpenFile file(std::fopen(name.c_str(), "re"), std::fclose);
    if (!file || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) return;
    constexpr std::size_t application_id_at = 68;
    std::string start(application_id_at + 4, '\0');
    if (std::fread(start.data(), 1, start.size(), file.get()) == 0 && status.st_size > 0) return;
    if (!start.ends_with("SPND") && start.find_first_not_of('\0') != std::string::npos) return;
    unlink((name + "-journal").c_str());
    unlink(name.c_str());
}

void remove_abandoned_in(const std::string& folder) {
    std::string pattern;
    for (const char letter : folder) pattern += letter == '/' ? "/" : std::string{'\\', letter};
    pattern += "*" + std::string(partial_tag) + "[0-9]*";
    glob_t found{};
    const std::unique_ptr<glob_t, void (*)(glob_t*)> owner(&found, globfree);
    if (glob(pattern.c_str(), GLOB_PERIOD, nullptr, &found) != 0) return;
    for (const char* name : std::span(found.gl_pathv, found.gl_pathc)) remove_if_abandoned(name);
}

}  // namespace

std::optional<FileId> file_id(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return FileId{status.st_dev, status.st_ino};
}

std::int64_t file_size(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? status.st_size : 0;
}

std::string folder_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

std::string temporary_folder() {
    const char* const chosen = std::getenv("TMPDIR");
    return chosen != nullptr ? chosen : "/var/tmp";
}

std::string unused_name(const std::string& path) {
    std::string name = path;
    for (int number = 2; file_id(name) || file_id(name + "-wal"); ++number)
        name = path + "-" + std::to_string(number);
    return name;
}

void require_room_for(const std::string& path) {
    // A log left by some earlier file of this name would be played over the new one.
    for (const char* suffix : {"", "-wal", "-journal"}) {
        if (file_id(path + suffix)) throw BadInput(path + suffix + " already exists; give a new name");
    }
    require_writable_name(path);
}

// SQLite would give a meaning of its own to a name that began with "file:".
PartialFile::PartialFile(const std::string& path)
    : path_(path),
      name_((path.starts_with('/') ? "" : "./") + path + std::string(partial_tag) + std::to_string(getpid())),
      journal_(name_ + "-journal"),
      lock_(nullptr, std::fclose) {
    require_writable_name(path);
    remove_abandoned_in(folder_of(path));
    file_in_hand = this;
    lock_.reset(std::fopen(name_.c_str(), "wxe"));
    if (lock_ && flock(fileno(lock_.get()), LOCK_EX) == 0) return;
    file_in_hand = nullptr;
    fail_to_write(path);
}

PartialFile::~PartialFile() {
    remove();
    file_in_hand = nullptr;
}

void PartialFile::finish(const std::function<void()>& make_way) {
    if (fsync(fileno(lock_.get())) != 0) fail_to_write(path_);
    make_way();
    if (std::rename(name_.c_str(), path_.c_str()) != 0) fail_to_write(path_);
    flush_to_disk(folder_of(path_));
}

void PartialFile::remove() const noexcept {
    unlink(journal_.c_str());
    unlink(name_.c_str());
}

void remove_partial_file() noexcept {
    if (const PartialFile* file = file_in_hand) file->remove();
}

void write_new_file(const std::string& path, const std::function<void(const std::string&)>& write) {
    require_room_for(path);
    PartialFile partial(path);
    write(partial.name());
    partial.finish([&] { require_room_for(path); });
}

}  // namespace spindrift::store
