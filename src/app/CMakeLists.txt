saucerfall_layer(app $<TARGET_NAME_IF_EXISTS:sf_bot> sf_level sf_present)
