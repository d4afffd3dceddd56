saucerfall_tests(sf_bake)
