saucerfall_tests(sf_run)
add_dependencies(level_commands saucerfall)

set(shipped ${PROJECT_SOURCE_DIR}/src/run/shipped_now.c)
add_executable(list_shipped shipped/list_shipped.c)
target_link_libraries(list_shipped PRIVATE sf_run named)
add_dependencies(list_shipped assets)
set(list_shipped ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                 $<TARGET_FILE:list_shipped>)
add_custom_target(shipped_update COMMAND ${list_shipped} > shipped_now.c
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different shipped_now.c ${shipped} DEPENDS list_shipped)
add_test(NAME level_shipped
         COMMAND sh -c "\"$@\" | diff ${shipped} - || ! echo Build the target shipped_update." sh
                 ${list_shipped})
