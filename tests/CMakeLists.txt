add_library(named STATIC named.c)
target_include_directories(named PUBLIC .)
target_link_libraries(named PUBLIC sf_content)

# Makes a test program of each test_*.c in the calling folder, linked with the given libraries.
# The folder's other sources are helpers that its tests share.
function(saucerfall_tests)
  get_filename_component(group ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB tests CONFIGURE_DEPENDS test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS *.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  set(libraries ${ARGN} named PkgConfig::CMOCKA)
  include_directories(${PROJECT_SOURCE_DIR}/tests)
  if(helpers)
    add_library(${group}_helpers STATIC ${helpers})
    target_link_libraries(${group}_helpers PUBLIC ${libraries})
    set(libraries ${group}_helpers)
  endif()
  set(environment LANGUAGE=en SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                  SAUCERFALL_BINARY=${PROJECT_BINARY_DIR}/saucerfall
                  SAUCERFALL_SOURCE=${PROJECT_SOURCE_DIR})
  foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "test_" "${group}_" name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
  endforeach()
endfunction()

add_subdirectories(*/CMakeLists.txt)

# Brings up to date all that is made from the game's data and kept with the sources.
add_custom_target(remake)
add_dependencies(remake kit bestiary manual golden_update shipped_update)
