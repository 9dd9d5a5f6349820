#include "server/store/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace spindrift::store {

Spool::Spool(const std::string& folder) {
    const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) return;
    if (std::FILE* const file = fdopen(descriptor, "r+")) {
        file_.reset(file, std::fclose);
    } else {
        close(descriptor);
    }
}

void Spool::add(std::string_view bytes) {
    if (file_ && rest_.empty()) {
        const auto written = static_cast<std::size_t>(
            std::max<ssize_t>(0, write(fileno(file_.get()), bytes.data(), bytes.size())));
        filed_ += written;
        bytes.remove_prefix(written);
    }
    rest_ += bytes;
}

void Spool::pour(const protocol::Sink& sink) const {
    std::string piece(std::min(filed_, std::size_t{64} * 1024), '\0');
    for (std::size_t at = 0; at < filed_;) {
        const ssize_t got = pread(fileno(file_.get()), piece.data(), std::min(piece.size(), filed_ - at),
                                  static_cast<off_t>(at));
        if (got <= 0) throw std::system_error(got < 0 ? errno : EIO, std::generic_category());
        sink({piece.data(), static_cast<std::size_t>(got)});
        at += static_cast<std::size_t>(got);
    }
    sink(rest_);
}

}  // namespace spindrift::store
