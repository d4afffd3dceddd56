# Only what include/saucerfall marks with SAUCERFALL_API is exported. The library is put beside the
# assets, where it looks for them.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(sf_library SHARED ${sources})
target_include_directories(sf_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sf_library PRIVATE sf_observe sf_store)
# The soname is not the release's number: it rises only if a function is changed or removed.
set_target_properties(sf_library PROPERTIES
  OUTPUT_NAME saucerfall
  VERSION 1.${PROJECT_VERSION}
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
