saucerfall_layer(app sf_bot sf_level sf_net sf_present sf_store)
# For the scaler's loops over pixels.
target_compile_options(sf_app PRIVATE -ftree-vectorize)
