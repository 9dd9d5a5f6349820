file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(spindrift_protocol STATIC ${sources})
target_link_libraries(spindrift_protocol
    PUBLIC spindrift_sim nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE zstd::libzstd_shared OpenSSL::Crypto)
