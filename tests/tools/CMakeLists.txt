saucerfall_tests(sf_tools)
