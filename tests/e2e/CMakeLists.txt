# These start a display of their own, and need Xvfb, setxkbmap, xdotool, xclip and Openbox.
saucerfall_tests(app_helpers)

# Both come with SDL's development files.
target_link_libraries(e2e_screensaver PRIVATE Xss X11)

get_property(tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT
             "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")
# Graphics drivers keep memory to the end.
set_property(TEST e2e_picture APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
