saucerfall_tests(sf_tools)

add_test(NAME tools_links COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check_links.sh ${PROJECT_SOURCE_DIR})
