# Only the rules' names reach the Rules record, so a new value, range or meaning recompiles next to nothing.
set(members ${PROJECT_BINARY_DIR}/generated/sim/state/rules/members.inc)
file(GLOB rule_files CONFIGURE_DEPENDS state/rules/*.def)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated/sim/state/rules)
add_custom_command(OUTPUT ${members}
    COMMAND ${CMAKE_CXX_COMPILER} -E -P -x c++ -I${PROJECT_SOURCE_DIR}
        ${CMAKE_CURRENT_SOURCE_DIR}/state/rules/members.def -o ${members}.new
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${members}.new ${members}
    DEPENDS ${rule_files}
    COMMENT "Listing the rules")

folder_units(units ${CMAKE_CURRENT_SOURCE_DIR})
add_library(spindrift_sim STATIC ${units} ${members})
use_standard_headers(spindrift_sim)
