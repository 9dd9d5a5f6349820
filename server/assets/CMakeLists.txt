find_program(node_program node REQUIRED)

set(viewer ${PROJECT_SOURCE_DIR}/web-viewer)
file(GLOB_RECURSE viewer_sources CONFIGURE_DEPENDS ${viewer}/* ${PROJECT_SOURCE_DIR}/client/src/*)
add_custom_command(OUTPUT assets.cpp notices.txt
    COMMAND ${node_program} ${viewer}/build.js ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/notices.txt
    DEPENDS ${viewer_sources} ${PROJECT_SOURCE_DIR}/package-lock.json ${PROJECT_SOURCE_DIR}/tsconfig.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Bundling the viewer")

add_library(spindrift_assets STATIC assets.cpp)
target_compile_options(spindrift_assets PRIVATE -Wno-overlength-strings)
