#include "server/cli/output_files.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "protocol/records/bad_input.hpp"

namespace spindrift::cli {
namespace {

namespace fs = std::filesystem;

bool is_database(const std::string& path) {
    constexpr std::string_view magic = "SQLite format 3";
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return false;
    std::string start(magic.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start == magic;
}

// SQLite keeps these beside a world.
bool is_beside_database(const std::string& path) {
    for (const std::string_view suffix : {"-wal", "-shm", "-journal"}) {
        if (path.ends_with(suffix) && is_database(path.substr(0, path.size() - suffix.size()))) return true;
    }
    return false;
}

fs::path resolved(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path), error);
    return error ? fs::path(path) : whole;
}

// Only trying tells for certain, but to open a pipe and close it would end its reader.
int why_unwritable(const std::string& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_other(status)) return access(path.c_str(), W_OK) == 0 ? 0 : errno;
    if (!std::ofstream(path, std::ios::app)) return errno;
    if (!fs::exists(status)) fs::remove(resolved(path), ignored);
    return 0;
}

}  // namespace

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    if (fs::is_other(one, ignored)) return false;
    return fs::equivalent(one, other, ignored) || resolved(one) == resolved(other);
}

void check_output(const std::string& flag, const std::string& path, const std::vector<std::string>& inputs) {
    if (is_database(path) || is_beside_database(resolved(path).string()))
        throw protocol::BadInput(flag + " would overwrite " + path +
                                 ", which belongs to a world or another database");
    for (const std::string& input : inputs) {
        if (is_same_file(path, input))
            throw protocol::BadInput(flag + " would overwrite " + input + ", which is an input");
    }
    if (const int error = why_unwritable(path); error != 0)
        throw protocol::BadInput(flag + ": cannot write " + path + ": " +
                                 std::generic_category().message(error));
}

void write_output(const std::string& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text).flush())
        throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

}  // namespace spindrift::cli
