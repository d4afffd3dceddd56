saucerfall_tests(sf_level)
