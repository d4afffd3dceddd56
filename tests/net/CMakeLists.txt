saucerfall_tests(sf_net sf_bot)
add_test(NAME net_processes COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/play short $<TARGET_FILE:saucerfall>)
