saucerfall_layer(app sf_bot sf_level sf_present sf_store)
