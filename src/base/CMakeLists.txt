find_package(Threads REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
saucerfall_layer(base PkgConfig::UTF8PROC ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
