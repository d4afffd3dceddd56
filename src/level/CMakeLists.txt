pkg_check_modules(LEVEL_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL inih expat jansson zlib libzstd)
saucerfall_layer(level sf_sim PkgConfig::LEVEL_LIBRARIES m)
