add_executable(net_tests transport_test.cpp)
target_link_libraries(net_tests PRIVATE spindrift_net GTest::gtest_main)
target_compile_options(net_tests PRIVATE -O0)
add_test(NAME net COMMAND net_tests)
