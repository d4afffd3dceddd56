saucerfall_layer(synth sf_content m)
