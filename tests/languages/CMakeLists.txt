add_test(NAME languages_complete
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_all.sh $<TARGET_FILE:saucerfall>)
set_tests_properties(languages_complete PROPERTIES ENVIRONMENT SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS})
add_test(NAME languages_check_can_fail COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_can_fail.sh)
saucerfall_tests(sf_present)
target_link_options(languages_words PRIVATE -Wl,--wrap=text_read_file)
