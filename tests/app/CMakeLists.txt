saucerfall_tests(sf_app)
