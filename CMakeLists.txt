cmake_minimum_required(VERSION 3.25)
project(spindrift VERSION 0.1.0 DESCRIPTION "An age-of-sail world server" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and a world must give the same bits on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
# GCC 12's vectoriser fuses a rotation's products all the same, on any processor that can.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Under the compilers that the project is checked with. Another's new warning should not stop a user's build.
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 19)\\.")
    add_compile_options(-Werror)
endif()
# Clang 19 blames the caller of std::stable_sort for a deprecated call inside GCC 12's library. GCC still warns of ours.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC takes the files of a unit for headers, in which a private type would be a fault.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

include(CTest)
include(cmake/units.cmake)

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(zstd REQUIRED)
find_library(nats_library nats REQUIRED)
find_library(prometheus_library prometheus-cpp-core REQUIRED)

add_subdirectory(sim)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(packaging)

if(BUILD_TESTING)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
    add_subdirectory(tests/sim)
    add_subdirectory(tests/protocol)
    add_subdirectory(tests/net)
    add_subdirectory(tests/store)
    add_subdirectory(tests/runtime)
    add_subdirectory(tests/server)
    find_package(benchmark REQUIRED)
    add_subdirectory(tests/bench)
    add_subdirectory(tests/determinism)
endif()

if(SPINDRIFT_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
