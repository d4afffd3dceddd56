saucerfall_layer(observe sf_run)
