file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(spindrift_protocol STATIC ${sources})
target_link_libraries(spindrift_protocol
    PUBLIC spindrift_sim nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE zstd::libzstd_shared OpenSSL::Crypto ICU::uc ICU::i18n)

# These run once, at start.
file(GLOB cold_sources drills/*.cpp files/*.cpp records/types.cpp records/patch.cpp records/spelling.cpp)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -O1)
