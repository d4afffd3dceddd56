saucerfall_layer(base)
