# Most of a small file's compile time goes on its headers, so the files of each folder compile as one unit.
# Two files in a folder therefore cannot have the same private name. CMake's own unity files hold absolute
# paths, which would keep ccache from serving a second checkout.

# Folders whose code runs once or waits on a person, and is slow to optimise.
set(cold_folders protocol/drills protocol/files server/cli server/clients/sail)

# Sets `out` to the units of `root` and the folders below it. A file with options of its own stays apart.
function(folder_units out root)
    cmake_path(ABSOLUTE_PATH root NORMALIZE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${root}/*.cpp)
    foreach(source IN LISTS sources)
        get_source_file_property(options ${PROJECT_SOURCE_DIR}/${source} COMPILE_OPTIONS)
        cmake_path(GET source PARENT_PATH folder)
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
            set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS -O1)
        endif()
        list(APPEND units ${unit})
    endforeach()
    set(${out} ${units} PARENT_SCOPE)
endfunction()
