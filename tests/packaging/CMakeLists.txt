# A library built with the sanitizers cannot be linked into a plain client.
if(NOT SAUCERFALL_SANITIZE)
  add_test(NAME packaging_install
           COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install_and_move.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_install PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER}")
endif()

add_test(NAME packaging_terminal
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check_terminal.sh $<TARGET_FILE:saucerfall>
                 ${PROJECT_SOURCE_DIR}/assets/packaging)
