saucerfall_tests(sf_app)

add_subdirectory(1.0/clients)
