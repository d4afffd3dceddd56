pkg_check_modules(STORE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libzstd libxxhash)
saucerfall_layer(store sf_run PkgConfig::STORE_LIBRARIES)
