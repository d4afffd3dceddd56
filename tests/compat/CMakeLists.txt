saucerfall_tests(sf_store sf_bot)
