saucerfall_layer(bot sf_sim)
