saucerfall_layer(base ${CMAKE_DL_LIBS})
