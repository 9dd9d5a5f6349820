folder_units(units ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(store_tests ${units})
target_link_libraries(store_tests PRIVATE spindrift_store GTest::gtest_main)
# At -O0 its copies of the standard templates would slow the store too.
target_compile_options(store_tests PRIVATE -O1)
add_test(NAME store COMMAND store_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
