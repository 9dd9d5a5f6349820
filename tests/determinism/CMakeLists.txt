# Just the simulation and the digest, since this is built once for each compiler and level.
set(records type.cpp describe.cpp types.cpp save_checkpoint.cpp sha256.cpp)
list(TRANSFORM records PREPEND ${PROJECT_SOURCE_DIR}/protocol/records/)
set_source_files_properties(${records} PROPERTIES COMPILE_OPTIONS -O0)
add_executable(digests EXCLUDE_FROM_ALL digests.cpp ${records})
target_link_libraries(digests PRIVATE spindrift_sim fmt::fmt zstd::libzstd_shared OpenSSL::Crypto)
