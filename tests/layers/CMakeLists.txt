add_test(NAME layers
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${PROJECT_SOURCE_DIR}/src
                 $<TARGET_FILE:sf_sim>)
add_test(NAME layers_can_fail
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check_can_fail.sh ${CMAKE_C_COMPILER})
