#include "tests/store/disk.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

namespace spindrift::store {
namespace {

constexpr std::size_t sector_bytes = 512;

void put(std::string& file, std::size_t offset, std::string_view bytes) {
    if (file.size() < offset + bytes.size()) file.resize(offset + bytes.size());
    file.replace(offset, bytes.size(), bytes);
}

}  // namespace

void DiskFile::write(std::size_t offset, std::string_view bytes) {
    if (bytes.empty()) return;
    put(cached_, offset, bytes);
    unsynced_.push_back({offset, std::string(bytes)});
}

void DiskFile::truncate(std::size_t size) {
    cached_.resize(size);
    unsynced_.push_back({size});
}

void DiskFile::sync() {
    for (const auto& [offset, bytes] : unsynced_)
        bytes.empty() ? safe_.resize(offset) : put(safe_, offset, bytes);
    unsynced_.clear();
}

void DiskFile::spill(sim::Dice& dice) {
    const double arriving = dice.pick(std::array{0.0, 0.5, 0.9, 0.99, 1.0});
    const double torn = dice.pick(std::array{0.0, 0.02, 0.5});
    // A file's length can reach the disk before its contents, which are then whatever lay there.
    if (cached_.size() > safe_.size() && dice.chance(0.5))
        safe_.resize(cached_.size(), dice.chance(0.5) ? '\0' : static_cast<char>(dice.bits()));
    for (const auto& [offset, bytes] : unsynced_) {
        if (!dice.chance(arriving)) continue;
        if (bytes.empty()) safe_.resize(offset);
        const bool tears = dice.chance(torn);
        for (std::size_t done = 0; done < bytes.size();) {
            const std::size_t count = sector_bytes - ((offset + done) % sector_bytes);
            if (!tears || dice.chance(0.5))
                put(safe_, offset + done, std::string_view(bytes).substr(done, count));
            done += count;
        }
    }
    unsynced_.clear();
}

Disk::Disk(std::string folder) : folder_(std::move(folder)) {
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
        std::string bytes(entry.file_size(), '\0');
        std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes));
        names_[entry.path()] = {std::make_shared<DiskFile>(bytes)};
    }
}

std::shared_ptr<DiskFile> Disk::open(const std::string& path) {
    auto& files = names_.try_emplace(path, 1).first->second;
    if (!files.back()) files.push_back(std::make_shared<DiskFile>());
    return files.back();
}

void Disk::remove(const std::string& path) {
    names_[path].emplace_back();
}

void Disk::sync_folder() {
    for (auto& [path, files] : names_) files.erase(files.begin(), files.end() - 1);
}

void Disk::cut_power(sim::Dice& dice) {
    for (auto& [path, files] : names_) {
        const std::shared_ptr<DiskFile> found = dice.pick(files);
        files = {found};
        if (!found) continue;
        found->spill(dice);
        found->forget_cache();
    }
}

void Disk::lay_out() const {
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) std::filesystem::remove(entry);
    for (const auto& [path, files] : names_) {
        if (files.back()) std::ofstream(path, std::ios::binary) << files.back()->cached();
    }
}

}  // namespace spindrift::store
