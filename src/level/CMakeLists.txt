pkg_check_modules(LEVEL_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL expat jansson zlib libzstd)
saucerfall_layer(level sf_content PkgConfig::LEVEL_LIBRARIES m)
