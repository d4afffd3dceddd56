# Only what include/saucerfall marks with SAUCERFALL_API is exported. The library is put beside the
# assets, where it looks for them.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(sf_library SHARED ${sources})
target_include_directories(sf_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sf_library PRIVATE sf_observe sf_store)
set_target_properties(sf_library PROPERTIES
  OUTPUT_NAME saucerfall
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
