saucerfall_tests(sf_bot sf_run)
add_subdirectory(balance)
