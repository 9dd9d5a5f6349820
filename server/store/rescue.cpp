#include "server/store/rescue.hpp"

#include <fmt/core.h>

#include "server/store/log.hpp"
#include "server/store/opening.hpp"

namespace spindrift::store {
namespace {

void write_history(Database& old, const Batch& unwritten, const std::string& name) {
    old.copy_into(name);
    Database copy(name, Database::Access::write);
    Transaction transaction(copy);
    write_batch(copy, unwritten);
    transaction.commit();
}

void write_present(sim::World& world, const std::string& name) {
    Database database(name, Database::Access::write);
    create_world_in(database, world, std::nullopt);
}

std::vector<std::string> havens_for(const std::string& file_name) {
    return {file_name + ".rescued", temporary_folder() + file_name.substr(file_name.rfind('/')) + ".rescued"};
}

}  // namespace

std::optional<std::string> rescue(WritableFile& file, Batch unwritten, sim::World world) {
    unwritten.checkpoints.push_back(make_checkpoint(file.database(), world.state, unwritten.head));
    for (const std::string& haven : havens_for(file.database().file_name())) {
        for (const bool with_history : {true, false}) {
            if (with_history && file.mishap() == Mishap::overwritten) continue;
            std::string path = unused_name(haven);
            const char* const extent = with_history ? "with its history" : "without its history";
            try {
                write_new_file(path, [&](const std::string& name) {
                    with_history ? write_history(file.database(), unwritten, name)
                                 : write_present(world, name);
                });
            } catch (const std::exception& error) {
                log_error(fmt::format("cannot rescue the world {}: {}", extent, error.what()));
                continue;
            }
            file.withdraw();
            log_warning(fmt::format("rescued the world at tick {}, {}, to {}; serve that file to go on",
                                    world.now(), extent, path));
            return path;
        }
    }
    return std::nullopt;
}

}  // namespace spindrift::store
