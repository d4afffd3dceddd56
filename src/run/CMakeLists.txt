saucerfall_layer(run sf_level)
