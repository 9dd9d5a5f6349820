cmake_minimum_required(VERSION 3.25)
project(spindrift VERSION 0.1.0 DESCRIPTION "An age-of-sail world server" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and a world must give the same bits on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Werror)
include_directories(${PROJECT_SOURCE_DIR})

include(CTest)

add_subdirectory(sim)
if(BUILD_TESTING)
    find_package(GTest REQUIRED)
    add_subdirectory(tests/sim)
endif()
