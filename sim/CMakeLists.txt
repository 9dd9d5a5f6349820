file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(spindrift_sim STATIC ${sources})
