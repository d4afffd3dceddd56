saucerfall_tests(sf_base)
add_dependencies(cli_helpers saucerfall)
