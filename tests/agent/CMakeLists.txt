pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
saucerfall_tests(level_helpers sf_bot sf_store PkgConfig::JANSSON)
add_dependencies(agent_helpers saucerfall)
target_link_libraries(agent_library PRIVATE sf_library)

add_test(NAME agent_example
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/run_example.sh ${PROJECT_BINARY_DIR}
                 ${PROJECT_SOURCE_DIR}/docs/agent.md)
