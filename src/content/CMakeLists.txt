pkg_check_modules(CONTENT_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL inih libzip)
saucerfall_layer(content sf_sim PkgConfig::CONTENT_LIBRARIES)
