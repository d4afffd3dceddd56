saucerfall_tests(sf_base)
