find_package(Threads REQUIRED)
saucerfall_layer(base ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
