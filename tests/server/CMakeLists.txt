add_library(late_wakes MODULE late_wakes.cpp)
set_target_properties(late_wakes PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
