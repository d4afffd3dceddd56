saucerfall_tests(sf_base)
add_dependencies(cli_helpers saucerfall)

# CMake can make a zip, so the tests need no other program that does.
target_compile_definitions(cli_packs PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")
