pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(saucerfall ${sources})
target_link_libraries(saucerfall PRIVATE sf_app sf_present sf_bot sf_observe sf_store sf_level PkgConfig::JANSSON)
set_target_properties(saucerfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(saucerfall assets)
