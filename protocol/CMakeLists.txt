# It runs once, and is slow to optimise.
set_source_files_properties(records/types.cpp PROPERTIES COMPILE_OPTIONS "${cold_options}")
folder_units(units ${CMAKE_CURRENT_SOURCE_DIR})
add_library(spindrift_protocol STATIC ${units})
target_link_libraries(spindrift_protocol
    PUBLIC spindrift_sim nlohmann_json::nlohmann_json fmt::fmt
    PRIVATE zstd::libzstd_shared OpenSSL::Crypto ICU::uc ICU::i18n)
use_standard_headers(spindrift_protocol)
