saucerfall_tests(sf_bot sf_level)
add_subdirectory(balance)
