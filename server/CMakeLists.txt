# One library to a folder. What each may use is what it links.
function(add_server_library folder)
    folder_units(units ${folder})
    cmake_path(GET folder FILENAME name)
    add_library(spindrift_${name} STATIC ${units})
    target_link_libraries(spindrift_${name} PUBLIC ${ARGN})
    use_standard_headers(spindrift_${name})
endfunction()

add_subdirectory(assets)
add_server_library(store spindrift_protocol SQLite::SQLite3 spdlog::spdlog OpenSSL::Crypto Threads::Threads)
file(GLOB migration_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/schema/migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migration_files})
foreach(migration_file IN LISTS migration_files)
    file(READ ${migration_file} sql)
    string(APPEND migrations "R\"sql(${sql})sql\",")
endforeach()
configure_file(store/migrations.cpp.in migrations.cpp @ONLY)
target_sources(spindrift_store PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/migrations.cpp)

add_server_library(net spindrift_assets spindrift_protocol Boost::url
    nlohmann_json::nlohmann_json spdlog::spdlog OpenSSL::Crypto
    ${prometheus_library} Threads::Threads)
add_server_library(relay spindrift_net Boost::url ${nats_library})
add_server_library(paging spindrift_sim)
add_server_library(runtime spindrift_store spindrift_net spindrift_paging)
target_compile_definitions(spindrift_runtime PUBLIC SPINDRIFT_VERSION="${PROJECT_VERSION}")
add_server_library(legends spindrift_store)
add_server_library(webhooks spindrift_legends spindrift_net ${CMAKE_DL_LIBS})
target_include_directories(spindrift_webhooks SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
add_server_library(api spindrift_runtime spindrift_webhooks)
add_server_library(runs spindrift_protocol spindrift_paging)
add_server_library(sweeps spindrift_runs Boost::headers Threads::Threads)
add_server_library(clients/transport spindrift_protocol Boost::url OpenSSL::SSL)
add_server_library(clients/loadtest spindrift_transport spindrift_net)
add_server_library(clients/sail spindrift_transport spindrift_net)

# The parser runs once, and is slow to optimise.
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
folder_units(units cli)
# The linker keeps the first copy that it meets of a template's function, std::string's among them. So the
# unoptimised copies come last.
list(FILTER units EXCLUDE REGEX "/main\\.cpp$")
add_library(spindrift_main STATIC cli/main.cpp)
target_link_libraries(spindrift_main PRIVATE spindrift_runtime CLI11::CLI11)
add_executable(spindrift ${units})
use_standard_headers(spindrift)
target_link_libraries(spindrift PRIVATE
    spindrift_api spindrift_relay spindrift_sweeps spindrift_loadtest spindrift_sail
    spindrift_runtime spindrift_store spindrift_net spindrift_protocol spindrift_sim spindrift_main)
