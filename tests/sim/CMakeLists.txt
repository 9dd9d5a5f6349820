folder_units(units ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(sim_tests ${units})
target_link_libraries(sim_tests PRIVATE spindrift_protocol GTest::gtest_main)
# The time goes on the optimised library under test, so the tests themselves just compile quickly.
target_compile_options(sim_tests PRIVATE -O0)
add_test(NAME sim COMMAND sim_tests)
