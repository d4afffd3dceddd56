# The fuzz targets use these too.
add_library(zoo STATIC golden/zoo.c golden/zoo_stock.c tampering/poke.c tampering/surgery.c)
target_include_directories(zoo PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(zoo PUBLIC sf_store named)

saucerfall_tests(zoo sf_bot sf_present)

add_executable(golden golden/golden.c)
target_link_libraries(golden PRIVATE zoo)
add_test(NAME store_golden COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/golden/compare $<TARGET_FILE:golden>)
set_tests_properties(store_golden PROPERTIES ENVIRONMENT SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS})
add_custom_target(golden_update
                  COMMAND ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                          $<TARGET_FILE:golden> > expected.txt
                  COMMAND ${CMAKE_COMMAND} -E copy expected.txt ${CMAKE_CURRENT_SOURCE_DIR}/golden)

add_test(NAME store_commands
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands $<TARGET_FILE:saucerfall>
                 ${PROJECT_SOURCE_DIR}/tests/compat/files/rules-0.replay)
