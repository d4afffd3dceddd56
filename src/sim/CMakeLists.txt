saucerfall_layer(sim sf_base)
