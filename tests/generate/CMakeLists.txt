saucerfall_tests(sf_run)
