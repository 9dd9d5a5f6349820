# Most of a small file's compile time goes on its headers, so the files of each folder compile as one unit.
# Two files in a unit therefore cannot have the same private name. CMake's own unity files hold absolute
# paths, which would keep ccache from serving a second checkout.

# Folders that make one unit with those below them, since all instantiate the same templates.
set(joined_folders server/api server/runtime protocol/views protocol/words)
# Folders whose code runs once or waits on a person or a socket, and is slow to optimise.
set(cold_folders sim/state/defaults protocol/annals protocol/drills protocol/files protocol/intents protocol/legends
    server/api server/cli server/clients/sail server/clients/transport server/legends server/runs
    server/sweeps server/webhooks)
# -O0 would be quicker still, but cannot use the precompiled headers.
set(cold_options -O1 "$<$<CXX_COMPILER_ID:GNU>:-fno-inline-functions-called-once$<SEMICOLON>-fno-tree-pta$<SEMICOLON>-fno-tree-dse>")

# Sets `out` to the units of `root` and the folders below it. A file with options of its own stays apart.
function(folder_units out root)
    cmake_path(ABSOLUTE_PATH root NORMALIZE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${root}/*.cpp)
    list(JOIN joined_folders "|" joined)
    foreach(source IN LISTS sources)
        get_source_file_property(options ${PROJECT_SOURCE_DIR}/${source} COMPILE_OPTIONS)
        cmake_path(GET source PARENT_PATH folder)
        string(REGEX REPLACE "^(${joined})/.*" "\\1" folder ${folder})
        if(options)
            list(APPEND units ${PROJECT_SOURCE_DIR}/${source})
        else()
            list(APPEND folders ${folder})
            string(APPEND includes_${folder} "#include \"${source}\"\n")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(unit ${PROJECT_BINARY_DIR}/units/${folder}.cpp)
        file(CONFIGURE OUTPUT ${unit} CONTENT "${includes_${folder}}" @ONLY)
        if(folder IN_LIST cold_folders)
            set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${cold_options}")
        endif()
        list(APPEND units ${unit})
    endforeach()
    set(${out} ${units} PARENT_SCOPE)
endfunction()

# The commonest outside headers are parsed once, which saves a second on each unit.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/units/standard_headers.cpp CONTENT "")
add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/units/standard_headers.cpp)
target_precompile_headers(standard_headers PRIVATE
    <algorithm> <array> <bit> <charconv> <chrono> <cmath> <deque> <functional> <map> <memory> <mutex> <numeric>
    <optional> <set> <span> <sstream> <string> <thread> <unordered_map> <variant> <vector>
    <nlohmann/json.hpp>)
# Without this, Clang refuses the copy that ccache kept.
target_compile_options(standard_headers PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

function(use_standard_headers target)
    target_precompile_headers(${target} REUSE_FROM standard_headers)
endfunction()
