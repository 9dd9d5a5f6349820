// Files as the operating system sees them.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace spindrift::store {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// A file, whatever its name.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileId&) const = default;
};

std::optional<FileId> file_id(const std::string& path);
// 0 if there is no such file.
std::int64_t file_size(const std::string& path);
// With a slash at its end.
std::string folder_of(const std::string& path);
// For files that may be large, without a slash at its end.
std::string temporary_folder();
// `path`, or failing that the first of `path-2`, `path-3`... that no file or log has.
std::string unused_name(const std::string& path);

// Throws BadInput unless a new world file could be made there.
void require_room_for(const std::string& path);

// A file being made beside `path`, which appears there whole or not at all. One that was abandoned by a
// killed process is removed when the next is made in its folder.
class PartialFile {
public:
    explicit PartialFile(const std::string& path);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile();

    [[nodiscard]] const std::string& name() const { return name_; }
    // Once its bytes are on the disk, calls `make_way`, and puts it in the place of whatever is at `path`.
    void finish(const std::function<void()>& make_way);
    void remove() const noexcept;

private:
    std::string path_;
    std::string name_;
    std::string journal_;
    OpenFile lock_;
};

// For the handler of a fatal signal, in a process that makes one such file.
void remove_partial_file() noexcept;

// `write` fills the empty file whose name it is given, which then appears at `path`, never over another.
void write_new_file(const std::string& path, const std::function<void(const std::string&)>& write);

}  // namespace spindrift::store
